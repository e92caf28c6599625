// A caller's program. The test puts it beside freshly generated types, compiles it strictly and runs it.
import createClient from 'openapi-fetch';
import type { components, paths } from './schema.js';

type Shape = components['schemas']['Shape'];

function cornersOf(shape: Shape): number {
  // @ts-expect-error: only a polygon has vertices.
  void shape.vertices;
  return shape.type === 'polygon' ? shape.vertices.length : 0;
}

const client = createClient<paths>({ baseUrl: process.argv[2] });
const ball: Shape = { type: 'circle', center: { x: 0, y: 0 }, radius: 1 };
const ramp: Shape = {
  type: 'polygon',
  vertices: [
    { x: 3, y: -1 },
    { x: 9, y: -1 },
    { x: 3, y: 5 },
  ],
};

const sweep = await client.POST('/sweep/shapes', { body: { a: { ...ball, velocity: { x: 1, y: 0 } }, b: ramp } });
const batch = await client.POST('/overlap/shapes/batch', { body: { queries: [{ a: ball, b: ramp }] } });
const refused = await client.POST('/overlap/circle-circle', { body: { a: ball, b: { ...ball, radius: -1 } } });

async function distanceToRamp(id: string | undefined): Promise<{ mapId?: string; distance?: number; resent: boolean }> {
  const ask = (map: components['schemas']['SceneMap']) =>
    client.POST('/scene/nearest', { body: { bodies: [ball], map } });
  const byId = id === undefined ? undefined : await ask({ id });
  const resent = byId?.error?.code === 'unknown_map';
  const { data } = byId === undefined || resent ? await ask({ bodies: [ramp] }) : byId;
  return { mapId: data?.mapId, distance: data?.pairs[0].distance, resent };
}
const first = await distanceToRamp(undefined);
const held = await distanceToRamp(first.mapId);
const forgotten = await distanceToRamp(first.mapId && [...first.mapId].reverse().join(''));

const square = [
  [4, 0],
  [6, 0],
  [6, 2],
  [4, 2],
  [4, 0],
];
const forms = await client.POST('/overlap/shapes', {
  body: {
    a: { type: 'rect', x: 0, y: 0, width: 1, height: 2, pose: { x: 1, y: 1, angle: -Math.PI / 2 } },
    b: { type: 'geojson', geometry: { type: 'MultiPolygon', coordinates: [[square]] } },
  },
});

const found = [
  forms.data?.separation,
  cornersOf(ramp),
  sweep.data?.contact?.time,
  batch.data?.results[0].answer?.separation,
  refused.error?.code,
  [held.distance, held.resent],
  [forgotten.distance, forgotten.resent],
];
console.log(JSON.stringify(found));
