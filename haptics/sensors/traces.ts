// A servo's ticks, as they go to the page.
//
// The page asks ten times a second for every tick since it last asked. The servo keeps 4,096 ticks, and counts any more as
// dropped. If the link breaks, the page estimates the lost ticks from the time. It puts the times on its own clock from when
// each question left and its answer came, and spreads corrections out, so the spacing of ticks changes by at most 1%.
import type { Trace } from '../servo.ts';

export interface SensorTrace {
  tool: string;
  /** ms on the servo's monotonic clock, which all servos share. */
  times: number[];
  /** x, y and z for each time, in m and N. */
  positions: number[];
  forces: number[];
  /** Ticks that came after these, and found the servo's ring full. */
  dropped: number;
}

const rounded = (steps: number, value: number): number => Math.round(value * steps) / steps;

/** Rounded to 1 µs, 1 µm and 0.1 mN, all far finer than a device can tell. */
export const packTrace = (tool: string, { ticks, dropped }: Trace): SensorTrace => ({
  tool,
  times: ticks.map(({ time }) => rounded(1e3, 1000 * time)),
  positions: ticks.flatMap(({ position }) => position.map((part) => rounded(1e6, part))),
  forces: ticks.flatMap(({ force }) => force.map((part) => rounded(1e4, part))),
  dropped,
});
