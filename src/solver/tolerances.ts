// The tolerances, each with its reason. None decides an exact verdict: those rest on error bounds, which stand beside
// their derivations.
// A scale is the largest coordinate or size involved, and u is 2^-53.

// Bounding boxes. These tolerances only widen a search, and never change an answer.

/** Pads a box, as a fraction of the scale. It is 18u: over twice the rounding error of a box's coordinate. */
export const BOX_SLACK = 2e-15;
/** The least padding. It covers subnormal numbers, whose rounding error is absolute. */
export const LEAST_SLACK = 1e-322;
/** Covers the error in a distance whose square is subnormal. */
export const SUBNORMAL_ROOT = 1e-160;
/**
 * A factor that makes a box's distance or time of entry a safe lower bound. The slacks cover absolute errors, which
 * leaves relative ones: a few u from the heading, the subtraction and the division, and 1e-9 where the search's limit
 * is a reported measure. The factor allows four times that.
 */
export const EARLY = 1 - 4e-9;
/** A fraction of the scale that is far above the rounding error of any computed distance. */
export const DISTANCE_DOUBT = 1e-11;

// Input.

/** In radians. An angle this near a quarter turn is that quarter turn, since π/2 can't be written. */
export const QUARTER_TURN_SNAP = 1e-12;
/**
 * In radians. A path's turn that is this close to π goes the way that its angles are written, since π comes rounded.
 */
export const NEAR_HALF_TURN = 1e-4;
/**
 * Two waypoints this close count as the same pose. In radians for angles, and a fraction of the body's size for
 * positions.
 */
export const SAME_POSE = 1e-9;

// Geometry in plain doubles.

/** The rounding error of one projection, as a fraction of the length or speed projected. */
export const ROUNDING_NOISE = 1e-15;
/** The rounding error that a whole query may add to a position, as a fraction of the scale. */
export const POSITION_NOISE = 1e-14;
/** Of the scale. A caller that moves a shape to a contact leaves it no deeper than this, even after many bounces. */
export const ROUNDED_CONTACT = 10 * POSITION_NOISE;
/** Pads the box of a convex part to cover `POSITION_NOISE`, as a fraction of the part's coordinates. */
export const PART_SLACK = 2 * POSITION_NOISE;
/** A fraction of the scale. An overlap this shallow counts as a touch, so that a rounded answer can be sent back. */
export const TOUCH_TOLERANCE = 1e-10;
/**
 * Caps a depth search's touch tolerance at this fraction of the smaller shape's size. Far from the origin, the
 * tolerance could otherwise exceed the shape.
 */
export const VISIBLE_IN_DEPTH = 1e-3;
/** Unit normals that differ by no more than this count as equal. */
export const SAME_NORMAL = 1e-9;

/**
 * Pads a box for an arc, as a fraction of the distance to it. It covers the tolerance of a touch, even where two
 * velocities nearly cancel.
 */
export const ARC_SLACK = 1e-9;

// Slide.

/**
 * Caps the touch tolerance at this fraction of a mover's thickness, where rounding allows, so that no player sees it.
 */
export const VISIBLE_IN_SLIDE = 1e-5;
/** A mover's slop, as a fraction of its least width. It allows for positions that were rounded or stored as float32. */
export const SLOP = 0.01;
/** The tolerance on a step's height, as a fraction of the slop, since a level too may be stored as float32. */
export const HEIGHT_SLACK = 1 / 16;
/** In radians. Sides that differ by less are parallel: the walls of a slanted corridor never quite are. */
export const SLOPE_NOISE = 1e-6;
/** cos 80°: a one-way platform stops a mover only where the contact faces within that angle of its vector. */
export const LEAST_ONE_WAY_COSINE = 0.173_648_177_666_930_3;
/** In radians. It is added to `maxSlope`, so that a slope of exactly that angle is a floor however it was rounded. */
export const SLOPE_TO_SPARE = 1e-3;

// Paths. The reasons are in paths/tolerance.ts.

/** The default tolerance, as a fraction of the margin plus a moving body's extent. */
export const USUAL_PATH_TOLERANCE = 1e-6;
/** The greatest tolerance, as a fraction of a moving body's least width. */
export const MOST_PATH_TOLERANCE = 0.1;

// Impacts.

/**
 * A closing speed under this fraction of the speeds is a graze. It is 8u: the error of reading the input, normalizing
 * the normal and taking a dot product.
 */
export const GRAZING_SPEED = 4 * Number.EPSILON;
/** The rounding error in the closing speed when a slip ends, as a fraction of the initial closing speed. */
export const SLIP_NOISE = 16 * Number.EPSILON;
/** Balls that close at under this fraction of their speeds don't collide, since a bounce would be lost in rounding. */
export const LEAST_CLOSING = 2e-15;
/**
 * A gap under this fraction of the scale is a contact, however small the balls are beside their coordinates.
 */
export const LEAST_GAP = 3e-16;
/**
 * Collisions are simultaneous if the balls move less than this fraction of the scale between them. It leaves room for
 * the rounding that a few earlier bounces have magnified.
 */
export const SAME_INSTANT = 1e-11;
/** The least restitution of a joint collision. It outweighs the error of the impulses, so no contact is left closing. */
export const LEAST_REBOUND = 1e-13;
/** The deepest graze that a ball ignores, as a fraction of the radii. It lets a ball roll over a floor's seams. */
export const VISIBLE_IN_SIMULATE = 1e-6;
/** Pads a ball's box, as a fraction of the scale. It is some hundreds of times the rounding error of the position. */
export const BALL_SLACK = 1e-13;

// The Earth.

/** In degrees. Files that were projected and back have longitudes such as 180.00000000000006, which mean 180. */
export const DEGREE_NOISE = 1e-9;
