// Finding one's way about a recording's keyframes.
import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Recording } from '../../levels/recording/recording.ts';
import { KEYFRAME_EVERY } from '../../levels/recording/tape.ts';
import { turnTowards } from '../../scene/side/live-scene.ts';
import { mix } from '../../scene/side/pen.ts';

/** Steps that are still shown after something has happened. */
const LINGER = RATE;
/** Steps that are shown before the next thing happens. */
const LEAD_IN = RATE / 2;

/** The index of the last of some rising ticks that is not after `tick`; or -1. */
function lastAt(ticks: readonly number[], tick: number): number {
  let [low, high] = [-1, ticks.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (ticks[middle] <= tick) low = middle;
    else high = middle;
  }
  return low;
}

/** What is worth watching. Molecules that only jiggle, and a haze that only settles, are not. */
const gist = ({ items, matter, notebook }: Keyframe): string =>
  JSON.stringify([
    items.map(({ position, rotation, layers, stream, brew }) => [
      position,
      rotation,
      layers.map((look) => look.map(Math.round)),
      stream.length,
      Math.round(brew?.foam ?? 0),
      Math.round(brew?.settled?.[1] ?? brew?.haze ?? 0),
    ]),
    notebook?.values,
    matter && [matter.finger, matter.blocks, matter.molecules?.lid, matter.molecules?.heating],
  ]);

/** A keyframe with its glassware some share of the way to where another has it. */
export function easedTowards(now: Keyframe, other: Keyframe, share: number): Keyframe {
  const items = now.items.map((item) => {
    const then = other.items.find(({ id }) => id === item.id);
    if (!then) return item;
    const [position, rotation] = [
      mix(item.position, then.position, share),
      turnTowards(item.rotation, then.rotation, share),
    ];
    return { ...item, position: [...position], rotation: [...rotation] } satisfies typeof item;
  });
  return { ...now, items };
}

export class Timeline {
  private readonly ticks: number[];
  /** Each step at which something happened. */
  private readonly busy: number[];

  constructor(private readonly recording: Recording) {
    const { keyframes, commands, ticks } = recording;
    this.ticks = keyframes.map(({ tick }) => tick);
    const gists = keyframes.map(gist);
    const changes = keyframes.filter(
      ({ progress }, i) => progress !== undefined || gists[i] !== gists[i - 1],
    );
    this.busy = [0, ticks, ...[...changes, ...commands].map(({ tick }) => tick)].sort((a, b) => a - b);
  }

  /** The bench at any step, whole or not, with glassware eased between keyframes. Null if there are none. */
  at(tick: number): Keyframe | null {
    const { keyframes } = this.recording;
    const index = Math.max(0, lastAt(this.ticks, tick));
    const [now, next] = [keyframes.at(index), keyframes.at(index + 1)];
    if (!now) return null;
    // Nothing moved until just before the next one.
    const share = next ? 1 - (next.tick - tick) / KEYFRAME_EVERY : 0;
    const { items } = next && share > 0 ? easedTowards(now, next, share) : now;
    const { matter } = now;
    if (!matter?.molecules) return { ...now, items };
    // Only some keyframes say where every molecule was.
    let from = index;
    while (from > 0 && !keyframes[from].matter?.molecules?.places) from--;
    const places = keyframes[from].matter?.molecules?.places;
    return { ...now, items, matter: { ...matter, molecules: { ...matter.molecules, places } } };
  }

  /** `tick` itself; or, if nothing is happening then, the step just before something does. */
  skipIdle(tick: number): number {
    const last = lastAt(this.busy, tick);
    const next = this.busy.at(last + 1);
    return next !== undefined && tick - this.busy[last] > LINGER ? Math.max(tick, next - LEAD_IN) : tick;
  }
}
