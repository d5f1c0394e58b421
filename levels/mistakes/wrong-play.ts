// Plays one wrong move, and then goes on as a learner would who does what the screen says.
import { RATE } from '../../lab/clock.ts';
import type { Attempt } from '../attempt.ts';
import { type Goal, shortfall } from '../goals/index.ts';
import { idsNamedBy } from './ids.ts';
import { type Feedback, isPraise } from '../judge/judge.ts';
import { Pace } from '../pace.ts';
import { rightAnswer } from '../schema/questions.ts';
import { catchingUp } from './pouring.ts';
import { damageTo, look, type Result } from './result.ts';
import { LOOK_EVERY, noteAnswer, type RightPlay, type StepMove } from './right-play.ts';
import type { WrongMove } from './wrong-move.ts';
import type { Fault } from './finding.ts';
import { inEnglish, type Message } from '../../text/message.ts';
import { account, thing } from './accounts.ts';

/** Steps for which it waits for the lesson to move on, while the bench is still changing. */
const PATIENCE = 40 * RATE;
/** Steps for which it waits once the bench is at rest. */
const PATIENCE_AT_REST = 2 * RATE;
/** How many times the learner tries a step again before giving up. */
const TRIES = 3;
/** Only the learner can meet these goals. */
const BY_HAND: readonly Goal['type'][] = [
  'added',
  'noted',
  'zeroed',
  'fitted',
  'joined',
  'on-mat',
  'goggles',
];
/** These name no cause. */
const VAGUE: readonly Feedback['kind'][] = ['not-yet', 'not-there', 'not-that-colour', 'still-pouring'];
/** These ask for more, which is only fair if more is to be had. */
// prettier-ignore
const ASKS_FOR_MORE: readonly Feedback['kind'][] = [
  'too-little', 'too-light', 'too-low', 'none-added', 'too-little-added', 'still-in-tool', 'short-of-end-point', 'not-noted',
  'note-is-old', 'not-measuring', 'no-reading', 'not-dipped', 'not-brought', 'other-result', 'not-later', 'not-next-day',
];

/** Whether the bench is just as the worked solution had it before one of its moves, so that the rest would go the same way. */
type HasRejoined = (move: number) => boolean;

/** Whether the step lacks something that no amount of waiting will bring. */
const waitsForLearner = ({ judge, lab }: Attempt): boolean =>
  lab.still &&
  (judge.step?.goals.some((goal) => BY_HAND.includes(goal.type) && shortfall(goal, lab)) ?? false);

function make(move: StepMove, attempt: Attempt, result: Result): void {
  const { judge, lab } = attempt;
  const { question } = judge;
  const command = move.do;
  if (command.type === 'answer') {
    if (!question || judge.index !== move.step) return;
    noteAnswer(result, attempt);
    attempt.apply({ ...command, value: rightAnswer(question, lab, command.value) });
  } else if (command.type === 'dose' && move.fillTo_mL !== undefined) {
    const mL = move.fillTo_mL - (lab.hand?.target?.volume_mL ?? 0);
    if (mL >= 0.01) attempt.apply({ ...command, mL });
  } else if (command.type !== 'check' || judge.index === move.step) attempt.apply(command);
}

/** Makes each move once the lesson has come to that move's step. Returns those that it never comes to; or null, if it has rejoined the worked solution. */
function follow(
  attempt: Attempt,
  moves: readonly StepMove[],
  result: Result,
  hasRejoined: HasRejoined,
): StepMove[] | null {
  const { judge, lab } = attempt;
  const hurried = attempt.chemistryEvery > 1;
  const pace = new Pace(hurried);
  let [next, waiting, resting, revision] = [0, 0, 0, -1];
  pace.made({ do: { type: 'stop' }, wait_s: 0 });
  while (!judge.solved && !judge.slip) {
    const move = moves.at(next);
    const due = move ? pace.isDue(move) : pace.settled;
    if (move && due && judge.index >= move.step) {
      if (move.at !== undefined && judge.index === move.step && hasRejoined(move.at)) return null;
      make(move, attempt, result);
      pace.made(move);
      next++;
      waiting = resting = 0;
      continue;
    }
    // A step that waits for "I'm done" will not move on by itself.
    if (due && (++waiting > PATIENCE || resting > PATIENCE_AT_REST || judge.step?.confirm)) break;
    if (hurried && due && waiting % (RATE / 2) === 0 && waitsForLearner(attempt)) break;
    resting = due && lab.revision === revision ? resting + 1 : 0;
    revision = lab.revision;
    pace.step(attempt);
    if (attempt.tick % LOOK_EVERY === 0) look(result, lab, true);
  }
  look(result, lab);
  return moves.slice(next);
}

/** For the lesson's own words, it is the kind of fault that they are said of. */
const kindOf = (feedback: Feedback): Feedback['kind'] =>
  'missed' in feedback ? feedback.missed : feedback.kind;

