import { overlapCircleCircle } from '../solver/index.js';

const QUERY = { a: { center: { x: 0, y: 0 }, radius: 0.1 }, b: { center: { x: 0.8, y: 0 }, radius: 0.7 } };

/** One field a line, which fits the page better than one number a line. */
function printed(object: object, indent = ''): string {
  const fields = Object.entries(object).map(([name, value]) => `${indent}  "${name}": ${JSON.stringify(value)}`);
  return `{\n${fields.join(',\n')}\n${indent}}`;
}

/** The OpenAPI document's description, in Markdown. The docs page opens with it, and puts in its own address. */
export function introduction(): string {
  return `Whether 2D shapes overlap, when moving ones first meet, and how they bounce.
To drag shapes and watch the answer change, open the [playground](http://127.0.0.1:3000/playground).

## Quick start

Each query is one \`POST\` of JSON. This one asks about two circles, and learns that they just touch.

\`\`\`sh
curl http://127.0.0.1:3000/overlap/circle-circle \\
  -H 'Content-Type: application/json' \\
  -d '${printed(QUERY, '  ')}'
\`\`\`

\`\`\`json
${printed(overlapCircleCircle(QUERY))}
\`\`\`

If the service has \`API_KEYS\` set, also send \`Authorization: Bearer <key>\`.

## Conventions

- **Verdicts are exact for the numbers as written.** No epsilon is involved: 0.1 + 0.7 is 0.8.
- Use any consistent units, with y up or y down. Every number's magnitude is at most 1e40.
- For a geofence, send GeoJSON with \`"space": "earth"\`. Positions are then longitude and latitude, and lengths are metres.
- Unknown fields and wrong types are refused.
- \`null\` in an optional field, or in a field of another shape or body, means "left out". The exception is \`mass\`, which may be \`null\` only on a \`fixed\` body, because JavaScript writes an infinite mass that way.
- A body may be sent with \`Content-Encoding: gzip\`. Every limit counts its inflated size.
- Every failure is an \`application/problem+json\` that names the field and the cause.
- Every answer has an \`X-Request-Id\`: yours, if you sent a well-formed one.`;
}
