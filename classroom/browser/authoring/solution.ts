// From a teacher's play to a worked solution.
import { RATE } from '../../../lab/clock.ts';
import { Attempt } from '../../../levels/attempt.ts';
import type { Command } from '../../../levels/schema/commands.ts';
import { Demonstration } from '../../../levels/demonstration.ts';
import type { Lesson, Solution } from '../../../levels/schema/lesson.ts';
import { rightAnswer, settle } from '../../../levels/schema/questions.ts';
import type { TimedCommand } from '../../../levels/recording/tape.ts';

/** A long pause is shortened to this many steps. */
const PAUSE = RATE;
/** The fewest steps before an answer, so that its question can be read. */
const READING_TIME = 3 * RATE;
/** Steps of the longest wait that one move may have. */
const LONGEST_WAIT = 120 * RATE;
/** Steps for which a demonstration shows the untouched bench before its first move. */
const OPENING = RATE / 3;
/** A solution begins and ends with this command, which does nothing to a bench that is untouched or finished with. */
const NOTHING: Command = { type: 'stop' };
/** This command splits a wait that is too long for one move, since it does nothing to any bench. */
const FILLER: Command = { type: 'hint' };

export interface Played {
  commands: TimedCommand[];
  /** The step at which the lesson was solved. */
  ticks: number;
}

interface Move extends TimedCommand {
  /** The last steps before it at which something was moving or being judged, and at which anything changed at all. */
  busy: number;
  changed: number;
}

/** Plays it again, to find the pauses, and to leave out hints, wrong answers and early claims to have finished. */
function movesOf(lesson: Lesson, { commands, ticks }: Played): Move[] {
  const attempt = new Attempt(lesson);
  const { lab, judge } = attempt;
  const moves: Move[] = [];
  let [busy, changed] = [0, 0];
  for (const { tick, command } of [...commands, { tick: ticks, command: NOTHING }]) {
    while (attempt.tick < tick) {
      const [{ revision }, { index }] = [lab, judge];
      attempt.step();
      if (!lab.still || judge.deciding || judge.index !== index) busy = changed = attempt.tick;
      if (lab.revision !== revision) changed = attempt.tick;
    }
    const { index } = judge;
    attempt.apply(command);
    if (['hint', 'show-me', 'answer', 'check'].includes(command.type) && judge.index === index) continue;
    moves.push({ tick, command, busy, changed });
    busy = changed = tick;
  }
  return moves;
}

function write(moves: readonly Move[], waitBefore: (move: Move, since: number) => number): Solution {
  const solution: Solution = [{ do: NOTHING }];
  const seconds = (steps: number): number => Number((steps / RATE).toFixed(3));
  for (const [i, move] of moves.entries()) {
    let wait = Math.max(0, waitBefore(move, i === 0 ? OPENING : moves[i - 1].tick));
    for (; wait > LONGEST_WAIT; wait -= LONGEST_WAIT) {
      solution[solution.length - 1].wait_s = seconds(LONGEST_WAIT);
      solution.push({ do: FILLER });
    }
    solution[solution.length - 1].wait_s = seconds(wait);
    solution.push({ do: move.command });
  }
  return solution;
}

/** Ways to write a play down, from the briskest to the exact. A pause may have been for a reaction, so each must be checked. */
export function solutionsFrom(lesson: Lesson, played: Played): Solution[] {
  const moves = movesOf(lesson, played);
  const shortened = (until: 'busy' | 'changed'): Solution =>
    write(moves, (move, since) => {
      const [wait, needed] = [move.tick - since, Math.max(0, move[until] - since)];
      const wanted = move.command.type === 'answer' ? needed + READING_TIME : Math.min(wait, needed + PAUSE);
      // By whole seconds, so that the judge looks at the same moments as it did.
      return wait - RATE * Math.floor((wait - wanted) / RATE);
    });
  return [shortened('busy'), shortened('changed'), write(moves, ({ tick }, since) => tick - since)];
}

/** The same moves, with each answer worked out from this lesson's own question and bench. */
export function reanswered(lesson: Lesson): Solution {
  const solution = structuredClone(lesson.solution);
  const answers = solution.flatMap((move) => (move.do.type === 'answer' ? move.do : []));
  const given = answers.map(({ value }) => value);
  const demonstration = new Demonstration({ ...lesson, solution });
  const { attempt } = demonstration;
  const { judge, lab } = attempt;
  let questions = lesson.steps.map(({ question }) => question);
  while (answers.length > 0 && !demonstration.done) {
    const { index } = judge;
    const question = questions.at(index);
    // Any of those not yet given may be the next, since one whose question has gone is passed over.
    const latest =
      question && attempt.tape.commands.findLast(({ command }) => command.type === 'answer')?.command;
    for (let i = answers.findIndex((each) => each === latest) + 1; question && i < answers.length; i++)
      answers[i].value = rightAnswer(question, lab, given[i]);
    demonstration.step();
    // As the judge does, when a step with goals ends.
    if (!question && judge.index > index)
      questions = lesson.steps.map((step) => step.question && settle(step.question, lab));
  }
  return solution;
}
