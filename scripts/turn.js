import { spawnSync } from 'node:child_process';

/** Slow checks take turns by this number. It goes up by one with each commit, and outside a git checkout it is 0. */
export const TURN = Number(
  process.env.DECANT_TURN ?? spawnSync('git', ['rev-list', '--count', 'HEAD'], { encoding: 'utf8' }).stdout,
);
