// What has just been seen to happen, in the learner's language.
import { RATE } from '../../lab/clock.ts';
import type { Lab } from '../../lab/lab.ts';
import { ACCIDENTS, type Sight, type Sighting } from '../../lab/sightings.ts';
import { apparatusWords } from '../../text/text.ts';
import { instrumentName } from './names.ts';

/** Steps of the lab for which a result is shown. */
const RESULT_STAYS = 20 * RATE;
/** Steps of the lab for which an accident's explanation is shown. */
const ACCIDENT_STAYS = 45 * RATE;
/** These tell of something that is going on, which may soon be untrue. */
const STATES: readonly Sight[] = ['burning', 'glare', 'distilling', 'steam-lost', 'climbing'];
const STATE_STAYS = 10 * RATE;

export const isAccident = ({ what }: Sighting): boolean => ACCIDENTS.some((each) => each === what);

export function sightingInWords({ what, item, colour }: Sighting, lab: Lab): string {
  const hue = colour && apparatusWords({ key: `${what === 'flame' ? 'flameColour' : 'colour'}.${colour}` });
  return apparatusWords({
    key: `seen.${what}`,
    values: { name: instrumentName(lab, item), colour: hue ?? '' },
  });
}

/** The latest accident and the latest result, while they are still news. */
export function recentSightings({ observations: { sightings }, notebook }: Lab): Sighting[] {
  return [true, false].flatMap((accident) => {
    const latest = sightings.findLast((each) => isAccident(each) === accident);
    if (!latest) return [];
    const stays = STATES.includes(latest.what) ? STATE_STAYS : accident ? ACCIDENT_STAYS : RESULT_STAYS;
    const mended =
      latest.what === 'steam-lost' &&
      sightings.some(({ what, at }) => what === 'distilling' && at > latest.at);
    return !mended && notebook.steps - latest.at < stays ? latest : [];
  });
}
