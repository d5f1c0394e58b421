// One run on the bench: its own judge, the clock that waits for a reading, and hurrying through what is dull.
import { HURRIED_CHEMISTRY, RATE } from '../../lab/clock.ts';
import type { Lab } from '../../lab/lab.ts';
import { meets } from '../goals/index.ts';
import { Judge, type JudgeState } from '../judge/judge.ts';
import { type Cursor, nextCue } from './performer.ts';
import type { RunScript, RunStep } from './script.ts';
import { CLOCK, displayOf, type Sight, sightOf } from './sight.ts';

/** Steps of the lab in each step of a hurry. */
const SPEED = 16;
/** Steps for which the lab runs on after a command. */
const GRACE = RATE / 3;
/** Steps for which a hurried move waits once the bench is still. */
const PAUSE = RATE / 3;
/** The most steps for which a hurried move waits for the bench to be still. */
const PATIENCE = 30 * RATE;
/** A reading is steady once it has kept its value for this many steps. */
const STEADY_FOR = 2 * RATE;
/** After this many steps, a reading is taken even if it is not steady. */
const STEADY_BY = 300 * RATE;
/** Steps that any one hurry may last. */
const LONGEST = 1800 * RATE;

interface Hurry {
  /** It ends as this step of the run begins. */
  until: number;
  /** Null if it only lets time pass. */
  cursor: Cursor | null;
  left: number;
  /** Steps since the last move; for how many of them the bench has been still; and that move's own wait. */
  waited: number;
  stillFor: number;
  wait: number | null;
}

/** Plain data. */
interface Pacing {
  ticks: number;
  grace: number;
  /** The step whose reading has come due. */
  due: number;
  /** For a reading that has to settle: the step, its last value, and which way it was going. */
  trend: { step: number; value: number; way: number } | null;
  hurry: Hurry | null;
}

export interface RunState {
  judge: JudgeState;
  pacing: Pacing;
}

/** What a run needs from the workbook. */
export interface RunOwner {
  /** The lab's clock as each step so far began. */
  entered(): readonly number[];
  /** The lab's clock as the stopwatch started. */
  started(): number | null;
  /** Hears that the run's judge may have moved on. */
  moved(): void;
  /** Writes down the reading that is due, as a data logger would. */
  log(): void;
}

export class Run {
  readonly judge: Judge;
  private pacing: Pacing = { ticks: 0, grace: GRACE, due: -1, trend: null, hurry: null };

  constructor(
    readonly script: RunScript,
    private readonly lab: Lab,
    private readonly owner: RunOwner,
  ) {
    this.judge = new Judge(script.lesson, lab);
  }

  get step(): RunStep {
    return this.script.steps[Math.min(this.judge.index, this.script.steps.length - 1)];
  }

  get hurrying(): boolean {
    return this.pacing.hurry !== null;
  }

  /** Whether it is hurrying through moves, and not only through time. */
  get performing(): boolean {
    return Boolean(this.pacing.hurry?.cursor);
  }

  /** Whether the time has come for the present step's reading. */
  get due(): boolean {
    return this.pacing.due === this.judge.index && !this.judge.slip;
  }

  /** Null until the stopwatch starts. It stands at the moment that a step which reads it began. */
  get clock_s(): number | null {
    const entered = this.owner.entered();
    const start = this.owner.started();
    const now = this.step.read?.from === CLOCK ? entered[entered.length - 1] : this.lab.notebook.steps;
    return start === null ? null : (now - start) / RATE;
  }

  /** Whether the stopwatch should be running: from the first drop of a step that pours, or from the start of any other. */
  get startsClock(): boolean {
    const pours = this.judge.step?.goals.some(({ type }) => type === 'added');
    const earlier = this.script.steps.some(({ clock }, i) => clock && i < this.judge.index);
    return earlier || (this.step.clock && !(pours && this.untouched));
  }

  /** What the present step's instrument shows. `step` is for a quantity, which has no scale of its own. */
  sight(step?: number): Sight | null {
    const from = this.step.read?.from;
    if (from !== CLOCK) return from === undefined ? null : sightOf(from, this.lab, step);
    return { ...displayOf(Math.round(this.clock_s ?? 0), 1), quantity: 'time' };
  }

  /** The index of the observation that is true of the bench, or -1. */
  get seen(): number {
    return this.step.read?.choices?.findIndex(({ when }) => meets(when, this.lab)) ?? -1;
  }

  /** Whether nothing has been poured in the present step, so that its worked moves still suit it. */
  get untouched(): boolean {
    return !this.lab.observations.transfers.some(({ step }) => step === this.judge.index);
  }

  get canWait(): boolean {
    const { read, moves } = this.step;
    if (this.judge.slip) return false;
    return read ? !this.due : moves.some((move) => 'waits_s' in move) && !this.waitIsOver;
  }

