// Says what has changed on the bench, once it has stopped changing, and nothing else.
import { readingsOf } from '../../lab/instruments.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { strainOf } from '../../lab/matter/index.ts';
import { gaugeInWords, gaugeOf } from '../feel/feel.ts';
import { matterHudOf } from '../play/matter-hud.ts';
import { instrumentName, readingInWords } from '../play/panel.ts';
import type { Session } from '../play/session.ts';
import { colourInWords } from '../play/things.ts';
import { labelOf, t, words } from '../text/text.ts';
import { blockInWords, boxInWords } from './matter-words.ts';
import { activityOf, amountInWords, eyeLevelInWords, gramsIn, placeOf, toBeRead } from './twin.ts';

/** s that a fact must hold still to be told, and for which one may go on changing before it is told anyway. */
const [STEADY, OVERDUE] = [0.5, 4];
/** s between two sayings, and after a press in which even a small change is the learner's doing. */
const [BREATH, ATTENTION] = [1, 6];
/** Changes in a reading that are worth telling unasked. Just after a press, a tenth of this will do. */
const NOTABLE: Record<string, number> = { 'ph-meter': 1, thermometer: 5, burette: 0.4, balance: 0.09 };

interface Fact {
  /** Whatever shows that it has changed. */
  state: string;
  amount?: number;
  volume?: number;
  /** Given how it stood when last told. Null is not worth saying yet, and '' is not worth saying at all. */
  tell: (before: Fact | undefined, attending: boolean) => string | null;
}

const plain = (text: string): Fact => ({ state: text, tell: () => text });
const about = (name: string, facts: string): string => (facts ? t('twin.about', { name, facts }) : '');
/** Told only while the learner is waiting to hear what their press did. */
const asked = (text: string): Fact => ({ state: text, tell: (_, attending) => (attending ? text : '') });

function contentsFact(item: Item, session: Session): Fact {
  const [name, colour, mL, grams] = [labelOf(item), colourInWords(item) ?? '', item.volume_mL, gramsIn(item)];
  return {
    state: `${colour}|${grams.toFixed(2)}`,
    amount: grams,
    volume: mL,
    tell(before) {
      if (!before) return t('said.new', { name });
      // By mass, since dissolving changes a volume with nothing added.
      const [gained, was] = [grams - (before.amount ?? 0), before.state.split('|')[0]];
      const turned = colour !== was && colour !== '' && was !== '';
      if (item.plan.covered) return gained > 0.5 ? t('said.poured', { name }) : '';
      if (mL < 0.005) return was ? t('said.empty', { name }) : '';
      if (gained < 0.03 || toBeRead(session, item))
        return turned ? t('said.turned', { name, colour }) : gained > 0 ? null : '';
      const added = amountInWords(item, 1 - (before.volume ?? 0) / mL);
      const amounts = { name, colour, added, holds: amountInWords(item) };
      return t(
        turned ? 'said.turnedAdded' : !was ? 'said.filled' : gained < 0.5 ? 'said.drop' : 'said.added',
        amounts,
      );
    },
  };
}

function handInWords({ hand }: Lab): string {
  if (!hand) return t('said.handFree');
  const name = labelOf(hand.item);
  if (!hand.target) return t('said.holding', { name });
  return t(hand.item.vessel ? 'said.ready' : 'said.at', { name, target: labelOf(hand.target) });
}

