import type { LabCommand, Refusal } from '../lab/commands.ts';
import { apparatusOf } from '../lab/kinds.ts';
import { Lab } from '../lab/lab.ts';
import { undoFor } from '../lab/settings.ts';
import type { Visitor } from '../lab/hand/visitors.ts';
import { type Actor, isTeacher, isWork, visitorOf } from './actors.ts';
import type { Command } from './schema/commands.ts';
import { isWorkCommand, type StageCommand } from './investigation/commands.ts';
import { InvestigationJudge } from './investigation/index.ts';
import { Judge } from './judge/judge.ts';
import type { Lesson } from './schema/lesson.ts';
import { isPastEndPoint } from './judge/slips.ts';
import { Tape } from './recording/tape.ts';
import { beforeSlip, type UndoPoint } from './undo.ts';

const MAX_UNDO = 200;
/** Each of these starts something that a learner would think of as one action. */
const ACTIONS = new Set<Command['type']>([
  'take',
  'drop',
  'wipe',
  'add',
  'fill',
  'empty',
  'remove',
  'draw',
  'connect',
  'disconnect',
  'note',
  'skip',
  'lift',
  'refill',
]);

/** The cosine of the tilt at which a tracked item counts as tipped. */
const TIPPED = 0.97;

function startsTipping(lab: Lab, command: LabCommand): boolean {
  if (command.type !== 'track' || !command.rotation) return false;
  const item = lab.item(command.item);
  const [x, , z] = command.rotation;
  const was = (item && lab.hands.on(item)?.turn.uprightness()) ?? 1;
  return was >= TIPPED && 1 - 2 * (x * x + z * z) < TIPPED;
}

export type Outcome = Refusal | 'not-now' | null;

/** One go at a lesson: a lab, its judge, undo, and a tape of all that happened. */
export class Attempt {
  readonly lab: Lab;
  readonly judge: Judge;
  /** The same judge, if the lesson is an investigation. */
  readonly investigation: InvestigationJudge | null;
  readonly tape = new Tape();
  tick = 0;
  /** A play that nobody will watch or replay may step its reactions less often. */
  chemistryEvery = 1;
  /** What each undo would return to, the latest last. */
  readonly history: UndoPoint[] = [];

  constructor(readonly lesson: Lesson) {
    this.lab = new Lab(lesson.bench);
    this.investigation = lesson.investigation
      ? new InvestigationJudge(lesson, lesson.investigation, this.lab)
      : null;
    this.judge = this.investigation ?? new Judge(lesson, this.lab);
    this.tape.capture(this.lab, 0, this.judge);
  }

  get canUndo(): boolean {
    return (this.history.some(({ minor }) => !minor) || this.judge.slip !== null) && !this.judge.solved;
  }

  /** Carries out a command before the next step and puts it on the tape, or says why it cannot. */
  apply(command: Command, actor: Actor = {}): Outcome {
    const { company, solved, index } = this.judge;
    if (solved) return 'not-now';
    const { teacherActedLast } = company;
    company.teacherActedLast = isTeacher(actor);
    const outcome = this.carryOut(command, visitorOf(actor));
    if (outcome) company.teacherActedLast = teacherActedLast;
    else {
      const { by, who } = actor;
      this.tape.commands.push({ tick: this.tick, command, ...(by && { by }), ...(who && { who }) });
      if (isWork(command) && !(by && this.onlyTidies(command, index))) company.note(actor, index);
    }
    return outcome;
  }

  step(): void {
    const { lab, judge } = this;
    if (judge.solved) lab.hands.putDownVisitors();
    if (judge.solved && lab.hand) lab.apply({ type: 'put-down' });
    if (judge.solved && (!lab.still || lab.matter?.finger.active) && !lab.hand) lab.apply({ type: 'stop' });
    if (judge.solved && lab.looking) lab.apply({ type: 'look', item: null });
    if (this.investigation) this.investigation.advance();
    else lab.step(this.chemistryEvery);
    judge.watch(++this.tick);
    this.tape.capture(lab, this.tick, judge);
  }

  /** A visitor who stops, or puts a glass back, once a question has come up has had no part in that step. */
  private onlyTidies({ type }: Command, step: number): boolean {
    const asked = this.investigation ? undefined : this.lesson.steps.at(step);
    return (
      (type === 'stop' || type === 'put-down') && asked?.question !== undefined && asked.goals.length === 0
    );
  }

  private carryOut(command: Command, visitor?: Visitor): Outcome {
    const { judge, investigation } = this;
    if (isWorkCommand(command)) return investigation ? this.study(investigation, command) : 'not-now';
    if (investigation && (command.type === 'answer' || command.type === 'check'))
      return this.study(investigation, command);
    switch (command.type) {
      case 'answer':
        return judge.answer(command.value) ? null : 'not-now';
      case 'check':
        return judge.check() ? null : 'not-now';
      case 'hint':
        return judge.hint() ? null : 'not-now';
      case 'show-me':
        return judge.noteShown() ? null : 'not-now';
      case 'undo':
        return this.undo();
      case 'go-back':
        return this.goBack();
      case 'restart':
        return this.restart();
      default:
        return this.act(command, visitor);
    }
  }

