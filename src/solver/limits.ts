/** Keeps every product of six lengths within a double's range. */
export const MAX_MAGNITUDE = 1e40;
export const MAX_ANGLE = 1e6;
export const MIN_VERTICES = 3;
export const MAX_VERTICES = 256;
/** In one region or chain. */
export const MAX_OUTLINE_VERTICES = 100_000;
/** In one request. */
export const MAX_TILES = 16_000_000;
export const MAX_OUTLINE_CORNERS = 1_000_000;
export const MAX_WAYPOINTS = 1_000_000;
/** Queries, bodies, rays or movers in one request, and waypoints in one path. */
export const MAX_ITEMS = 100_000;
/** Above every index into such a list, so that sort keys can pack indexes 17 bits apiece. */
export const INDEXES = 131_072;
/** Pairs, hits, contacts or conflicts in one answer. */
export const MAX_RESULTS = 250_000;
/** Collisions in one simulation, with and without their events. */
export const MAX_EVENTS = 100_000;
export const MAX_COLLISIONS = 1_000_000;
export const MAX_ID_LENGTH = 128;
/** Categories and masks are 32 bits, signed or not. */
export const MIN_BITS = -0x8000_0000;
export const MAX_BITS = 0xffff_ffff;
