// What could be news about molecules and soft blocks.
import { type Matter, strainOf } from '../../lab/matter/index.ts';
import { t, words } from '../../text/text.ts';
import { matterHudOf } from '../play/matter-hud.ts';
import { about, type Fact, plain } from './fact.ts';
import { blockInWords, boxInWords } from './matter-words.ts';

/** Told only while the learner is waiting to hear what their press did. */
const asked = (text: string): Fact => ({ state: text, tell: (_, { attending }) => (attending ? text : '') });

export function matterFacts(matter: Matter): Map<string, Fact> {
  const facts = new Map<string, Fact>();
  const { box, force, touching } = matterHudOf(matter);
  if (matter.kind === 'molecules' && box) {
    for (const [i, line] of boxInWords(matter).entries()) facts.set(`box ${i}`, plain(line));
    facts.set('state', plain(box.pair ? '' : about(t(`matter.substance.${box.substance}`), box.stateName)));
    const { pressure } = matter.box;
    if (box.controls.includes('lid'))
      facts.set('pressure', {
        state: box.pressure,
        amount: pressure,
        // It flickers, so only a change by half is news.
        tell: ({ amount = 0 } = plain('')) =>
          Math.abs(pressure - amount) > 0.2 + 0.5 * Math.min(pressure, amount)
            ? about(t('matter.pressure'), box.pressure)
            : null,
      });
  } else if (matter.kind === 'solids') {
    for (const { id, label } of matter.plan.blocks) {
      const [name, state = ''] = [words(label), blockInWords(matter, id).at(matter.plan.carry ? 0 : 1)];
      const dents: string[] = [t('benchText.dent'), t('benchText.deepDent')];
      facts.set(`block ${id}`, {
        state,
        tell: (before) =>
          !state && dents.includes(before?.state ?? '') ? t('said.sprang', { name }) : about(name, state),
      });
    }
  }
  const felt = touching && strainOf(matter) > 0.06 && !(matter.kind === 'solids' && matter.plan.carry);
  facts.set('force', asked(felt ? about(t('matter.force'), force) : ''));
  return facts;
}
