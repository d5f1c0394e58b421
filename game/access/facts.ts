// Everything about the bench that could be news, and the words for a change in each.
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { gaugeInWords, gaugeOf } from '../feel/feel.ts';
import { instrumentName } from '../play/names.ts';
import { readingInWords } from '../play/panel.ts';
import { isHiddenTimer, isReadByEye } from '../play/scales.ts';
import type { Session } from '../play/session.ts';
import { solidsSeen } from '../play/solid-words.ts';
import { colourInWords } from '../play/things.ts';
import { labelOf, t } from '../../text/text.ts';
import { about, type Fact, plain } from './fact.ts';
import { matterFacts } from './matter-facts.ts';
import { heightInWords, shapeMatters } from './shape-words.ts';
import {
  activityOf,
  amountInWords,
  eyeLevelInWords,
  gramsIn,
  linksInWords,
  matchInWords,
  placeOf,
  toBeRead,
} from './bench-text.ts';
import { isAccident, sightingInWords } from '../play/sightings.ts';

/** Pa·s above which a liquid is seen to creep. */
const THICK = 0.5;
/** °C */
const RED_HOT = 300;

function contentsFact(item: Item, session: Session): Fact {
  const [name, colour, mL, grams] = [labelOf(item), colourInWords(item) ?? '', item.volume_mL, gramsIn(item)];
  // A liquid turns a colour, but solids are simply described afresh.
  const solid = solidsSeen(item).length > 0;
  return {
    state: `${colour}|${grams.toFixed(2)}`,
    amount: grams,
    volume: mL,
    tell(before, { undone }) {
      if (!before) return t('said.new', { name });
      // By mass, since dissolving changes a volume with nothing added.
      // What a hot solid gains comes from the air, and nobody can see that.
      const gained = (item.chemistry?.reactor.temperature ?? 0) > RED_HOT ? 0 : grams - (before.amount ?? 0);
      const [was] = before.state.split('|');
      const turned = colour !== was && colour !== '' && was !== '';
      if (item.plan.covered) return gained > 0.5 ? t('said.poured', { name }) : '';
      if (mL < 0.005) return was ? t('said.empty', { name }) : '';
      if (undone && !toBeRead(session, item))
        return t('said.filled', { name, colour, holds: amountInWords(item) });
      if (gained < 0.03 || toBeRead(session, item)) {
        if (turned) return solid ? about(name, colour) : t('said.turned', { name, colour });
        return gained > 0 ? null : '';
      }
      const source = session.shown.lab.hand?.item;
      const scooped = source ? source.traits.draws?.what === 'solid' : solid && mL - (before.volume ?? 0) < 1;
      const added = scooped
        ? t('feel.grams', { g: Number(gained.toFixed(gained < 0.095 ? 2 : 1)) })
        : amountInWords(item, 1 - (before.volume ?? 0) / mL);
      const sameColour = gained < 0.5 ? 'drop' : 'added';
      const newColour = scooped || solid ? 'addedNow' : 'turnedAdded';
      const told = !was ? 'filled' : turned ? newColour : sameColour;
      const line = t(`said.${told}`, { name, colour, added, holds: amountInWords(item) });
      const crept = !scooped && source?.vessel && source.vessel.contents.top.viscosity > THICK;
      return crept ? `${line} ${t('said.slowly')}` : line;
    },
  };
}

function handInWords({ hand }: Lab): string {
  if (!hand) return t('said.handFree');
  const name = labelOf(hand.item);
  if (hand.burner) return about(name, t('benchText.inFlame', { name: labelOf(hand.burner) }));
  if (!hand.target) return t('said.holding', { name });
  return t(hand.item.vessel ? 'said.ready' : 'said.at', { name, target: labelOf(hand.target) });
}

