import { signal } from '@preact/signals';
import { nextPuzzle } from '../events/progress.ts';
import type { Notebook } from '../lab/notebook.ts';
import type { Outcome } from '../levels/attempt.ts';
import { builtInLessons, freeBenchLesson } from '../levels/catalogue.ts';
import { type Lesson, readLesson } from '../levels/lesson.ts';
import { colourPuzzle, MAX_SEED, PUZZLE_ID } from '../levels/puzzle.ts';
import { savedBench } from '../levels/saved-bench.ts';
import { Devices } from './feel/devices.ts';
import type { Gauge } from './feel/feel.ts';
import type { Cursor } from './feel/sensing.ts';
import { Controls, type Device } from './input/controls.ts';
import type { Hud, Tag } from './play/hud.ts';
import type { MatterHud } from './play/matter-hud.ts';
import type { Panel } from './play/panel.ts';
import { Session } from './play/session.ts';
import { Journal } from './storage/journal.ts';
import { loadBench, storeBench } from './storage/saved-bench.ts';
import { Scribe } from './storage/scribe.ts';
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
  readonly savedBench = signal(loadBench());
  readonly devices = new Devices();
  readonly fine = signal(false);
  readonly device = signal<Device>('pointer');
  readonly notice = signal<string | null>(null);
  readonly dialog = signal<
    'settings' | 'help' | 'attempts' | 'devices' | 'notebook' | 'inspector' | 'reagents' | null
  >(null);
  /** The part of the screen that the panels leave for the bench. */
  readonly stage = signal<Rect | null>(null);
  /** The middle of each stop on the map, and how many of them the liquid has reached. */
  readonly trail = signal<{ stops: { x: number; y: number }[]; reached: number }>({ stops: [], reached: 0 });
  readonly journal = new Journal(() => this.warnOfStorage());
  readonly freeBench = freeBenchLesson();
  lessons: Lesson[] = [];
  private warned = false;

  async start(): Promise<void> {
    const [files] = await Promise.all([fetchOwnLessons(), this.journal.open()]);
    const { seed } = this.journal;
    const own = files.flatMap((data) => {
      try {
        return readLesson(data, seed);
      } catch {
        return [];
      }
    });
    const builtIn = builtInLessons(seed).filter(({ id }) => !own.some((lesson) => lesson.id === id));
    this.lessons = [...builtIn, ...own].sort((a, b) => a.order - b.order);
    addEventListener('popstate', () => this.followAddress());
    // Ahead of every other use of the key, in a dialog or a text box too.
    addEventListener('keydown', (event) => event.key === 'Escape' && this.stopForce(event), {
      capture: true,
    });
    this.followAddress();
    void this.devices.resume();
  }

  /** The lessons, then the next puzzle, then the free bench. */
  stops(): Lesson[] {
    return [...this.lessons, colourPuzzle(nextPuzzle(this.journal.progress.value)), ...this.benches()];
  }

  saveBench(): void {
    const session = this.play.value?.session;
    if (!session) return;
    const lesson = savedBench(session.lesson, session.lab, {
      title: t('stock.myBench'),
      summary: t('stock.aboutMyBench'),
    });
    this.savedBench.value = lesson;
    if (storeBench(lesson)) this.notice.value = t('notice.saved');
    else download(`${lesson.id}.json`, 'application/json', JSON.stringify(lesson));
  }

  /** Opens a lesson, or with null the map. */
  go(id: string | null): void {
    history.pushState(null, '', addressOf(id));
    this.notice.value = null;
    this.followAddress();
  }

  restart(): void {
    const session = this.play.value?.session;
    if (session) this.open(session.lesson, session.seed);
  }

  private benches(): Lesson[] {
    return [this.freeBench, ...(this.savedBench.value ? [this.savedBench.value] : [])];
  }

  private followAddress(): void {
    const query = new URLSearchParams(location.search);
    const id = query.get('lesson');
    const seed = id === PUZZLE_ID ? this.seedFrom(query.get('seed')) : undefined;
    const lesson = seed ? colourPuzzle(seed) : [...this.benches(), ...this.lessons].find((l) => l.id === id);
    if (id !== null && !lesson) this.notice.value = t('notice.noSuchLesson', { id: id.slice(0, 60) });
    this.open(lesson ?? null, seed);
    if (query.has('demo') && lesson?.solution.length) this.play.value?.session.loopDemo();
  }

  private seedFrom(text: string | null): number {
    const seed = Number(text);
    if (Number.isInteger(seed) && seed >= 1 && seed <= MAX_SEED) return seed;
    if (text !== null) this.notice.value = t('notice.badSeed', { max: MAX_SEED });
    return nextPuzzle(this.journal.progress.value);
  }

  private open(lesson: Lesson | null, seed: number | undefined): void {
    this.play.value?.scribe.write();
    document.title = lesson ? t('app.title', { page: words(lesson.title) }) : t('app.name');
    const session = lesson && new Session(lesson, seed, (outcome) => this.explain(outcome));
    this.hud.value = this.dialog.value = null;
    this.tags.value = [];
    this.panel.value = this.matter.value = null;
    this.axes.value = lesson?.graph ?? null;
    this.play.value = session && {
      session,
      controls: new Controls(session),
      scribe: new Scribe(this.journal, session.attempt, seed),
    };
  }

  private stopForce(event: Event): void {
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

  private warnOfStorage(): void {
    if (!this.warned) this.notice.value = t('notice.storage');
    this.warned = true;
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

/** A teacher's own lessons, from the host. The built-in ones do not wait long for them. */
async function fetchOwnLessons(): Promise<unknown[]> {
  try {
    const response = await fetch('lessons.json', { signal: AbortSignal.timeout(10_000) });
    const { lessons } = (await response.json()) as { lessons: unknown[] };
    return [...lessons];
  } catch {
    return [];
  }
}
