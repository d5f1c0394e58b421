// Plays an investigation for `decant check`, as fast as it can. A run that has been done on the bench once is not done again.
import { RATE } from '../../lab/clock.ts';
import { Attempt } from '../attempt.ts';
import { Pace } from '../pace.ts';
import type { Command } from '../schema/commands.ts';
import type { Lesson } from '../schema/lesson.ts';
import type { InvestigationJudge } from './judge.ts';
import { Solver } from './solver.ts';
import type { Level } from './terms.ts';
import type { PartWork, RunWork } from './work.ts';
import { type InputError, refusal } from '../schema/reading.ts';

/** The most commands that are given on paper. */
const MOST_COMMANDS = 3000;
/** The most steps of the attempt in one run. */
const LONGEST_RUN = 600 * RATE;

/** By part: the work of a play that did every run on the bench. */
export type BenchResults = readonly PartWork[];

export class Player {
  readonly attempt: Attempt;
  readonly judge: InvestigationJudge;
  conservationError = 0;
  /** Why it could not go on. */
  problem: InputError | null = null;
  /** Hears of each command just before it is given, and may give others first. Returning true drops the command. */
  before: ((command: Command) => unknown) | null = null;
  private readonly solver: Solver;

  /** With `known`, each run takes the results of the most like one there, and the bench is not touched. */
  constructor(
    lesson: Lesson,
    level: Level,
    private readonly known?: BenchResults,
  ) {
    this.attempt = new Attempt(lesson);
    this.attempt.tape.keepsKeyframes = false;
    if (!this.attempt.investigation) throw new TypeError(`${lesson.id} is not an investigation`);
    this.judge = this.attempt.investigation;
    this.solver = new Solver(level);
  }

  /** Where it has got to, for an author. */
  get place(): string {
    const { stage, run, stages, partWork } = this.judge.workbook;
    const part = `investigation.parts[${stage.part}]`;
    if (run) return `${part}.method[${run.step.source}], in run ${partWork.runs.length + 1}`;
    const own = stages.filter((each) => each.part === stage.part && 'say' in each);
    const { before } = this.judge.workbook.part;
    const at = own.indexOf(stage);
    if (at < 0) return `${part}, at its ${stage.type}`;
    return at < before.length ? `${part}.before[${at}]` : `${part}.after[${at - before.length}]`;
  }

  /** Plays until it is finished, or until `reached` is true. */
  play(reached: () => boolean = () => false): this {
    const { judge, attempt } = this;
    for (let given = 0; !judge.solved && !this.problem && !reached(); given++) {
      if (given === MOST_COMMANDS)
        this.problem = refusal(this.place, 'impassable', `it cannot be got past${this.said()}`);
      else if (judge.workbook.run && this.known) this.copyRun(this.known);
      else if (judge.workbook.run) this.doRun();
      else this.give(this.solver.next(judge, attempt.lab)?.do);
    }
    return this;
  }

  /** Does the run that is set out, on the bench. */
  doRun(): void {
    const { judge, attempt, solver } = this;
    const { run } = judge.workbook;
    const pace = new Pace();
    for (let steps = 0; judge.workbook.run === run && !this.problem; steps++) {
      const move = pace.isDue() ? solver.next(judge, attempt.lab) : null;
      if (move) pace.made(move);
      this.give(move?.do);
      pace.step(attempt);
      if (steps % 30 === 0)
        this.conservationError = Math.max(this.conservationError, attempt.lab.conservationError());
      if (solver.stuck || steps === LONGEST_RUN)
        this.problem = refusal(this.place, 'run-stuck', `its actions do not get past it${this.said()}`, {
          run: judge.workbook.partWork.runs.length + 1,
        });
    }
  }

  private give(command: Command | undefined): void {
    if (command && !this.before?.(command)) this.attempt.apply(command);
  }

  private said(): string {
    const { feedback } = this.judge;
    return feedback ? `; it says ${JSON.stringify('text' in feedback ? feedback.text : feedback)}` : '';
  }

  private copyRun(known: BenchResults): void {
    const { workbook } = this.judge;
    const { stage, partWork, work } = workbook;
    const { runs, decimals } = known[stage.part];
    const change = partWork.plan.change ?? '';
    const isAlike = ({ values }: Pick<RunWork, 'values'>): boolean =>
      values[change] === work.current?.values[change];
    const alike = runs.some(isAlike) ? runs.filter(isAlike) : runs;
    const { cells, points, flaws, values } = alike[partWork.runs.filter(isAlike).length % alike.length];
    const run = { values: work.current?.values ?? values, cells, points, flaws, leftOut: false };
    workbook.changePart({ runs: [...partWork.runs, run], decimals });
    workbook.change({ current: null });
    workbook.resume();
  }
}
