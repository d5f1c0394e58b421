export const SUBSTEPS = 32;
/** s */
export const DT = 1 / 60 / SUBSTEPS;
/** m/s² */
export const GRAVITY = 9.81;
/** m between neighbouring nodes, which is also the diameter of a filling sphere. */
export const SPACING = 0.0115;
/** m from the middle of the bench to either end. */
export const WALL = 0.3;
/** m */
export const TOOL_RADIUS = 0.008;
