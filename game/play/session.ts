import { RATE, StepClock } from '../../lab/clock.ts';
import { roomToDraw } from '../../lab/hand/dispensing.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { roomIn, volumeOf } from '../../lab/stockroom.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import { type Actor, leavingCommands } from '../../levels/actors.ts';
import { Attempt, type Outcome } from '../../levels/attempt.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import type { Goal } from '../../levels/goals/index.ts';
import type { Lesson } from '../../levels/schema/lesson.ts';
import { recordingOf, Replay } from '../../levels/recording/recording.ts';
import { meetLesson } from '../../text/text.ts';
import { safeSettings } from '../../lab/settings.ts';

export const FAST_FORWARD = 4;
/** Steps for which the end of a show stays up. */
const LINGER = RATE;
/** Steps after which a still bench's time stops, so that a lesson left open for days stays a short recording. */
const LONGEST_IDLE = 60 * RATE;

/** Something that plays by itself, on a bench of its own, while the learner's waits. */
interface Show {
  kind: 'show-me' | 'demo' | 'replay';
  player: Demonstration | Replay;
  /** It ends once the judge is past this step. */
  lastStep: number;
  lingered: number;
}

/** The commands that a learner means by one. */
function commandsFor(asked: Command, { lab, judge }: Attempt): Command[] {
  if (asked.type === 'undo' && judge.slip) return [{ type: 'go-back' }];
  // Eye level is too close to carry anything by.
  const stepsBack = lab.looking && (asked.type === 'take' || asked.type === 'move');
  return stepsBack ? [{ type: 'look', item: null }, asked] : [asked];
}

/** Whether a command would do less than was asked: a tool is full already, or only some of a supply would fit. */
function caveatOf(command: Command, lab: Lab): 'already-full' | 'only-some' | null {
  const tool = command.type === 'draw' && !command.g ? lab.hand?.item : undefined;
  if (tool && roomToDraw(tool) < 0.01) return 'already-full';
  const filled = command.type === 'fill' ? lab.item(command.item) : undefined;
  return command.type === 'fill' && filled && volumeOf(command) > roomIn(filled) + 0.05 ? 'only-some' : null;
}

/** Whether the stockroom pours into it: a vessel, or a burner's reservoir. */
const isFillable = (item: Item | undefined): boolean =>
  Boolean(item?.store) && (item?.role === 'vessel' || item?.role === 'burner');

/** A lesson that is open: the learner's attempt, and any show that is playing over it. */
export class Session {
  readonly attempt: Attempt;
  readonly clock = new StepClock();
  show: Show | null = null;
  /** Why the lab is not running: the learner's wish, a sensor that has gone, a hidden or locked page, or a return. */
  paused: 'asked' | 'unplugged' | 'hidden' | 'locked' | 'resumed' | null = null;
  /** Why the latest command that fell short did so. The screen takes it from here, and clears it. */
  refusal: Outcome | 'only-some' = null;
  /** Whether a visitor may act on the bench. Nothing is then felt, so that no visitor can drive the learner's device. */
  shared = false;
  /** The id of the item that someone is pointing at. */
  pointed: string | undefined;
  /** The id of the item that was last touched or added. */
  private touched = '';
  private stepSeen = 0;
  private revisionSeen = -1;
  private idleSteps = 0;

  constructor(
    readonly lesson: Lesson,
    readonly seed: number | undefined,
    /** One that was begun earlier, to carry on with. */
    begun?: Attempt,
  ) {
    meetLesson(lesson);
    this.attempt = begun ?? new Attempt(lesson);
    this.attempt.investigation?.listen(meetLesson);
    this.stepSeen = this.attempt.judge.index;
    if (begun) this.paused = 'resumed';
  }

  /** The learner's own lab. */
  get lab(): Lab {
    return this.attempt.lab;
  }

  /** The attempt that is on screen. */
  get shown(): Attempt {
    return this.show?.player.attempt ?? this.attempt;
  }

  get playable(): boolean {
    return !this.show && !this.paused && !this.attempt.judge.solved;
  }

  /** The vessel that the stockroom fills. */
  get chosen(): Item | undefined {
    const vessels = this.lab.items.filter(isFillable);
    return vessels.find(({ id }) => id === this.touched) ?? vessels[0];
  }

