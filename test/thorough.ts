/** Set DECANT_THOROUGH=1 to repeat the slowest tests over every lesson, screen and journey. `.ci/run` alone has no time to. */
export const THOROUGH = Boolean(process.env.DECANT_THOROUGH);

/** The usual cases, and in a thorough run the rest too. */
export const cases = (usual, rest) => (THOROUGH ? [...usual, ...rest] : usual);

/** Every fifth, or in a thorough run all. */
export const sample = (all, first = 0) => all.filter((_, i) => THOROUGH || i % 5 === first);

/** How many runs a slow property gets. Its seed is fixed, so the usual runs are the first of the thorough ones. */
export const runs = (all) => (THOROUGH ? all : Math.ceil(all / 3));
