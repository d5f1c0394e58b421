import { batch, effect, signal } from '@preact/signals';
import { nextPuzzle } from '../events/progress.ts';
import { RATE } from '../lab/clock.ts';
import type { Notebook } from '../lab/notebook.ts';
import type { Attempt, Outcome } from '../levels/attempt.ts';
import { freeBenchLesson } from '../levels/catalogue.ts';
import { bringToRest } from '../levels/checkpoint.ts';
import type { Lesson } from '../levels/lesson.ts';
import { colourPuzzle, MAX_SEED, PUZZLE_ID } from '../levels/puzzle.ts';
import { savedBench } from '../levels/saved-bench.ts';
import { Devices } from './feel/devices.ts';
import type { Gauge } from './feel/feel.ts';
import type { Cursor } from './feel/sensing.ts';
import { Controls, type Device } from './input/controls.ts';
import { Classroom } from './learner/classroom.ts';
import { Learners } from './learner/learners.ts';
import { type Assigned, Library } from './learner/library.ts';
import { followLinks, startLearners } from './learner/start.ts';
import type { Course } from './lms/course.ts';
import type { Hud, Tag } from './play/hud.ts';
import type { MatterHud } from './play/matter-hud.ts';
import type { Panel } from './play/panel.ts';
import { Session } from './play/session.ts';
import { Journal } from './storage/journal.ts';
import { resume, type Resumed } from './storage/resume.ts';
import { storeBench } from './storage/saved-bench.ts';
import { Scribe } from './storage/scribe.ts';
import { assignedAssists, type Settings } from './storage/settings.ts';
import { t, words } from './text/text.ts';
import { download } from './ui/download.ts';
import type { Rect } from './view/camera-rig.ts';

const EXPLAINED = [
  'no-room',
  'already-full',
  'not-standing',
  'stoppered',
  'does-not-fit',
  'nothing-to-note',
] as const;

/** Steps after which a free bench carries on in a new recording, well short of a recording's limit. */
const LONGEST_BENCH = 2 * 3600 * RATE;

export interface Play {
  session: Session;
  controls: Controls;
  scribe: Scribe;
}

/** Where the learner is, and what the panels and the scenes tell each other. */
export class App {
  /** Null on the map. */
  readonly play = signal<Play | null>(null);
  readonly hud = signal<Hud | null>(null);
  readonly tags = signal<Tag[]>([]);
  readonly cursors = signal<Cursor[]>([]);
  readonly gauge = signal<Gauge | null>(null);
  readonly panel = signal<Panel | null>(null);
  readonly matter = signal<MatterHud | null>(null);
  readonly entries = signal<Pick<Notebook, 'log' | 'notes'>>({ log: [], notes: [] });
  /** Of the graph on the bench; null while there is none. */
  readonly axes = signal<Lesson['graph'] | null>(null);
  readonly savedBench = signal<Lesson | null>(null);
  readonly devices = new Devices();
  readonly fine = signal(false);
  readonly device = signal<Device>('pointer');
  readonly notice = signal<string | null>(null);
  readonly dialog = signal<
    | 'settings'
    | 'help'
    | 'attempts'
    | 'devices'
    | 'notebook'
    | 'inspector'
    | 'reagents'
    | 'who'
    | 'claim'
    | 'carry'
    | 'linked'
    | 'transfer'
    | null
  >(null);
  /** From 0 to 1 while an unfinished attempt is being set out again. */
  readonly resuming = signal<number | null>(null);
  /** What came in the address: a card's code, or someone's settings. */
  readonly linked = signal<{ code?: string; settings?: Partial<Settings> }>({});
  /** The part of the screen that the panels leave for the bench. */
  readonly stage = signal<Rect | null>(null);
  /** The middle of each stop on the map, and how many of them the liquid has reached. */
  readonly trail = signal<{ stops: { x: number; y: number }[]; reached: number }>({ stops: [], reached: 0 });
  readonly journal = new Journal();
  readonly learners = new Learners();
  readonly classroom = new Classroom(this.journal, this.learners);
  readonly library = new Library(() => this.classroom.inbox.value?.assignments ?? []);
  readonly freeBench = freeBenchLesson();
  private opening = new AbortController();
  private search = '';

  /** With a `course`, the game is a package in a school's platform, which says who is playing and what. */
  constructor(readonly course: Course | null = null) {}

