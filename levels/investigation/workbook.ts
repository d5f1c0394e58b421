// The learner's work and marks, the run that is on the bench, and the stage that commands go to.
import { Lab } from '../../lab/lab.ts';
import { safeSettings } from '../../lab/settings.ts';
import { InputError } from '../schema/reading.ts';
import type { StageCommand } from './commands.ts';
import { type Stage, stagesOf } from './outline.ts';
import { firstPlan } from './plan.ts';
import { REMARKS } from './remarks.ts';
import { Results } from './results.ts';
import { Run } from './run.ts';
import type { Investigation, Part } from './schema.ts';
import { scriptFor } from './script.ts';
import { calculating } from './stages/calculating.ts';
import type { StageContext, MarkedItem, StageKind } from './stages/stage.ts';
import { graphing } from './stages/graphing.ts';
import { planning } from './stages/planning.ts';
import { dueReading, rightReading, writeDown } from './stages/reading.ts';
import { finishRun, running } from './stages/running.ts';
import { tabulating } from './stages/tabulating.ts';
import { rowsOf, tableOf } from './table.ts';
import { type Level, LEVELS, type Sentence } from './terms.ts';
import { headingOf, type TaskView, type WorkbookView } from './view.ts';
import type { PartWork, StandingWork, Work } from './work.ts';

/** The stages that have marking of their own. The rest only take a level, a choice or a sentence. */
const KINDS: Partial<Record<Stage['type'], StageKind>> = {
  plan: planning,
  runs: running,
  table: tabulating,
  graph: graphing,
  calculate: calculating,
};

/** What the workbook needs of the lesson's judge. */
export interface Examiner {
  readonly index: number;
  goTo(index: number): void;
  tell(say: Sentence, right: boolean): void;
  correct(say: Sentence, given?: number): void;
  answered(value: number, right: boolean): void;
  /** Whether a mark for this skill would be for a teacher's work, and not the learner's. */
  isTeachers(skill: MarkedItem[0]): boolean;
  /** Hears that a run has been set out, or has moved on. */
  follow(run: Run): void;
}

const emptyPart = (part: Part, level: Level | null): PartWork => ({
  plan: firstPlan(part, level === 'guided'),
  warned: false,
  replans: 0,
  ranUnder: null,
  method: [],
  runs: [],
  decimals: {},
  worked: {},
  sorted: false,
  means: 0,
  graphs: {},
});

export class Workbook implements StageContext {
  readonly stages: Stage[];
  /** It is replaced and never changed. */
  standing: StandingWork;
  run: Run | null = null;
  lastWrong: number | null = null;
  /** What gave the command that is being carried out, if the learner did not. */
  private helper: 'help' | 'assist' | null = null;
  private known: Results;

  constructor(
    readonly investigation: Investigation,
    private readonly lab: Lab,
    private readonly examiner: Examiner,
  ) {
    this.stages = stagesOf(investigation);
    const parts = investigation.parts.map((part) => emptyPart(part, null));
    const work = { level: null, parts, begun: 0, current: null, answers: {} };
    this.standing = { version: 1, work, marks: {}, assisted: [], sentences: {} };
    this.known = new Results(investigation, work);
  }

  /** Once it is finished, this is the last. */
  get stage(): Stage {
    return this.stages[Math.min(this.examiner.index, this.stages.length - 1)];
  }

  get work(): Work {
    return this.standing.work;
  }

  get level(): Level {
    return this.work.level ?? 'guided';
  }

  get part(): Part {
    return this.investigation.parts[this.stage.part];
  }

  get partWork(): PartWork {
    return this.work.parts[this.stage.part];
  }

  get results(): Results {
    if (this.known.work !== this.work) this.known = new Results(this.investigation, this.work);
    return this.known;
  }

  /** Words in place of the present step's own. */
  get say(): Sentence | null {
    return KINDS[this.stage.type]?.say?.(this, this.stage) ?? null;
  }

  /** What a learner who knew it all would do next. It is null where the stage has no marking of its own. */
  get best(): StageCommand | null {
    return KINDS[this.stage.type]?.best(this, this.stage) ?? null;
  }

  get canHelp(): boolean {
    const { run, best } = this;
    if (run)
      return !run.hurrying && !run.judge.slip && (run.step.read ? best?.type === 'record' : run.untouched);
    return best !== null && !['check', 'next-run', 'replan'].includes(best.type);
  }

  get task(): TaskView {
    const { stage, investigation } = this;
    const own = KINDS[stage.type]?.view(this, stage);
    if (own) return own;
    if (stage.type === 'start')
      return { type: 'start', levels: investigation.level ? [investigation.level] : [...LEVELS] };
    if (stage.type !== 'write') return { type: 'question' };
    return { type: 'write', label: stage.label, text: this.standing.sentences[this.examiner.index] ?? '' };
  }

  view(): WorkbookView {
    const { investigation, stage, part, partWork, work, results } = this;
    const done = this.stages.slice(0, this.examiner.index);
    const runs = work.current ? [...partWork.runs, { ...work.current, leftOut: false }] : partWork.runs;
    const table = tableOf(part, partWork, rowsOf(part, runs, results.constants()), this.level);
    return {
      level: work.level,
      part: { index: stage.part, count: investigation.parts.length, title: part.title },
      task: this.task,
      table,
      graphs: done.flatMap((each) => (each.type === 'graph' ? results.graph(each.part, each) : [])),
      results: done.flatMap((each) =>
        each.type === 'calculate' && Object.hasOwn(work.answers, each.id)
          ? { ...headingOf(each), value: work.answers[each.id].value, figures: each.figures ?? null }
          : [],
      ),
      canHelp: this.canHelp,
    };
  }

