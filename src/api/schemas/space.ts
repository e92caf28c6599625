import { oneOfWords, optional } from './build.js';

const MAY_BE_REQUIRED =
  'Left out, it is the plane. But GeoJSON that may be longitude and latitude then gets 422 `space_required`, wherever the space would change the answer.';

export const space = optional(
  oneOfWords(['plane', 'earth']),
  'On the `earth`, x is longitude and y is latitude, every length is metres along the WGS84 ellipsoid, and shapes are ' +
    `\`geojson\`, \`point\` or \`circle\`, with no \`pose\`. On the \`plane\`, x and y are flat. ${MAY_BE_REQUIRED}`,
);

export const flatSpace = optional(
  oneOfWords(['plane']),
  `This route is flat, so project longitude and latitude to metres first. ${MAY_BE_REQUIRED}`,
);