  get lessons(): Lesson[] {
    const all = this.library.lessons.value;
    return this.course ? this.course.lessons.flatMap((id) => all.filter((lesson) => lesson.id === id)) : all;
  }

  async start(): Promise<void> {
    await startLearners(this);
    effect(() => {
      const lesson = this.play.value?.session.lesson;
      document.title = lesson ? t('app.title', { page: words(lesson.title) }) : t('app.name');
    });
    addEventListener('popstate', () => location.search !== this.search && this.followAddress());
    // Ahead of every other use of the key, in a dialog or a text box too.
    addEventListener('keydown', (event) => event.key === 'Escape' && this.stopForce(event), {
      capture: true,
    });
    this.followAddress();
    followLinks(this);
    void this.devices.resume();
  }

  /** The lessons, then the next puzzle, then the free bench. */
  stops(): Lesson[] {
    if (this.course) return this.lessons;
    return [...this.lessons, colourPuzzle(nextPuzzle(this.journal.progress.value)), ...this.benches()];
  }

  assignmentFor(lesson: string): Assigned | undefined {
    return this.library.assigned.value.find((assigned) => assigned.lesson === lesson);
  }

  /** Where to go on finishing a lesson: the next assignment, or else the next stop; with null, the map. */
  after({ id }: Lesson): string | null {
    const { stars } = this.journal.progress.value;
    const due = this.library.assigned.value.find(({ playable, lesson }) => playable && !stars.has(lesson));
    if (due) return due.lesson;
    if (id === PUZZLE_ID) return id;
    const at = this.lessons.findIndex((lesson) => lesson.id === id);
    return at < 0 ? null : (this.lessons.at(at + 1)?.id ?? (this.course ? null : PUZZLE_ID));
  }

  saveBench(): void {
    const session = this.play.value?.session;
    if (!session) return;
    const lesson = savedBench(session.lesson, session.lab, {
      title: t('stock.myBench'),
      summary: t('stock.aboutMyBench'),
    });
    this.savedBench.value = lesson;
    // The map's "My bench" must open as it has just been saved.
    const older = session.lesson.id === lesson.id ? undefined : this.unfinished(lesson.id, undefined);
    if (older) void this.journal.giveUp(older);
    if (storeBench(this.journal.learner.peek(), lesson)) this.notice.value = t('notice.saved');
    else download(`${lesson.id}.json`, 'application/json', JSON.stringify(lesson));
  }

  /** Opens a lesson, or with null the map. */
  go(id: string | null): void {
    history.pushState(null, '', addressOf(id));
    this.notice.value = null;
    this.followAddress();
  }

  /** Starts afresh, with the lesson as it is now. */
  restart(): void {
    const play = this.play.value;
    if (!play) return;
    const { lesson, seed } = play.session;
    play.scribe.close(true);
    this.dialog.value = null;
    this.open(this.find(lesson.id, seed) ?? lesson, seed);
  }

  /** For an attempt that is taking too long to set out again. */
  startAfresh(): void {
    this.followAddress(true);
  }

  private benches(): Lesson[] {
    return this.course ? [] : [this.freeBench, ...(this.savedBench.value ? [this.savedBench.value] : [])];
  }

  private find(id: string, seed: number | undefined): Lesson | undefined {
    if (seed) return colourPuzzle(seed);
    return (
      this.assignmentFor(id)?.playable ?? [...this.benches(), ...this.lessons].find((each) => each.id === id)
    );
  }

  private unfinished(id: string, seed: number | undefined): string | undefined {
    return this.journal.unfinished.value.find((each) => each.lesson === id && each.seed === seed)?.attempt;
  }

  private followAddress(afresh = false): void {
    this.search = location.search;
    const query = new URLSearchParams(location.search);
    const id = query.get('lesson');
    const seed = id === PUZZLE_ID && !this.course ? this.seedFrom(query.get('seed')) : undefined;
    this.close();
    this.dialog.value = null;
    if (id === null) return this.open(null, undefined);
    const lesson = this.find(id, seed);
    assignedAssists.value = this.assignmentFor(id)?.assists ?? {};
    if (query.has('demo') && lesson?.solution.length) {
      this.open(lesson, seed);
      return this.play.value?.session.loopDemo();
    }
    const own = this.unfinished(id, seed);
    const elsewhere = lesson && !afresh ? this.course?.resume(lesson, own !== undefined) : null;
    if (own && !elsewhere && !afresh) return void this.carryOn(own, lesson ?? null, seed);
    if (own) void this.journal.giveUp(own);
    if (elsewhere) bringToRest(elsewhere);
    if (!lesson) this.notice.value = t('notice.noSuchLesson', { id: id.slice(0, 60) });
    this.open(lesson ?? null, seed, elsewhere ? { attempt: elsewhere } : undefined);
  }

