// The names of things in a keyframe, and what its instruments showed.
import type { BenchPlan, ItemPlan } from '../../lab/bench.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import { roleOf, scaleOf } from '../../lab/kinds.ts';
import { planOf } from '../../scene/side/scene.ts';
import { figure, labelOf, t } from '../../text/text.ts';
import { readingInWords } from '../play/panel.ts';

export const nameOf = (plan: ItemPlan): string => labelOf({ plan });

export interface Shown {
  name: string;
  text: string;
}

export function readingsIn(keyframe: Keyframe, bench: BenchPlan): Shown[] {
  const box = keyframe.matter?.molecules;
  if (box)
    return bench.molecules?.pair
      ? []
      : [
          { name: t('matter.temperature'), text: `${figure(box.kelvin, 0)} K` },
          {
            name: t('desk.replay.state'),
            text: t(`matter.state.${box.state as 'solid'}`, { defaultValue: box.state }),
          },
        ];
  const values = keyframe.notebook?.values;
  if (!values) return [];
  return keyframe.items.flatMap((item) => {
    const scale = scaleOf(item.kind);
    const value = Object.hasOwn(values, item.id) ? values[item.id] : null;
    return scale
      ? { name: nameOf(planOf(item, bench)), text: readingInWords({ scale, value, over: false }) }
      : [];
  });
}

/** What each vessel held, which the learner may have had to judge by eye. */
export const volumesIn = ({ items }: Keyframe, bench: BenchPlan): Shown[] =>
  items
    .filter(
      ({ kind, layers }) => roleOf(kind) === 'vessel' || (roleOf(kind) !== 'fixed' && layers.length > 0),
    )
    .map((item) => ({
      name: nameOf(planOf(item, bench)),
      text: `${figure(
        item.layers.reduce((sum, [mL]) => sum + mL, 0),
        1,
      )} mL`,
    }));
