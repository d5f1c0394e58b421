import { batch, effect } from '@preact/signals';
import type { Attempt, Outcome } from '../levels/attempt.ts';
import type { Lesson } from '../levels/schema/lesson.ts';
import { savedBench } from '../levels/saved-bench.ts';
import { addressOf } from './address.ts';
import { AppState } from './app-state.ts';
import { Devices } from './feel/devices.ts';
import { Controls } from './input/controls.ts';
import { Classroom } from './learner/classroom.ts';
import { Itinerary } from './learner/itinerary.ts';
import { Learners } from './learner/learners.ts';
import { Library } from './learner/library.ts';
import { followLinks, startLearners } from './learner/start.ts';
import { fetchIndex } from './lesson-files.ts';
import type { Course } from './lms/course.ts';
import { Opener } from './opener.ts';
import { Session } from './play/session.ts';
import { Journal } from './storage/journal.ts';
import type { Resumed } from './storage/resume.ts';
import { benchId, benchTitle, freeBenchPlace, loadBenches, storeBench } from './storage/saved-bench.ts';
import { AttemptRecorder } from './storage/recorder.ts';
import { assignedAssists } from './storage/settings.ts';
import { builtInOnShow, t, words } from '../text/text.ts';
import { fetchedLesson } from './lesson-files.ts';
import { download } from '../ui/download.ts';

export type { Play } from './app-state.ts';

const EXPLAINED = [
  'no-room',
  'already-full',
  'not-standing',
  'stoppered',
  'does-not-fit',
  'already-joined',
  'not-lit',
  'not-safe-to-leave',
  'under-something',
  'must-be-empty',
  'nothing-to-note',
] as const;

/** The game's parts, and the lesson that is open. */
export class App extends AppState {
  readonly devices = new Devices();
  readonly journal = new Journal();
  readonly learners = new Learners();
  readonly classroom = new Classroom(this.journal, this.learners);
  readonly library = new Library(() => this.classroom.inbox.value?.assignments ?? []);
  readonly itinerary: Itinerary;
  private readonly opener = new Opener(this);

  /** With a `course`, the game is a package in a school's platform, which says who is playing and what. */
  constructor(readonly course: Course | null = null) {
    super();
    this.itinerary = new Itinerary(this.library, this.journal, course);
  }

  async start(): Promise<void> {
    await startLearners(this);
    effect(() => {
      const lesson = this.play.value?.session.lesson;
      builtInOnShow.value = lesson && fetchedLesson(lesson.id) ? lesson : null;
    });
    effect(() => {
      const lesson = this.play.value?.session.lesson;
      document.title = lesson ? t('app.title', { page: words(lesson.title) }) : t('app.name');
    });
    // Ahead of every other use of the key, in a dialog or a text box too.
    addEventListener('keydown', (event) => event.key === 'Escape' && this.stopForce(event), {
      capture: true,
    });
    await this.opener.start();
    followLinks(this);
    void this.devices.resume();
  }

  /** Saves the open bench. If the learner has saved one before, they are asked which place to use. */
  saveBench(): void {
    const learner = this.journal.learner.peek();
    if (freeBenchPlace(learner) === 1 && loadBenches(learner).length === 0) this.saveBenchAt(1);
    else this.dialog.value = 'save-bench';
  }

  saveBenchAt(place: number): void {
    const session = this.play.value?.session;
    if (!session) return;
    const title = benchTitle(place);
    const lesson = savedBench(session.lesson, session.lab, {
      id: benchId(place),
      title,
      summary: t('stock.aboutMyBench'),
    });
    this.dialog.value = null;
    if (!storeBench(this.journal.learner.peek(), place, lesson)) {
      this.notice.value = t('stock.savedAsFile');
      return download(`${lesson.id}.json`, 'application/json', JSON.stringify(lesson));
    }
    // From the map, it must open as it has just been saved.
    this.giveUpBench(place);
    this.notice.value = t('stock.saved', { name: title });
  }