  /** `lesson` is as it is now, for if the attempt cannot be carried on. */
  private async carryOn(id: string, lesson: Lesson | null, seed: number | undefined): Promise<void> {
    const { signal } = this.opening;
    batch(() => {
      this.resuming.value = 0;
      this.play.value = null;
    });
    const onProgress = (share: number): void => void (signal.aborted || (this.resuming.value = share));
    const resumed = await resume(this.journal, id, { signal, onProgress }).catch(() => {
      if (!signal.aborted) this.notice.value = t('keeping.unreadable');
      return null;
    });
    if (signal.aborted) return;
    if (!resumed) return this.open(lesson, seed);
    const { attempt } = resumed;
    if (attempt.lesson.steps.length > 0 || attempt.tick < LONGEST_BENCH)
      return this.open(attempt.lesson, seed, resumed);
    void this.journal.giveUp(id);
    this.open(
      {
        ...savedBench(attempt.lesson, attempt.lab, {
          title: attempt.lesson.title,
          summary: attempt.lesson.summary,
        }),
        id: attempt.lesson.id,
      },
      seed,
    );
  }

  private seedFrom(text: string | null): number {
    const seed = Number(text);
    if (Number.isInteger(seed) && seed >= 1 && seed <= MAX_SEED) return seed;
    if (text !== null) this.notice.value = t('notice.badSeed', { max: MAX_SEED });
    return nextPuzzle(this.journal.progress.value);
  }

  private close(): void {
    this.opening.abort();
    this.opening = new AbortController();
    this.play.peek()?.scribe.close();
  }

  /** `begun` is an attempt to carry on with; if it is this device's own, so does its recording. */
  protected open(
    lesson: Lesson | null,
    seed: number | undefined,
    begun?: Resumed | { attempt: Attempt },
  ): void {
    this.close();
    const session = lesson && new Session(lesson, seed, (outcome) => this.explain(outcome), begun?.attempt);
    let assignment = lesson ? this.assignmentFor(lesson.id)?.id : undefined;
    batch(() => {
      if (!lesson) assignedAssists.value = {};
      this.hud.value = this.resuming.value = null;
      this.tags.value = [];
      this.panel.value = this.matter.value = null;
      this.axes.value = lesson?.graph ?? null;
      this.play.value = session && {
        session,
        controls: new Controls(session),
        scribe: new Scribe(this.journal, session.attempt, {
          seed,
          resumed: begun && 'id' in begun ? begun : undefined,
          assignment: () => (assignment ??= this.assignmentFor(session.lesson.id)?.id),
          onOvertaken: () => void this.catchUp(),
        }),
      };
    });
  }

  /** Takes up the open lesson from where another tab has brought it. */
  private async catchUp(): Promise<void> {
    const play = this.play.peek();
    await this.journal.refresh();
    if (!play || play !== this.play.peek()) return;
    if (this.unfinished(play.session.lesson.id, play.session.seed)) this.followAddress();
    else this.go(null);
    this.notice.value = t('keeping.otherTab');
  }

  protected stopForce(event: Event): void {
    const { devices } = this;
    if (devices.link.value === 'replaced') devices.send({ type: 'stop', stopped: true });
    if (!devices.summary.value.any || devices.stopped.value) return;
    devices.stop();
    event.preventDefault();
    event.stopPropagation();
  }

  private explain(outcome: Outcome): void {
    const explained = EXPLAINED.find((known) => known === outcome);
    if (explained) this.notice.value = t(`notice.${explained}`);
  }
}

export function addressOf(id: string | null): string {
  const language = new URLSearchParams(location.search).get('lang');
  const query = new URLSearchParams({
    ...(id && { lesson: id }),
    ...(language && { lang: language }),
  }).toString();
  return query ? `?${query}` : location.pathname;
}