function namesCause(feedback: Feedback | null, { about }: WrongMove): boolean {
  if (!feedback || isPraise(feedback) || VAGUE.includes(kindOf(feedback))) return false;
  const named = 'about' in feedback ? feedback.about : idsNamedBy(feedback);
  // Words about the bench as a whole, such as that something was spilt, name no item.
  return named.length === 0 || named.some((id) => about.includes(id));
}

/** Whether the advice is true of the bench, and can be followed as it is. A call for more has to be tried. */
function isWayOut(
  feedback: Feedback | null,
  wrong: WrongMove,
  right: RightPlay,
  { lab, judge }: Attempt,
): boolean {
  if (!feedback) return false;
  const { volumes } = right.moments[right.moves.findLastIndex(({ step }) => step <= judge.index) + 1];
  const named = 'about' in feedback ? feedback.about : idsNamedBy(feedback);
  const overfull = named.some(
    (id) => !lab.item(id)?.vessel || (lab.item(id)?.volume_mL ?? 0) > volumes[id] + 0.05,
  );
  // What was left out of one vessel may have ended up in another.
  if (feedback.kind === 'too-much' && overfull) return true;
  return (
    namesCause(feedback, wrong) &&
    (kindOf(feedback) === 'too-high' ? overfull : !ASKS_FOR_MORE.includes(kindOf(feedback)))
  );
}

function quoted(feedback: Feedback | null): Message[] {
  if (!feedback || isPraise(feedback)) return [account('saysNothing')];
  if ('text' in feedback) return [{ key: '“{text}”', values: { text: String(feedback.text) } }];
  const ids = idsNamedBy(feedback);
  return [
    {
      key: [feedback.kind.replaceAll('-', ' '), ...ids.map((_, i) => `{${i}}`)].join(' '),
      values: Object.fromEntries(ids.map(thing).entries()),
    },
  ];
}

const faultOf = (list: Fault['list'], told: Message): Fault => ({ list, detail: inEnglish(told), told });

/** A slip must be put down to its true cause, and one Undo must take it back. */
function slipFault(attempt: Attempt, wrong: WrongMove): Fault | null {
  const { judge } = attempt;
  const said = { step: judge.index + 1, said: quoted(judge.slip) };
  if (!namesCause(judge.slip, wrong)) return faultOf('unexplained', account('wrongCause', said));
  attempt.apply({ type: 'go-back' });
  for (let step = 0; step < RATE; step++) attempt.step();
  return judge.lookForSlips() ? faultOf('unexplained', account('noUndo', said)) : null;
}

function passFault(
  wrong: WrongMove,
  right: RightPlay,
  { lab, lesson, judge }: Attempt,
  result: Result,
): Fault | null {
  const { step } = right.moves[wrong.start];
  const later = lesson.steps.slice(step);
  // Once the last of the work is done, nothing that happens to the bench is the experiment's result.
  if (!later.some(({ goals }) => goals.length > 0)) return null;
  const damage = damageTo(result, right.result, {
    reactive: lab.hasChemistry,
    claimed: later[0].confirm,
    calculated: later.some(({ question }) => question?.type === 'number'),
  });
  const { stars } = judge.verdict();
  if (!damage || (damage.slight && stars < right.attempt.judge.verdict().stars)) return null;
  return faultOf('passedWrongly', account('passes', { stars, damage: [damage.what] }));
}

/** `attempt` and `result` are as they were just before the wrong move, and are used up. */
export function playWrongly(
  wrong: WrongMove,
  right: RightPlay,
  attempt: Attempt,
  result: Result,
  hasRejoined: HasRejoined,
): Fault | null {
  const { judge } = attempt;
  const { step } = right.moves[wrong.start];
  const { start = 0, end = 0 } = wrong.done ?? {};
  const rest = right.moves.filter((_, at) => at >= wrong.end && (at < start || at >= end));
  let left = follow(
    attempt,
    [...wrong.moves.map((move) => ({ ...move, step, at: undefined })), ...rest],
    result,
    hasRejoined,
  );
  for (let [tries, stalledAt] = [0, -1]; left && !judge.solved && !judge.slip; tries++) {
    const { feedback, index } = judge;
    if (isWayOut(feedback, wrong, right, attempt)) return null;
    const untold = wrong.mistaken && stalledAt < 0 && (!feedback || isPraise(feedback));
    if (index !== stalledAt) [tries, stalledAt] = [0, index];
    if (tries === TRIES || untold)
      return faultOf('unexplained', account('stalls', { step: index + 1, said: quoted(feedback) }));
    left = follow(attempt, [...catchingUp(right, attempt, tries > 0), ...left], result, hasRejoined);
  }
  if (!left) return null;
  return judge.slip ? slipFault(attempt, wrong) : passFault(wrong, right, attempt, result);
}