export function factsOf(session: Session): Map<string, Fact> {
  const { lab } = session.shown;
  const { matter } = lab;
  const facts = new Map([['hand', plain(handInWords(lab))]]);
  for (const item of lab.items) {
    const name = labelOf(item);
    if (item.store && item.role !== 'fixed') facts.set(`in ${item.id}`, contentsFact(item, session));
    if (shapeMatters(session, item)) facts.set(`level ${item.id}`, plain(about(name, heightInWords(item))));
    facts.set(`doing ${item.id}`, activityFact(item, lab));
    facts.set(`match ${item.id}`, plain(about(name, matchInWords(item, session))));
    facts.set(`at ${item.id}`, plain(lab.hands.on(item) ? '' : about(name, placeOf(item, lab))));
    facts.set(`joined ${item.id}`, plain(about(name, linksInWords(item, lab))));
  }
  for (const reading of readingsOf(lab)) {
    const { id, value } = reading;
    const item = lab.item(id);
    if (item && (isReadByEye(item) || isHiddenTimer(item))) continue;
    // Just after a press, a tenth of the change that is told unasked will do.
    const text = value === null ? '' : about(instrumentName(lab, id), readingInWords(reading));
    const notable = (before: Fact | undefined, attending: boolean): boolean =>
      Math.abs((value ?? 0) - (before?.amount ?? 0)) >=
      (item?.apparatus.reading?.notable ?? 0) / (attending ? 10 : 1);
    const running = item?.apparatus.timing?.(item);
    facts.set(`reads ${id}`, {
      state: running ? 'running' : text,
      amount: value ?? 0,
      tell(before, { attending }) {
        if (running) return t('said.clock', { name: instrumentName(lab, id) });
        return !before?.state || notable(before, attending) ? text : null;
      },
    });
  }
  for (const accident of [true, false]) {
    const seen = lab.observations.sightings.findLast((each) => isAccident(each) === accident);
    facts.set(accident ? 'accident' : 'result', {
      state: JSON.stringify(seen ?? null),
      tell: (_, { undone }) => (seen && !undone ? sightingInWords(seen, lab) : ''),
    });
  }
  const notes = lab.notebook.notes.length;
  facts.set('notes', plain(notes > 0 ? t('said.noted', { number: notes }) : ''));
  facts.set('eye', plain(lab.looking ? eyeLevelInWords(lab.looking, lab) : ''));
  const { count } = lab.liquid.puddles;
  facts.set('spill', {
    state: String(count > 0),
    tell: () => t(count > 0 ? 'benchText.puddle' : 'said.dry'),
  });
  if (session.lesson.topic === 'touch' && lab.hand) {
    const gauge = gaugeOf(lab);
    const felt = gauge.kind === 'weight' || lab.hand.stirring > 0;
    facts.set('feel', plain(felt ? about(t(`feel.${gauge.kind}`), gaugeInWords(gauge)) : ''));
  } else facts.set('feel', plain(''));
  return matter ? new Map([...facts, ...matterFacts(matter)]) : facts;
}

function activityFact(item: Item, lab: Lab): Fact {
  const { hand } = lab;
  const [name, activity] = [labelOf(item), activityOf(item, lab)];
  const stirred = hand !== null && hand.stirring > 0 && (hand.target ?? hand.item) === item;
  // Every pour leaves streaks, and every move leaves ripples.
  const trifles: string[] = [
    t('benchText.streaky'),
    ...(stirred ? [] : [t('benchText.whirlpool'), t('benchText.sloshing')]),
  ];
  const alight = item.role !== 'burner' && (item.chemistry?.reactor.fuel ?? -1) >= 0;
  return {
    state: activity.join('|'),
    amount: Number(alight),
    tell(before) {
      const was = before?.state.split('|') ?? [];
      const ended = (...any: string[]): boolean =>
        any.some((each) => was.includes(each)) && !any.some((each) => activity.includes(each));
      const fresh = activity.filter((each) => !was.includes(each) && !trifles.includes(each));
      return [
        about(name, fresh.join(t('benchText.comma'))),
        ended(t('benchText.fizzing'), t('benchText.fizzingHard')) && t('said.calm', { name }),
        before?.amount === 1 && !alight && t('doing.wentOut', { name }),
        stirred && ended(t('benchText.streaky')) && t('said.mixed', { name }),
      ]
        .filter(Boolean)
        .join(' ');
    },
  };
}
