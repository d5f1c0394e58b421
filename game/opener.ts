import { batch } from '@preact/signals';
import type { AttemptSummary } from '../events/progress.ts';
import { RATE } from '../lab/clock.ts';
import { MYSTERY_ID } from '../levels/daily/days.ts';
import { bringToRest } from '../levels/recording/checkpoint.ts';
import type { Lesson } from '../levels/schema/lesson.ts';
import { MAX_SEED, PUZZLE_ID } from '../levels/puzzle.ts';
import { savedBench } from '../levels/saved-bench.ts';
import type { AppParts } from './app-parts.ts';
import { lacksFullLabFor } from './full-lab.ts';
import { fetchPlace } from './fetch-place.ts';
import { lessonIndex } from './lesson-files.ts';
import { closeSheet } from './map/sheet.ts';
import { resume } from './storage/resume.ts';
import { assignedAssists } from './storage/settings.ts';
import { t } from '../text/text.ts';

/** Steps after which a free bench carries on in a new recording, well short of a recording's limit. */
const LONGEST_BENCH = 2 * 3600 * RATE;

/** s of a demo that its address may skip, with `from`. */
const LONGEST_SKIP = 300;

/** Opens what the address names, from where the learner left it. */
export class Opener {
  private opening = new AbortController();
  private search = '';

  constructor(private readonly app: AppParts) {}

  /** Resolves once all that the first screen needs has been fetched. */
  start(): Promise<void> {
    addEventListener('popstate', () => {
      if (location.search === this.search) return closeSheet();
      this.app.notice.value = null;
      void this.followAddress();
    });
    return this.followAddress();
  }

  /** Notes in this page's history which attempt is open, so that a reload comes back to the same one. */
  remember(): void {
    const { journal, play } = this.app;
    const recorder = play.peek()?.recorder;
    if (recorder && journal.learner.peek())
      history.replaceState({ attempt: recorder.shown, next: recorder.id }, '');
  }

  /** The attempt that the page's history names, if it can be carried on. */
  private chosen(id: string): AttemptSummary | undefined {
    const { attempt, next } = (history.state ?? {}) as { attempt?: string; next?: string };
    const all = this.app.journal.resumable.value.filter(({ lesson }) => lesson === id);
    return all.find((each) => each.attempt === next) ?? all.find((each) => each.attempt === attempt);
  }

  /** The attempts that wait at a lesson. The one in which most has been done comes first, since clocks may be wrong. */
  private waiting(id: string, seed: number | undefined): AttemptSummary[] {
    const { unfinished, kept } = this.app.journal;
    // The host has yet to hear of an attempt that was just made here.
    const actsOf = ({ attempt }: AttemptSummary): number =>
      kept.value.get(attempt) ?? Number.MAX_SAFE_INTEGER;
    return unfinished.value
      .filter((each) => each.lesson === id && each.seed === seed)
      .sort((a, b) => actsOf(b) - actsOf(a));
  }

  /** Back and Forward lead anywhere but to the address that was last noted. */
  noteAddress(): void {
    this.search = location.search;
  }