  /** Deletes a saved bench, and gives up whatever was left unfinished on it. */
  deleteBench(place: number): void {
    storeBench(this.journal.learner.peek(), place, null);
    this.giveUpBench(place);
  }

  private giveUpBench(place: number): void {
    this.itinerary.reloadBenches();
    const open = this.play.peek()?.recorder.shown;
    for (const { attempt, lesson } of this.journal.resumable.peek())
      if (lesson === benchId(place) && attempt !== open) void this.journal.giveUp(attempt);
    this.classroom.sendAll();
  }

  /** Opens a lesson, or with null the map. `attempt` picks the one to carry on, where there are several. */
  go(id: string | null, attempt?: string): void {
    history.pushState(attempt ? { attempt } : null, '', addressOf(id));
    this.notice.value = null;
    void this.opener.followAddress();
  }

  /** Opens an attempt that was begun elsewhere, under its lesson's address. */
  goTo(attempt: Attempt): void {
    history.pushState(null, '', addressOf(attempt.lesson.id));
    this.opener.noteAddress();
    this.open(attempt.lesson, undefined, { attempt });
  }

  /** Goes on from a finished lesson to whatever follows it. */
  async goOn(finished: Lesson): Promise<void> {
    const play = this.play.peek();
    const known = await fetchIndex();
    if (play === this.play.peek()) this.go(known ? this.itinerary.after(finished) : null);
  }

  /** Starts afresh, with the lesson as it is now. A free bench is only cleared, so that Undo can bring it back. */
  restart(): void {
    const play = this.play.value;
    if (!play) return;
    if (play.watch) return play.watch.restart();
    const { lesson, seed } = play.session;
    this.dialog.value = null;
    if (lesson.steps.length === 0) {
      play.controls.rest();
      play.session.send({ type: 'restart' });
      this.notice.value = t('stock.restarted');
      return;
    }
    play.recorder.close(true);
    this.open(this.itinerary.find(lesson.id, seed) ?? lesson, seed);
    const again = this.play.peek();
    if (again) again.controls.tipper.fine = play.controls.tipper.fine;
  }

  /** For an attempt that is taking too long to set out again. */
  startAfresh(): void {
    void this.opener.followAddress(true);
  }

  /** `begun` is an attempt to carry on with; if it is this device's own, so does its recording. */
  open(lesson: Lesson | null, seed: number | undefined, begun?: Resumed | { attempt: Attempt }): void {
    this.opener.close();
    const session = lesson && new Session(lesson, seed, begun?.attempt);
    const controls = session && new Controls(session);
    if (controls && begun && 'fine' in begun) controls.tipper.fine = begun.fine;
    let assignment = lesson ? this.itinerary.assignmentFor(lesson.id)?.id : undefined;
    batch(() => {
      if (!lesson) assignedAssists.value = {};
      this.hud.value = this.resuming.value = null;
      this.tags.value = [];
      this.panel.value = this.matter.value = null;
      this.axes.value = lesson?.graph ?? null;
      this.play.value = session &&
        controls && {
          session,
          controls,
          recorder: new AttemptRecorder(this.journal, session.attempt, {
            seed,
            fine: () => controls.tipper.fine,
            resumed: begun && 'id' in begun ? begun : undefined,
            assignment: () => (assignment ??= this.itinerary.assignmentFor(session.lesson.id)?.id),
            onOvertaken: () => void this.opener.catchUp(),
          }),
        };
    });
    this.opener.remember();
  }

  protected stopForce(event: Event): void {
    const { devices } = this;
    if (devices.link.value === 'replaced') devices.send({ type: 'stop', stopped: true });
    if (!devices.summary.value.any || devices.stopped.value) return;
    devices.stop();
    event.preventDefault();
    event.stopPropagation();
  }

  /** Tells the learner why a command fell short, where that is not plain to see. */
  explain(outcome: Outcome | 'only-some'): void {
    if (outcome === 'only-some') this.notice.value = t('stock.onlySome');
    const explained = EXPLAINED.find((known) => known === outcome);
    if (explained) this.notice.value = t(`notice.${explained}`);
  }
}
