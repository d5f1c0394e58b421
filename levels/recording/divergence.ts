// Where a replay parts from its recording.
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';

/** Whether `now` has all that `then` has. It may have more, since keyframes gain fields. */
function includes(now: unknown, then: unknown): boolean {
  if (typeof then !== 'object' || typeof now !== 'object' || !then || !now) return now === then;
  if (Array.isArray(then) && (!Array.isArray(now) || now.length !== then.length)) return false;
  return Object.entries(then).every(([key, value]) => includes((now as Record<string, unknown>)[key], value));
}

/** The first recorded keyframe that playing the commands again did not give. */
export function firstDiffering(
  recorded: readonly Keyframe[],
  again: readonly Keyframe[],
): Keyframe | undefined {
  const byTick = new Map(again.map((keyframe) => [keyframe.tick, keyframe]));
  return recorded.find((keyframe) => !includes(byTick.get(keyframe.tick), keyframe));
}