function factsOf(session: Session): Map<string, Fact> {
  const { lab } = session.shown;
  const { matter } = lab;
  const facts = new Map([['hand', plain(handInWords(lab))]]);
  for (const item of lab.items) {
    const name = labelOf(item);
    if (item.store && item.role !== 'burette') facts.set(`in ${item.id}`, contentsFact(item, session));
    facts.set(`doing ${item.id}`, activityFact(name, activityOf(item)));
    facts.set(`at ${item.id}`, plain(lab.hands.on(item) ? '' : about(name, placeOf(item, lab))));
  }
  for (const reading of readingsOf(lab)) {
    const { id, kind, value } = reading;
    const text = value === null ? '' : about(instrumentName(lab, id), readingInWords(reading));
    const notable = (before: Fact | undefined, attending: boolean): boolean =>
      Math.abs((value ?? 0) - (before?.amount ?? 0)) >= (NOTABLE[kind] ?? 0) / (attending ? 10 : 1);
    const running = kind === 'cross' && lab.mats.some((mat) => mat.id === id && mat.on);
    facts.set(`reads ${id}`, {
      state: running ? 'running' : text,
      amount: value ?? 0,
      tell: (before, attending) =>
        running ? '' : !before?.state || notable(before, attending) ? text : null,
    });
  }
  const notes = lab.notebook.notes.length;
  facts.set('notes', plain(notes > 0 ? t('said.noted', { number: notes }) : ''));
  facts.set('eye', plain(lab.looking ? eyeLevelInWords(lab.looking) : ''));
  const { count } = lab.liquid.puddles;
  facts.set('spill', { state: String(count > 0), tell: () => t(count > 0 ? 'twin.puddle' : 'said.dry') });
  if (session.lesson.topic === 'touch' && lab.hand) {
    const gauge = gaugeOf(lab);
    const felt = gauge.kind === 'weight' || lab.hand.stirring > 0;
    facts.set('feel', plain(felt ? about(t(`feel.${gauge.kind}`), gaugeInWords(gauge)) : ''));
  } else facts.set('feel', plain(''));
  if (!matter) return facts;

  const { box, force, touching } = matterHudOf(matter);
  if (matter.kind === 'molecules' && box) {
    for (const [i, line] of boxInWords(matter).entries()) facts.set(`box ${i}`, plain(line));
    facts.set('state', plain(box.pair ? '' : about(t(`matter.substance.${box.substance}`), box.stateName)));
  } else if (matter.kind === 'solids') {
    for (const { id, label } of matter.plan.blocks)
      facts.set(
        `block ${id}`,
        plain(about(words(label), blockInWords(matter, id)[matter.plan.carry ? 0 : 1] ?? '')),
      );
  }
  facts.set(
    'force',
    asked(
      touching && strainOf(matter) > 0.06 && !(matter.kind === 'solids' && matter.plan.carry)
        ? about(t('matter.force'), force)
        : '',
    ),
  );
  return facts;
}

function activityFact(name: string, activity: string[]): Fact {
  return {
    state: activity.join('|'),
    tell(before) {
      const fresh = activity.filter(
        (each) => !before?.state.split('|').includes(each) && each !== t('twin.streaky'),
      );
      const calmed = activity.length === 0 && before?.state.includes(t('twin.fizzing'));
      return calmed ? t('said.calm', { name }) : about(name, fresh.join(t('twin.comma')));
    },
  };
}

export class Narrator {
  private told = new Map<string, Fact>();
  /** For each fact that differs from what was told: its latest state, and when it first and last changed. */
  private readonly changing = new Map<string, { state: string; first: number; last: number }>();
  private lab: Lab | null = null;
  private commands = 0;
  private tick = 0;
  /** While liquid is in the air, what it does is yet to be seen. */
  private pouredAt = -Infinity;
  private pressedAt = -Infinity;
  private saidAt = -Infinity;

  constructor(private readonly session: Session) {}

  /** Call a few times a second, with the time in seconds. Returns what is to be said now, if anything. */
  listen(now: number): string | null {
    const { lab, tape, tick } = this.session.shown;
    const facts = factsOf(this.session);
    if (lab !== this.lab) this.told = new Map(facts);
    if (tape.commands.length !== this.commands || !lab.still) this.pressedAt = now;
    if (lab.pouring && tick !== this.tick) this.pouredAt = now;
    this.tick = tick;
    this.lab = lab;
    this.commands = tape.commands.length;

    const lines: string[] = [];
    for (const key of this.told.keys()) if (!facts.has(key)) this.told.delete(key);
    for (const [key, fact] of facts) {
      const before = this.told.get(key);
      if (fact.state === before?.state) this.changing.delete(key);
      else if (this.isDue(key, fact.state, now) && now - this.saidAt >= BREATH) {
        const line = fact.tell(before, now - this.pressedAt < ATTENTION);
        if (line === null) continue;
        this.told.set(key, fact);
        this.changing.delete(key);
        if (line) lines.push(line);
      }
    }
    if (lines.length === 0) return null;
    this.saidAt = now;
    return lines.join(' ');
  }

  private isDue(key: string, state: string, now: number): boolean {
    const change = this.changing.get(key) ?? { state, first: now, last: now };
    if (change.state !== state) Object.assign(change, { state, last: now });
    this.changing.set(key, change);
    return now - Math.max(change.last, this.pouredAt) >= STEADY || now - change.first >= OVERDUE;
  }
}