  /** Returns false if the command makes no sense just now. */
  apply(command: StageCommand): boolean {
    const { stage, examiner, investigation } = this;
    if (command.type === 'write') {
      const at = command.stage ?? examiner.index;
      if (at > examiner.index || this.stages[at]?.type !== 'write') return false;
      this.standing = { ...this.standing, sentences: { ...this.standing.sentences, [at]: command.text } };
    } else if (command.type === 'level' && stage.type === 'start') {
      const level = investigation.level ?? command.level;
      this.change({ level, parts: investigation.parts.map((part) => emptyPart(part, level)) });
      this.move(1);
    } else if (command.type === 'check' && stage.type === 'write') this.move(1);
    else if (command.type === 'help-me') return this.help(command);
    else return this.passToStage(command, 'assisted' in command && command.assisted ? 'assist' : null);
    return true;
  }

  change(work: Partial<Work>): void {
    this.standing = { ...this.standing, work: { ...this.work, ...work } };
  }

  changePart(work: Partial<PartWork>): void {
    this.change({ parts: this.work.parts.with(this.stage.part, { ...this.partWork, ...work }) });
  }

  mark([skill, name]: MarkedItem, right: boolean): void {
    const { standing, helper } = this;
    const key = `${this.examiner.index} ${name}`;
    if (Object.hasOwn(standing.marks, key) || standing.assisted.includes(key)) return;
    this.standing =
      helper === 'assist' || this.examiner.isTeachers(skill)
        ? { ...standing, assisted: [...standing.assisted, key] }
        : { ...standing, marks: { ...standing.marks, [key]: { skill, right: right && !helper } } };
  }

  tell(say: Sentence, right = false): void {
    this.examiner.tell(say, right);
  }

  correct(item: MarkedItem | null, say: Sentence, given?: number): void {
    if (item) this.mark(item, false);
    this.examiner.correct(say, given);
  }

  answered(value: number, right: boolean): void {
    if (!this.helper) this.examiner.answered(value, right);
  }

  move(by: 1 | -1): void {
    this.examiner.goTo(this.examiner.index + by);
  }

  /** Call as a stage is come to by working, and not by an undo. */
  enter(): void {
    this.lastWrong = null;
    KINDS[this.stage.type]?.enter?.(this, this.stage);
  }

  setOut(): boolean {
    try {
      this.resume();
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
    if (!this.run) return false;
    const fresh = new Lab(this.run.script.lesson.bench);
    fresh.goggles = this.lab.goggles;
    this.lab.restore(fresh.save());
    return true;
  }

  /** Takes up the run that the work says is on the bench, at the step that it had reached. */
  resume(): void {
    const { investigation, part, level, lab } = this;
    const { current, begun } = this.work;
    this.run = null;
    if (!current) return;
    const run = new Run(
      scriptFor({ investigation, part, values: current.values, serial: begun, level }),
      lab,
      {
        entered: () => this.work.current?.entered ?? [0],
        started: () => this.work.current?.started ?? null,
        moved: () => this.follow(),
        log: () => {
          const due = dueReading(this, run);
          if (due) writeDown(this, run, due, rightReading(due, run));
          this.follow();
        },
      },
    );
    run.judge.goTo(current.entered.length - 1);
    this.examiner.follow((this.run = run));
  }

  /** Keeps the work in step with the run's own judge. */
  private follow(): void {
    const { run, lab } = this;
    const { current } = this.work;
    if (!run || !current) return;
    const now = lab.notebook.steps;
    const entered = run.judge.index < current.entered.length ? current.entered : [...current.entered, now];
    const started = current.started ?? (run.startsClock ? now : null);
    if (entered !== current.entered || started !== current.started)
      this.change({ current: { ...current, entered, started } });
    this.examiner.follow(run);
    if (!run.judge.solved) return;
    this.run = null;
    finishRun(this, run, lab);
    for (const item of lab.items) {
      const settings = safeSettings(item);
      if (settings) lab.apply({ type: 'set', item: item.id, settings });
    }
    lab.apply({ type: 'put-down' });
    lab.apply({ type: 'look', item: null });
  }

  private passToStage(command: StageCommand, helper: Workbook['helper']): boolean {
    this.helper = helper;
    const taken = KINDS[this.stage.type]?.apply(this, command, this.stage) ?? false;
    this.helper = null;
    this.follow();
    return taken;
  }

  private help(command: StageCommand & { type: 'help-me' }): boolean {
    const { best } = this;
    if (!best || !this.canHelp) return false;
    const helper = command.assisted ? 'assist' : 'help';
    if (best.type === 'help-me') return this.passToStage(command, helper);
    this.passToStage(best, helper);
    // A plan and a choice of runs are marked only as they are handed in, so that is done too.
    let last: StageCommand | null = best;
    while (last?.type === 'plan' || last?.type === 'leave-out') {
      last = this.best;
      if (last) this.passToStage(last, helper);
    }
    if (helper === 'help') this.tell({ key: REMARKS.helped }, true);
    return true;
  }
}
