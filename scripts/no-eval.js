// zod tries `new Function` as it makes its first schema, which the host's content policy reports as a violation.

/**
 * Switches that off from within zod, since no module of ours is sure to run before every schema is made.
 * @type {() => import('vite').Plugin}
 */
export const noEval = () => ({
  name: 'no-eval',
  transform: {
    filter: { id: /zod[/\\]v4[/\\]core[/\\]core\.js$/ },
    handler: (code) => ({ code: `${code}\nconfig({ jitless: true });`, map: null }),
  },
});
