/** Keeps every product of six lengths within a double's range. */
export const MAX_MAGNITUDE = 1e40;
export const MAX_ANGLE = 1e6;
export const MIN_VERTICES = 3;
export const MAX_VERTICES = 256;
/** The most vertices in one region or chain. */
export const MAX_OUTLINE_VERTICES = 100_000;
/** The most tiles, outline corners and waypoints in one request. */
export const MAX_TILES = 16_000_000;
export const MAX_OUTLINE_CORNERS = 1_000_000;
export const MAX_WAYPOINTS = 1_000_000;
/** The most queries, bodies, rays or movers in one request, and the most waypoints in one path. */
export const MAX_ITEMS = 100_000;
/** 2^17, which is above `MAX_ITEMS`, so that a sort key can pack indexes into 17 bits each. */
export const INDEXES = 131_072;
/** The most pairs, hits, contacts or conflicts in one answer. */
export const MAX_RESULTS = 250_000;
/** The most collisions in one simulation: `MAX_EVENTS` if events are recorded, and otherwise `MAX_COLLISIONS`. */
export const MAX_EVENTS = 100_000;
export const MAX_COLLISIONS = 1_000_000;
export const MAX_ID_LENGTH = 128;
/** Categories and masks are 32 bits, signed or not. */
export const MIN_BITS = -0x8000_0000;
export const MAX_BITS = 0xffff_ffff;