  /** Whether the learner has started what the step waits for. Until then, skipping ahead would only run the clock on. */
  get isSetUp(): boolean {
    const { moves, setUp } = this.step;
    const last = moves.find((_, i) => 'waits_s' in (moves.at(i + 1) ?? {}));
    const stirs = last && 'do' in last && last.do.type === 'stir';
    return meets(setUp, this.lab) && (!stirs || this.lab.hands.inUse.some(({ stirring }) => stirring > 0));
  }

  /** Call after each command that the lab takes. */
  wake(): void {
    this.pacing.grace = GRACE;
  }

  wait(): void {
    const own = this.step.moves.flatMap((move) => ('waits_s' in move ? move.waits_s * RATE : []));
    this.hurry(this.judge.index + 1, null, own.at(0) ?? LONGEST);
  }

  /** Does the steps from the present one up to another. */
  perform(until: number): void {
    this.hurry(until, { step: this.judge.index, move: 0 }, LONGEST);
  }

  /** One step of the attempt. */
  advance(): void {
    if (!this.hurrying) return this.tick();
    for (let i = 0; i < SPEED && this.pacing.hurry && !this.judge.solved; i++) {
      this.hurryOn(this.pacing.hurry);
      if (!this.judge.solved) this.tick();
    }
  }

  save(): RunState {
    const { hurry, ...rest } = this.pacing;
    const pacing = { ...rest, hurry: hurry && { ...hurry, cursor: hurry.cursor && { ...hurry.cursor } } };
    return { judge: this.judge.save(), pacing };
  }

  restore({ judge, pacing }: RunState): void {
    this.judge.restore(judge);
    this.pacing = pacing;
    // A second copy, so that the saved state can be restored again.
    this.pacing = this.save().pacing;
  }

  private get waitIsOver(): boolean {
    const { step } = this.judge;
    return this.due || (step?.confirm === true && meets(step.goals, this.lab));
  }

  private hurry(until: number, cursor: Cursor | null, left: number): void {
    this.pacing.hurry = { until, cursor, left, waited: 0, stillFor: 0, wait: 0 };
  }

  private tick(): void {
    const { lab, judge, pacing } = this;
    const waiting = this.due || (this.step.patient && !pacing.hurry);
    if (pacing.grace > 0) pacing.grace--;
    if (!waiting || pacing.grace > 0 || !lab.still) lab.step(pacing.hurry ? HURRIED_CHEMISTRY : 1);
    judge.watch(++pacing.ticks);
    this.owner.moved();
    if (judge.solved || pacing.due === judge.index || !this.comesDue()) return;
    pacing.due = judge.index;
    // A stirrer or a running tap would keep time going while the learner reads.
    if (!lab.still && (this.step.read?.at_s ?? this.step.read?.after_s) !== undefined)
      lab.apply({ type: 'stop' });
    lab.revision++;
  }

  private comesDue(): boolean {
    const { read } = this.step;
    if (!read) return false;
    const since = this.lab.notebook.steps - (this.owner.entered().at(-1) ?? 0);
    if (since < (read.after_s ?? 0) * RATE || (this.clock_s ?? Infinity) < (read.at_s ?? 0)) return false;
    return !read.steady || since >= STEADY_BY || (this.pacing.ticks % STEADY_FOR === 0 && this.hasSettled());
  }

  private hasSettled(): boolean {
    const { pacing, judge } = this;
    const value = this.sight()?.value ?? 0;
    const last = pacing.trend?.step === judge.index ? pacing.trend : null;
    const way = last ? Math.sign(value - last.value) : 0;
    pacing.trend = { step: judge.index, value, way };
    return last !== null && (way === 0 || way === -last.way);
  }

  /** Makes the hurry's next move if that is due, or ends it. */
  private hurryOn(hurry: Hurry): void {
    const { lab, judge, pacing } = this;
    const { cursor, until } = hurry;
    const end = (): void => void (pacing.hurry = null);
    if (judge.slip || --hurry.left <= 0) return end();
    if (!cursor)
      return judge.index >= until || (pacing.ticks % 6 === 0 && this.waitIsOver) ? end() : undefined;
    hurry.stillFor = lab.still && !judge.deciding ? hurry.stillFor + 1 : 0;
    const ready = hurry.wait === null ? hurry.stillFor >= PAUSE : hurry.waited >= hurry.wait;
    if (++hurry.waited < PATIENCE ? !ready : hurry.wait !== null && !ready) return;

    const next = { ...cursor };
    const cue = nextCue(next, this.script, judge.index, lab);
    if (next.step >= until || cue === 'stuck') return end();
    Object.assign(cursor, next);
    const wait_s = typeof cue === 'string' ? 0.1 : cue.wait_s;
    Object.assign(hurry, { waited: 0, stillFor: 0, wait: wait_s === undefined ? null : wait_s * RATE });
    if (cue === 'wait' || (cue === 'read' && !this.due)) return;
    if (cue === 'read') {
      const { index } = judge;
      this.owner.log();
      if (judge.index === index) end();
    } else if (cue.do.type === 'check') judge.check();
    else if (!lab.apply(cue.do)) this.wake();
  }
}
