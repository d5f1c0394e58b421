// A lesson's worked solution, played once and noted down, for wrong plays to branch from and be compared with.
import { RATE } from '../../lab/clock.ts';
import type { Role } from '../../lab/definition/traits.ts';
import { flameOn } from '../../lab/reacting/flames.ts';
import type { Lab } from '../../lab/lab.ts';
import type { Attempt } from '../attempt.ts';
import { Demonstration } from '../demonstration.ts';
import type { Lesson } from '../schema/lesson.ts';
import type { Move } from '../pace.ts';
import { rightAnswer } from '../schema/questions.ts';
import { look, type Result } from './result.ts';

/** Steps between looks at the bench. */
export const LOOK_EVERY = RATE / 2;

/** mL that empty any vessel. */
export const ALL = 1000;

/** A move, with the step of the lesson that it belongs to. */
export interface StepMove extends Move {
  step: number;
  /** Its place in the worked solution, if it is one of that's own moves. */
  at?: number;
  /** For a dose that is poured by eye, up to a marked line: what the vessel should then hold. */
  fillTo_mL?: number;
}

/** How things stood just before a move. */
export interface Moment {
  held: string | null;
  target: string | null;
  /** The items that were in a flame. */
  heated: string[];
  /** By item: where it stood, and what it had been left in. */
  places: Record<string, { x_m: number; host: string | undefined }>;
  /** By item: its mL. */
  volumes: Record<string, number>;
  /** By "from to": all that had gone that way. */
  poured: Map<string, { mL: number; g: number }>;
}

/** A run of moves that takes something from one item into another. */
export interface Pour {
  /** The first move, and the one after the last. */
  start: number;
  end: number;
  from: string;
  to: string;
  /** What is held for it, which is `from` itself unless that is drawn from. For a tap it is null. */
  tool: string | null;
  mL: number;
  g: number;
  /** Whether it pours out all that its vessel holds. */
  empties: boolean;
}

export interface RightPlay {
  moves: StepMove[];
  /** There is one more of these than there are moves, for the end. */
  moments: Moment[];
  pours: Pour[];
  roles: Record<string, Role>;
  result: Result;
  attempt: Attempt;
}

/** Whether a command starts or stops a flow of liquid. */
export const isPouring = (command: Move['do'] | undefined): boolean =>
  command?.type === 'set'
    ? 'mL_per_s' in command.settings
    : ['dose', 'tilt', 'stop'].includes(command?.type ?? '');

export function momentOf({ hand, items, observations }: Lab): Moment {
  const poured: Moment['poured'] = new Map();
  for (const { from, to, mL, g } of observations.transfers) {
    const key = `${from} ${to}`;
    const known = poured.get(key) ?? { mL: 0, g: 0 };
    if (to !== null) poured.set(key, { mL: known.mL + mL, g: known.g + g });
  }
  const volumes = Object.fromEntries(items.map(({ id, volume_mL }) => [id, volume_mL]));
  const places = Object.fromEntries(items.map(({ id, home, host }) => [id, { x_m: home, host: host?.id }]));
  const heated = items.flatMap((item) => (flameOn(item, items) ? item.id : []));
  return { heated, held: hand?.item.id ?? null, target: hand?.target?.id ?? null, places, volumes, poured };
}

/** Pours are found from what was seen to happen, so that a solution made by hand has them as well as one made of doses. */
function poursIn(moves: readonly StepMove[], moments: readonly Moment[], roles: RightPlay['roles']): Pour[] {
  const typeAt = (i: number): string | undefined => moves[i]?.do.type;
  const pours: Pour[] = [];
  for (let first = 0, end = 1; first < moves.length; first = end++) {
    if (!isPouring(moves[first].do)) continue;
    while (isPouring(moves.at(end)?.do)) end++;
    const [most] = [...moments[end].poured]
      .map(([key, { mL, g }]) => {
        const before = moments[first].poured.get(key);
        return { key, mL: mL - (before?.mL ?? 0), g: g - (before?.g ?? 0) };
      })
      .sort((a, b) => b.mL - a.mL) as ({ key: string; mL: number; g: number } | undefined)[];
    if (!most || most.mL < 0.02) continue;
    const [from, to] = most.key.split(' ');
    const tool = roles[from] === 'fixed' ? null : moments[first].held;
    let start = first;
    const prepares = (at: number): boolean =>
      ['aim', 'draw'].includes(typeAt(at) ?? '') && moves[at].step === moves[first].step;
    while (tool && prepares(start - 1)) start--;
    const empties = tool === from && moments[end].volumes[from] < 0.05;
    const last = pours.at(-1);
    // Several trips with a tool are one pour.
    if (last?.end === start && last.from === from && last.to === to)
      Object.assign(last, { end, mL: last.mL + most.mL, g: last.g + most.g, empties });
    else pours.push({ start, end, from, to, tool, mL: most.mL, g: most.g, empties });
  }
  return pours;
}

/** Notes the number that the open question takes as right, if it asks for one. */
export function noteAnswer({ answers }: Result, { judge, lab, tick }: Attempt): void {
  if (judge.question?.type === 'number')
    answers[judge.index] = { value: rightAnswer(judge.question, lab, NaN), seconds: tick / RATE };
}

/** `beforeMove` may look at the attempt, and the result so far, before each move. */
export function playRightly(
  lesson: Lesson,
  beforeMove: (move: number, attempt: Attempt, result: Result) => void = () => undefined,
  hurried = false,
): RightPlay {
  const demonstration = new Demonstration(lesson);
  const { attempt } = hurried ? demonstration.hurry() : demonstration;
  const { lab, judge } = attempt;
  attempt.tape.keepsKeyframes = false;
  const result: Result = { vessels: {}, noted: [], seen: [], answers: {} };
  const moves: StepMove[] = [];
  const moments: Moment[] = [];
  demonstration.beforeMove = (move) => {
    beforeMove(move, attempt, result);
    moves.push({ ...lesson.solution[move], step: judge.index, at: move });
    moments.push(momentOf(lab));
    if (lesson.solution[move].do.type === 'answer') noteAnswer(result, attempt);
  };
  for (; !demonstration.done; demonstration.step())
    if (attempt.tick % LOOK_EVERY === 0) look(result, lab, true);
  look(result, lab);
  moments.push(momentOf(lab));
  const roles = Object.fromEntries(lab.items.map(({ id, role }) => [id, role]));
  const pours = poursIn(moves, moments, roles);
  // A learner empties a vessel, or fills to a line, whatever amount that takes after their slip.
  for (const { end, to, empties } of pours) {
    const last = moves[end - 1];
    const held = moments[end].volumes[to];
    if (last.do.type !== 'dose') continue;
    if (empties) last.do = { type: 'dose', mL: ALL };
    else if (Math.abs(held / (lab.item(to)?.plan.line_mL ?? 0) - 1) < 0.02) last.fillTo_mL = held;
  }
  return { moves, moments, pours, roles, result, attempt };
}
