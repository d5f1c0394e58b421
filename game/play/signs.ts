// The hazard signs and the warnings that a bench shows. Neither may give an unknown away.
import { type Hazard, hazardsIn } from '../../chemistry/index.ts';
import { contentsOf } from '../../lab/bench.ts';
import { EMPTY_ML, type Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Message } from '../../text/message.ts';

export type Sign = Hazard | 'unknown';

const hasUnknown = ({ items }: Lab): boolean => items.some(({ plan }) => plan.unknown);

const labels = new WeakMap<Item, Sign[]>();

/** As they were when the bench was set out. */
function labelOn(item: Item): Sign[] {
  const { plan } = item;
  const signs: Sign[] =
    labels.get(item) ??
    (plan.unknown ? ['unknown'] : hazardsIn(contentsOf(plan).map(({ amounts }) => amounts)));
  labels.set(item, signs);
  return signs;
}

/** Of what it holds now. An unknown can be poured into anything, so on its bench the signs stay as they began. */
export function signsOn(item: Item, lab: Lab): Sign[] {
  const layers = item.chemistry ? (item.store?.contents.stack() ?? []) : [];
  if (layers.length === 0 || item.volume_mL <= EMPTY_ML) return [];
  return hasUnknown(lab) ? labelOn(item) : hazardsIn(layers.map(({ amounts }) => amounts));
}

/** Where the model falls short of what would really happen. They name substances, so a bench with an unknown has none. */
export const warningsOn = ({ chemistry, volume_mL }: Item, lab: Lab, rough: boolean): Message[] =>
  chemistry && volume_mL > 0 && !hasUnknown(lab) ? chemistry.reactor.mixture.warnings(rough) : [];