  /** Whatever changes the learner's work, or sets the bench going by itself, can be undone. */
  private study(judge: InvestigationJudge, command: StageCommand): Outcome {
    const before = command.type === 'write' ? null : this.now();
    if (!judge.apply(command)) return 'not-now';
    const { work, run } = judge.workbook;
    if (before && (work !== before.work || judge.index !== before.step || run?.hurrying))
      this.remember(before);
    return null;
  }

  private act(command: LabCommand, visitor?: Visitor): Outcome {
    const { lab, judge } = this;
    const { type } = command;
    const run = this.investigation?.workbook.run;
    const hand = lab.hands.of(visitor);
    // A visitor who is going must be able to leave things safe, even while a run is hurried.
    const isUrgent = type === 'look' || (visitor && (type === 'put-down' || type === 'set'));
    // An investigation's readings go in its table, and are read by the learner.
    if ((this.investigation && type === 'note') || (run?.hurrying && !isUrgent)) return 'not-now';
    // A whole pour is one action, from the ready tilt onwards; but each dose is one, too.
    const startsPour = (type === 'tilt' && !hand?.tipped) || (type === 'dose' && !hand?.dose.active);
    const undo = type === 'set' && undoFor(apparatusOf(lab.item(command.item)?.plan.kind), command.settings);
    const pinches =
      type === 'finger' &&
      command.pinch === true &&
      lab.matter?.finger.pinching === false &&
      lab.bench.solids?.carry;
    const retakes = type === 'take' && hand?.item.id === command.item;
    const begins =
      startsPour ||
      undo === 'always' ||
      pinches ||
      (ACTIONS.has(type) && !retakes) ||
      startsTipping(lab, command);
    const before = begins || undo ? this.now() : null;
    const refusal = lab.apply(command, visitor);
    if (!refusal && type !== 'look') run?.wake();
    if (refusal || !before || (startsPour && hand?.item.vessel && !hand.tipped)) return refusal;
    this.remember({ ...before, ...(!begins && { minor: true }) });
    judge.dismiss();
    return null;
  }

  private now(): UndoPoint {
    const { lab, judge } = this;
    const loaded = lab.items.flatMap((item) => (lab.observations.carriesLoad(item) ? item.id : []));
    const work = this.investigation && { work: this.investigation.workbook.work };
    return {
      lab: lab.save(),
      step: judge.index,
      loaded,
      ...work,
      ...(judge.company.helped.length > 0 && { helped: judge.company.helped }),
      ...(judge.lookForSlips() && { slipped: true }),
    };
  }

  private remember(point: UndoPoint): void {
    if (this.history.push(point) > MAX_UNDO) this.history.shift();
  }

  private untouched(): UndoPoint {
    return { lab: new Lab(this.lesson.bench).save(), step: 0 };
  }

  /** A lesson with steps is started again as a new attempt. */
  private restart(): Outcome {
    if (this.lesson.steps.length > 0) return 'not-now';
    this.remember(this.now());
    this.returnTo(this.untouched());
    return null;
  }

  private returnTo(point: UndoPoint): void {
    const { lab, judge } = this;
    const { notes } = lab.notebook;
    lab.restore(point.lab);
    if (lab.notebook.notes.some((note, i) => note.seconds !== notes.at(i)?.seconds)) lab.notebook.announce();
    lab.apply({ type: 'stop' });
    lab.hands.putDownVisitors();
    judge.company.helped = point.helped ?? [];
    if (point.work) this.investigation?.returnTo(point.step, point.work);
    else judge.goTo(point.step);
  }

  private goBack(): Outcome {
    const { lab, judge, history, lesson } = this;
    if (!judge.lookForSlips() || !judge.slip) return 'not-now';
    const { slip } = judge;
    if (this.investigation) {
      const point = beforeSlip(history, slip, lab);
      if (point) this.returnTo(point);
      return point ? null : this.study(this.investigation, { type: 'redo-run' });
    }
    // A flask that is already a little past its end point could not be finished drop by drop.
    do this.returnTo(beforeSlip(history, slip, lab) ?? this.untouched());
    while (slip.kind === 'past-end-point' && isPastEndPoint(lesson, judge.index, lab) && history.length > 0);
    return null;
  }

  private undo(): Outcome {
    const at = this.history.findLastIndex(({ minor }) => !minor);
    if (at < 0) return 'not-now';
    this.returnTo(this.history.splice(at)[0]);
    return null;
  }
}
