/** 18u: over twice what a coordinate can lose on its way into a box. */
export const BOX_SLACK = 2e-15;
/** Covers subnormal numbers, whose rounding is absolute. */
export const LEAST_SLACK = 1e-322;
