// Who besides the learner may have a hand at the bench.
export const VISITORS = ['teacher', 'partner'] as const;
export type Visitor = (typeof VISITORS)[number];
