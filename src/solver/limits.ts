/** Keeps every product of six lengths within a double's range. */
export const MAX_MAGNITUDE = 1e40;
export const MAX_ANGLE = 1e6;
export const MIN_VERTICES = 3;
export const MAX_VERTICES = 256;
/** Queries, bodies, rays or movers in one request. */
export const MAX_ITEMS = 100_000;
