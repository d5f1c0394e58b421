// What the screens show of an investigation, as plain values. Pass every text, label and unit through `words`.
import type { Graph, Table } from './report.ts';
import type { Sight } from './sight.ts';
import type { Cell, Level, Sentence, Shape } from './terms.ts';
import type { Plan } from './work.ts';

export interface Heading {
  id: string;
  label: string;
  unit: string;
}

export const headingOf = ({ id, label, unit }: Heading): Heading => ({ id, label, unit });

/** The cell that `work-out` fills. `row` is an index into the table's `rows`, or with `mean`, into its `means`. */
export interface AskedCell {
  row: number;
  column: string;
  mean: boolean;
  /** How to work it out, where the level of help gives that. */
  how: string | null;
}

export interface PlanView {
  type: 'plan';
  plan: Plan;
  /** Empty where there is nothing to choose but what to measure and how to stay safe. */
  variables: (Heading & { values: Cell[]; usual: Cell })[];
  measures: string[];
  risks: { text: string; choices: string[] }[];
  /** The learner has been warned about this plan, and a second `check` runs it anyway. */
  warned: boolean;
}

export interface RunView {
  type: 'run';
  /** Counted from 1. There may turn out to be more runs than `of`. */
  number: number;
  of: number;
  changed: (Heading & { value: Cell }) | null;
  /** The step of the method, counted from 0. */
  step: number;
  steps: number;
  /** The run's stopwatch, once it has started. */
  clock_s: number | null;
  /** What `record` is wanted for now. It has either a `sight` or `choices`. Time stands still until it is given. */
  reading: { column: Heading; sight: Sight | null; choices: string[] | null } | null;
  /** The bench is running by itself, at speed. Only Undo is taken. */
  hurrying: boolean;
  canWait: boolean;
  canAsBefore: boolean;
  canLogRest: boolean;
}

/** Between runs, and after the last. */
export interface ResultsView {
  type: 'results';
  /** It has to be worked out before anything else. */
  cell: AskedCell | null;
  /** Whether the plan has runs left. */
  more: boolean;
  /** Whether `next-run` is taken, and the values that an extra run may have. */
  canRun: boolean;
  values: Cell[];
  /** What the results show to be poor about the plan. */
  faults: Sentence[];
  canReplan: boolean;
  canFinish: boolean;
}

/** Choosing runs to leave out, until `check`; and then working out means. */
export interface TableView {
  type: 'table';
  /** The id of the column by which runs are compared. */
  result: string;
  cell: AskedCell | null;
}

export interface GraphView {
  type: 'graph';
  phase: 'axes' | 'plot' | 'shape' | 'line' | 'tangent' | 'done';
  /** As far as it has been drawn. It is null until its axes are chosen. */
  graph: Graph | null;
  columns: Heading[];
  shapes: Shape[];
  /** The point to plot, or the point that the tangent touches. */
  point: { x: number; y: number } | null;
  /** Which line is wanted, counted from 0, and how many there are. */
  line: number;
  lines: number;
}

export interface CalculateView extends Heading {
  type: 'calculate';
  /** Units to choose from. While there are any, `unit` is empty. */
  units: string[];
  figures: number | null;
  /** The wrong answer that `keep-answer` would go on with. */
  lastWrong: number | null;
  /** False if the results cannot give an answer. Then `check` goes on. */
  answerable: boolean;
}

export type TaskView =
  | { type: 'start'; levels: Level[] }
  | PlanView
  | RunView
  | ResultsView
  | TableView
  | GraphView
  | CalculateView
  /** The judge's `question` has the choices, and `answer` picks one. */
  | { type: 'question' }
  | { type: 'write'; label: string; text: string };

export interface WorkbookView {
  level: Level | null;
  part: { index: number; count: number; title: string };
  task: TaskView;
  /** This part's table, with the run that is under way; and all the graphs and sums that are finished. */
  table: Table;
  graphs: Graph[];
  results: (Heading & { value: number; figures: number | null })[];
  /** Whether `help-me` is taken. */
  canHelp: boolean;
}