  /** The one way in for every device and button. What comes of a command is read from the lab, or from `refusal`. */
  send(asked: Command): void {
    const { attempt, lab } = this;
    if (!this.playable) return;
    if (this.idleSteps > 1 && lab.revision === this.revisionSeen) this.clock.wake();
    this.idleSteps = 0;
    const caveat = caveatOf(asked, lab);
    if (caveat === 'already-full') return void (this.refusal = caveat);
    const count = lab.items.length;
    const outcome = commandsFor(asked, attempt)
      .map((command) => attempt.apply(command))
      .at(-1);
    this.refusal = outcome ?? caveat ?? this.refusal;
    if (outcome) return;
    if (asked.type === 'take' && isFillable(lab.hand?.item)) this.touched = asked.item;
    if (asked.type === 'look' && lab.looking?.traits.builtIn) this.touched = lab.looking.id;
    if (asked.type === 'fill' && isFillable(lab.item(asked.item))) this.touched = asked.item;
    if (asked.type === 'add') this.touched = lab.items.slice(count).find(isFillable)?.id ?? this.touched;
  }

  /** The way in for a visitor. It says why a command did nothing, and the learner is not told. */
  admit(command: Command, actor: Actor): Outcome {
    if (!this.playable) return 'not-now';
    this.idleSteps = 0;
    return this.attempt.apply(command, actor);
  }

  /** Puts down what a visitor held and closes their taps, even in a pause. */
  seeOut(by: Visitor): void {
    const { attempt, lab } = this;
    for (const command of leavingCommands(lab, attempt.tape.commands, by)) attempt.apply(command, { by });
  }

  /** Looks at whatever matters most just now, or steps back. */
  toggleLook(): void {
    const { lab, attempt } = this;
    const { goals = [], question } = attempt.judge.step ?? {};
    const asked =
      question?.type === 'reading'
        ? question
        : goals.findLast(
            (goal): goal is Goal & { item: string } =>
              'item' in goal && Boolean(lab.item(goal.item ?? '')?.canBeLookedAt),
          );
    // A sheet that has something to read on it is too small to read from afar.
    const sheet = lab.items.findLast(
      (item) => item.apparatus.markAt && item.apparatus.reading?.read(item, lab).value,
    );
    const subject =
      lab.hand?.target ??
      (asked && lab.item(asked.item)) ??
      (lab.hand?.item.vessel ? null : sheet) ??
      this.chosen;
    this.send({ type: 'look', item: lab.looking ? null : (subject?.id ?? null) });
  }

  lookAtNext(): void {
    const vessels = this.lab.items
      .filter(
        (item) =>
          item.vessel ??
          (item.apparatus.markAt !== undefined || (item.role === 'fixed' && item.canBeLookedAt)),
      )
      .sort((a, b) => a.home - b.home);
    const next = vessels[(vessels.findIndex((item) => item === this.lab.looking) + 1) % vessels.length];
    this.send({ type: 'look', item: next.id });
  }

  /** Plays the worked solution of the present step, and then hands the bench back as it was. */
  showMe(): void {
    const { index } = this.attempt.judge;
    this.attempt.apply({ type: 'show-me' });
    const player = new Demonstration(this.lesson);
    player.run(index);
    this.show = { kind: 'show-me', player, lastStep: index, lingered: 0 };
  }

  /** Plays the whole worked solution, over and over. */
  loopDemo(): void {
    const player = new Demonstration(this.lesson);
    player.attempt.investigation?.listen(meetLesson);
    this.show = { kind: 'demo', player, lastStep: Infinity, lingered: 0 };
  }

  watchAgain(): void {
    this.show = {
      kind: 'replay',
      player: new Replay(recordingOf(this.attempt)),
      lastStep: Infinity,
      lingered: 0,
    };
  }

  step(): void {
    if (this.show) return this.stepShow(this.show);
    const { judge } = this.attempt;
    if (judge.index > this.stepSeen && this.lab.looking && !judge.step?.question && !this.lab.hand?.target) {
      this.send({ type: 'look', item: null });
    }
    // A new instruction may be to put a flame out, so the learner gets the time to read it.
    if (judge.index > this.stepSeen && this.lab.items.some((item) => safeSettings(item)))
      this.clock.speed = 1;
    this.stepSeen = judge.index;
    // Molecules never keep still, so they are left alone when they are only jiggling.
    const jiggling = this.lab.matter?.kind === 'molecules';
    this.idleSteps = jiggling || this.lab.revision === this.revisionSeen ? this.idleSteps + 1 : 0;
    this.revisionSeen = this.lab.revision;
    if (this.idleSteps < (jiggling ? 5 : 1) * LONGEST_IDLE) this.attempt.step();
  }

  private stepShow(show: Show): void {
    const { player } = show;
    if (!player.done && player.attempt.judge.index <= show.lastStep) return player.step();
    player.attempt.step();
    if (++show.lingered < LINGER) return;
    if (show.kind === 'demo') this.loopDemo();
    else this.show = null;
  }
}
