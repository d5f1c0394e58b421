// What a kind of stage must give, and what it has to work with. Each kind has a file in this folder.
import type { StageCommand } from '../commands.ts';
import type { Stage } from '../outline.ts';
import type { Results } from '../results.ts';
import type { Run } from '../run.ts';
import type { Investigation, Part } from '../schema.ts';
import type { Level, Sentence, Skill } from '../terms.ts';
import type { TaskView } from '../view.ts';
import type { PartWork, Work } from '../work.ts';

/** One thing that is marked. Its name need only differ from the others of its stage. */
export type MarkedItem = readonly [skill: Skill, name: string];

/** What a stage may read and change. `Workbook` provides it. */
export interface StageContext {
  readonly investigation: Investigation;
  readonly stage: Stage;
  readonly level: Level;
  readonly part: Part;
  readonly work: Work;
  readonly partWork: PartWork;
  readonly results: Results;
  /** The run that is on the bench. */
  readonly run: Run | null;
  /** The last wrong answer to this stage's sum. */
  lastWrong: number | null;
  change(work: Partial<Work>): void;
  changePart(work: Partial<PartWork>): void;
  /** Only the first mark for an item counts. */
  mark(item: MarkedItem, right: boolean): void;
  /** Says something that is no mistake. */
  tell(say: Sentence, right?: boolean): void;
  /** Marks an item wrong, and says why. `given` is the learner's number. */
  correct(item: MarkedItem | null, say: Sentence, given?: number): void;
  /** Puts an answer among those of the verdict. */
  answered(value: number, right: boolean): void;
  /** Sets the bench out for `work.current`. Returns false if it cannot be. */
  setOut(): boolean;
  /** Goes on to the next stage, or back by one. */
  move(by: 1 | -1): void;
}

export interface StageKind<Own extends Stage = Stage> {
  enter?(context: StageContext, stage: Own): void;
  /** Words in place of the step's own. */
  say?(context: StageContext, stage: Own): Sentence | null;
  view(context: StageContext, stage: Own): TaskView;
  /** Returns false if the command makes no sense just now. A wrong answer is taken, and corrected. */
  apply(context: StageContext, command: StageCommand, stage: Own): boolean;
  /** What a learner who knew it all would do next. */
  best(context: StageContext, stage: Own): StageCommand;
}

export type StageOf<Type extends Stage['type']> = Stage & { type: Type };
