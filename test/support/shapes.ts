export const xy = (x: number, y: number) => ({ x, y });
export const circle = (x: number, y: number, radius: number, more = {}) => ({
  type: 'circle' as const,
  center: xy(x, y),
  radius,
  ...more,
});
export const box = (x: number, y: number, width: number, height: number, more = {}) => ({
  type: 'rect' as const,
  x,
  y,
  width,
  height,
  ...more,
});
export const dot = (x: number, y: number, more = {}) => ({ type: 'point' as const, x, y, ...more });
export const line = (x0: number, y0: number, x1: number, y1: number, more = {}) => ({
  type: 'segment' as const,
  from: xy(x0, y0),
  to: xy(x1, y1),
  ...more,
});
export const polygon = (...corners: number[][]) => ({
  type: 'polygon' as const,
  vertices: corners.map(([x, y]) => xy(x, y)),
});
export const going = (x: number, y: number) => ({ velocity: xy(x, y) });

/** The same shape somewhere else. */
export function shifted(shape, by) {
  const move = (v) => xy(v.x + by.x, v.y + by.y);
  const copy = { ...shape, ...(shape.x === undefined ? {} : move(shape)) };
  for (const key of ['center', 'min', 'max', 'from', 'to']) if (shape[key]) copy[key] = move(shape[key]);
  if (shape.vertices) copy.vertices = shape.vertices.map(move);
  return copy;
}

/** What a call throws. */
export function thrown(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown');
}

export const geojson = (type: string, coordinates?, more = {}) => ({
  type: 'geojson' as const,
  geometry: { type, coordinates },
  ...more,
});
export const collection = (...members) => ({
  type: 'geojson' as const,
  geometry: { type: 'GeometryCollection', geometries: members.map(({ geometry }) => geometry) },
});
/** GeoJSON positions from a flat list: x, y, x, y… */
export const positions = (...numbers: number[]) =>
  Array.from({ length: numbers.length / 2 }, (_, index) => numbers.slice(2 * index, 2 * index + 2));
/** A closed ring, counterclockwise if west < east and south < north. */
export const boxRing = (west: number, south: number, east: number, north: number) =>
  positions(west, south, east, south, east, north, west, north, west, south);