  async followAddress(afresh = false): Promise<void> {
    this.noteAddress();
    const query = new URLSearchParams(location.search);
    const id = query.get('lesson');
    this.close();
    const chosen = id === null ? undefined : this.chosen(id);
    const seed = this.app.course ? undefined : (chosen?.seed ?? this.seedFor(id, query.get('seed')));
    this.app.dialog.value = null;
    if (id === null && lessonIndex.peek() && !lacksFullLabFor(null)) return this.app.open(null, undefined);
    const { signal } = this.opening;
    this.showWaiting();
    const { lesson, trouble } = await fetchPlace(this.app.itinerary, id, seed);
    if (signal.aborted) return;
    const waiting = id === null ? [] : this.waiting(id, seed);
    const own = chosen ?? waiting.at(0);
    // An unfinished attempt has its own copy of the lesson.
    if (trouble && (lesson || !own || afresh)) this.app.notice.value = trouble;
    if (id === null) return this.app.open(null, undefined);
    assignedAssists.value = this.app.itinerary.assignmentFor(id)?.assists ?? {};
    if (query.has('demo') && lesson && (lesson.investigation ?? lesson.solution.length > 0)) {
      this.app.open(lesson, seed);
      const session = this.app.play.value?.session;
      session?.loopDemo();
      const skipped = Math.min(Number(query.get('from')), LONGEST_SKIP) * RATE;
      for (let step = 0; step < skipped; step++) session?.step();
      return;
    }
    const elsewhere = lesson && !afresh ? this.app.course?.resume(lesson, own !== undefined) : null;
    if (waiting.length > 1 && !chosen && !afresh) this.app.notice.value = t('roaming.twoTries');
    if (own && !elsewhere && !afresh) return void this.carryOn(own, lesson ?? null, seed);
    if (own) void this.app.journal.giveUp(own.attempt);
    if (elsewhere) bringToRest(elsewhere);
    this.app.open(lesson ?? null, seed, elsewhere ? { attempt: elsewhere } : undefined);
  }

  /** `lesson` is as it is now, for if the attempt cannot be carried on. */
  private async carryOn(own: AttemptSummary, lesson: Lesson | null, seed: number | undefined): Promise<void> {
    const { journal } = this.app;
    const id = own.attempt;
    const { signal } = this.opening;
    const onProgress = (share: number): void => void (signal.aborted || (this.app.resuming.value = share));
    const isCopy = !journal.isThisDevice(own.device);
    if (isCopy) await this.fetchCopy(id, onProgress, signal);
    if (signal.aborted) return;
    if (isCopy && !journal.disk.drafted.peek().has(id)) this.app.notice.value = t('roaming.notFetched');
    const resumed = await resume(journal, id, { signal, onProgress }, { isCopy, named: own }).catch(() => {
      if (!signal.aborted) this.app.notice.value = t('keeping.unreadable');
      return null;
    });
    if (signal.aborted) return;
    if (!resumed) return this.app.open(lesson, seed);
    const { attempt } = resumed;
    if (attempt.lesson.steps.length > 0 || attempt.tick < LONGEST_BENCH)
      return this.app.open(attempt.lesson, seed, resumed);
    void this.app.journal.giveUp(id);
    this.app.open(savedBench(attempt.lesson, attempt.lab, attempt.lesson), seed);
  }

  /** A copy that is here already is good enough, unless the host is known to have a later one. */
  private async fetchCopy(
    id: string,
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { journal, classroom } = this.app;
    const here = await journal.disk.takeDraft(id);
    const isStale = (journal.kept.peek().get(id) ?? 0) > (here?.draft.acts ?? 0);
    if (here && !(isStale && classroom.reachable.peek())) return;
    // Any progress brings up the card with the way back to the map, which a slow link needs from the start.
    onProgress(Number.EPSILON);
    await classroom.fetchAttempt(id, (share) => share > 0 && onProgress(share), signal);
  }

  private showWaiting(): void {
    batch(() => {
      this.app.resuming.value = 0;
      this.app.play.value = null;
    });
  }

  private seedFor(id: string | null, text: string | null): number | undefined {
    if (id === MYSTERY_ID) return this.app.itinerary.mystery();
    if (id !== PUZZLE_ID) return undefined;
    const seed = Number(text);
    if (Number.isInteger(seed) && seed >= 1 && seed <= MAX_SEED) return seed;
    if (text !== null) this.app.notice.value = t('notice.badSeed', { max: MAX_SEED });
    return this.app.itinerary.puzzle();
  }

  close(): void {
    this.opening.abort();
    this.opening = new AbortController();
    this.app.play.peek()?.recorder.close();
  }

  /** Takes up the open lesson from where another tab has brought it. */
  async catchUp(): Promise<void> {
    const play = this.app.play.peek();
    await this.app.journal.refresh();
    if (!play || play !== this.app.play.peek()) return;
    if (this.waiting(play.session.lesson.id, play.session.seed).length > 0) void this.followAddress();
    else this.app.go(null);
    this.app.notice.value = t('keeping.otherTab');
  }
}
