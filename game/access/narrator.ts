// Says what has changed on the bench, once it has stopped changing, and nothing else.
import type { Lab } from '../../lab/lab.ts';
import { isUndo } from '../../levels/schema/commands.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import type { Controls } from '../input/controls.ts';
import { isPouringFreely } from '../input/turns.ts';
import type { Session } from '../play/session.ts';
import { figure, t, words } from '../../text/text.ts';
import { type Fact, plain } from './fact.ts';
import { factsOf } from './facts.ts';

/** Seconds for which a fact must hold still before it is told. */
const STEADY = 0.5;
/** Seconds after which a fact that keeps changing is told anyway. */
const OVERDUE = 4;
/** The least seconds between two messages. */
const GAP = 1;
/** Seconds after a press in which even a small change is the learner's doing. */
const ATTENTION = 6;
/** Seconds for which news waits for the rest of what the same press did. */
const GATHER = 0.7;

/** Whether a set amount is still on its way, so that a figure now would be only part of it. */
const measuring = ({ hand, items }: Lab): boolean =>
  Boolean(hand?.dose.active) || items.some(({ store }) => store?.outlet?.rate && store.allowance < Infinity);

/** The answer that Show me is about to give. */
function shownAnswer({ show, shown }: Session): string {
  const value = show?.player instanceof Demonstration ? show.player.comingAnswer : null;
  const question = shown.judge.step?.question;
  if (value === null || !question) return '';
  return t('said.answer', {
    answer: 'choices' in question ? words(question.choices[value].text) : figure(value),
  });
}

export class Narrator {
  private told = new Map<string, Fact>();
  /** For each fact that differs from what was told: its latest state, when it first and last changed, and the presses before that. */
  private readonly changing = new Map<
    string,
    { state: string; first: number; last: number; commands: number }
  >();
  private lines: string[] = [];
  private lab: Lab | null = null;
  private commands = 0;
  private tick = 0;
  private undone = false;
  private flowing = false;
  /** Whether the lab, when it last stopped, had something left to do. */
  private held = false;
  /** While liquid is in the air, what it does is yet to be seen. */
  private pouredAt = -Infinity;
  private pressedAt = -Infinity;
  private saidAt = -Infinity;
  private gatheredFrom = 0;

  constructor(private readonly controls: Controls) {}

  /** Call a few times a second, with the time in seconds. Returns what is to be said now, if anything. */
  listen(now: number): string | null {
    const facts = this.facts();
    if (this.lines.length === 0) this.gatheredFrom = now;
    this.notePresses(facts, now);
    if (this.beganToFlow()) return t('said.pouring');
    const moment = { attending: now - this.pressedAt < ATTENTION, undone: this.undone };
    let unsettled = false;
    for (const key of this.told.keys()) if (!facts.has(key)) this.told.delete(key);
    for (const [key, fact] of facts) {
      const before = this.told.get(key);
      if (fact.state === before?.state) this.changing.delete(key);
      else if (!this.isDue(key, fact.state, now)) unsettled = true;
      else {
        const line = fact.tell(before, moment);
        if (line === null) continue;
        this.told.set(key, fact);
        this.changing.delete(key);
        if (line) this.lines.push(line);
      }
    }
    if (this.lines.length === 0 || now - this.saidAt < GAP) return null;
    if (unsettled && now - this.gatheredFrom < GATHER) return null;
    this.saidAt = now;
    this.undone = false;
    return this.lines.splice(0).join(' ');
  }

  /** A pour that only the learner can stop is told at once, since its first figure is seconds away. */
  private beganToFlow(): boolean {
    const { lab } = this.controls.session;
    const was = this.flowing;
    this.flowing = isPouringFreely(lab) && (was || lab.pouring);
    return this.flowing && !was;
  }

  /** The facts of the bench, with those of the lab's clock and of Show me. */
  private facts(): Map<string, Fact> {
    const { session, turns } = this.controls;
    const [whose, { count, seconds }] = [turns.whose.peek(), turns.waited];
    if (whose !== 'lab') this.held = whose === 'held';
    const { step, slip } = session.attempt.judge;
    return factsOf(session)
      .set('waited', { state: String(count), tell: () => t('said.waited', { seconds }) })
      .set('held', plain(this.held && session.playable && !step?.question && !slip ? t('access.held') : ''))
      .set('answer', plain(shownAnswer(session)));
  }

  private notePresses(facts: Map<string, Fact>, now: number): void {
    const { show, shown } = this.controls.session;
    const { lab, tape, tick, judge } = shown;
    if (lab !== this.lab) {
      this.told = new Map(facts);
      const other = show?.kind === 'replay' ? 'play.replaying' : 'play.watching';
      this.lines = !this.lab || (!show && judge.solved) ? [] : [t(show ? other : 'said.yourTurn')];
    } else if (tape.commands.slice(this.commands).some(({ command }) => isUndo(command))) {
      this.undone = true;
      this.lines = [t('said.undone')];
    }
    if (tape.commands.length !== this.commands || !lab.still) this.pressedAt = now;
    if (tick !== this.tick && lab.pouring) this.pouredAt = now;
    // One dose is waited for, but a run of them must not keep the news back.
    if (tick !== this.tick && measuring(lab))
      for (const change of this.changing.values())
        if (change.commands === tape.commands.length) change.first = now;
    this.tick = tick;
    this.lab = lab;
    this.commands = tape.commands.length;
  }

  private isDue(key: string, state: string, now: number): boolean {
    const change = this.changing.get(key) ?? { state, first: now, last: now, commands: this.commands };
    if (change.state !== state) Object.assign(change, { state, last: now });
    this.changing.set(key, change);
    return now - Math.max(change.last, this.pouredAt) >= STEADY || now - change.first >= OVERDUE;
  }
}
