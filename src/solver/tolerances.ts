// The tolerances, each with its reason. None decides an exact verdict: those rest on error bounds, which stand beside
// their derivations.
// A scale is the largest coordinate or size involved, and u is 2^-53.

// Boxes. These only make a search look at more.

/** Of the scale, 18u: over twice what a coordinate can lose on its way into a box. */
export const BOX_SLACK = 2e-15;
/** Covers subnormal numbers, whose rounding is absolute. */
export const LEAST_SLACK = 1e-322;
/** Covers the root of a square that is subnormal. */
export const SUBNORMAL_ROOT = 1e-160;
/**
 * Shrinks a box's distance or time of entry. The slack covers absolute errors, which leaves relative ones: a few u from
 * the heading, the subtraction and the division, and 1e-9 in a limit that is a reported measure. This is four times that.
 */
export const EARLY = 1 - 4e-9;
/** Of the scale: far more than a distance in plain doubles, or an exact one's measure, loses to rounding. */
export const DISTANCE_DOUBT = 1e-11;

// Input.

/** In radians. An angle this near a quarter turn is that quarter turn, since π/2 can't be written. */
export const QUARTER_TURN_SNAP = 1e-12;
/** In radians. A path's turn this near half goes the way of the difference as written, since π comes rounded. */
export const NEAR_HALF_TURN = 1e-4;
/** Two waypoints this near are one pose: in radians, and as a fraction of the body's size. */
export const SAME_POSE = 1e-9;

// Geometry in plain doubles.

/** Of a length or a speed: what one projection's rounding leaves. */
export const ROUNDING_NOISE = 1e-15;
/** Of the scale: what the rounding of a whole query may do to a position. */
export const POSITION_NOISE = 1e-14;
/** Of a part's coordinates. It pads the part's box by the noise that they bring to a query. */
export const PART_SLACK = 2 * POSITION_NOISE;
/** Of the scale. An overlap this shallow counts as a touch, so that an answer can be sent back. */
export const TOUCH_TOLERANCE = 1e-10;
/** Far from the origin that would hide a small shape. So a depth search holds it to this fraction of the smaller one. */
export const VISIBLE_IN_DEPTH = 1e-3;
/** Unit normals this close are one, but for rounding. */
export const SAME_NORMAL = 1e-9;

// Slide.

/** Of a mover's thickness: the most that the touch tolerance may be, where rounding allows, lest a player see it. */
export const VISIBLE_IN_SLIDE = 1e-5;
/** Of a mover's least width: room for positions that were rounded, or stored as float32. */
export const SLOP = 0.01;
/** Of the slop. A step's height is compared to this, since a level too may be stored as float32. */
export const HEIGHT_SLACK = 1 / 16;
/** In radians. Sides that differ by less are parallel: the walls of a slanted corridor never quite are. */
export const SLOPE_NOISE = 1e-6;
/** cos 80°: a one-way platform stops a mover only where the contact faces within that angle of its vector. */
export const LEAST_ONE_WAY_COSINE = 0.173_648_177_666_930_3;
/** In radians, so that a slope of just `maxSlope` is a floor, however it was rounded. */
export const SLOPE_TO_SPARE = 1e-3;

// Paths. The reasons are in docs/exactness.md.

/** The default tolerance, as a fraction of the margin plus a moving body's extent. */
export const USUAL_PATH_TOLERANCE = 1e-6;
/** Of a moving body's least width: the greatest tolerance. */
export const MOST_PATH_TOLERANCE = 0.1;

// Impacts.

/** Of the speeds, 8u: what reading, a normal's scaling and a dot product can do. A slower closing is a graze. */
export const GRAZING_SPEED = 4 * Number.EPSILON;
/** Of the closing speed: what rounding may leave of it at the end of a slip. */
export const SLIP_NOISE = 16 * Number.EPSILON;
/** Of the speeds. Balls that close more slowly pass, since no bounce could remove so little. */
export const LEAST_CLOSING = 2e-15;
/** Of the scale. A smaller gap is a contact, as in a rack that is written in decimals. */
export const LEAST_GAP = 3e-16;
/** Of a ball's radius: the most that its path may cut off a body and pass, as it does a floor's seams. */
export const VISIBLE_IN_SIMULATE = 1e-6;
/** Of the scale. It pads a ball's box by some hundreds of times what rounding can do to its position. */
export const BALL_SLACK = 1e-13;
