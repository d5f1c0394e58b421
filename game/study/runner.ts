import { batch, signal } from '@preact/signals';
import type { Lesson } from '../../levels/schema/lesson.ts';
import type { PlayItem } from '../../studies/plan.ts';
import type { App } from '../app.ts';
import { t } from '../../text/text.ts';
import { admit, type Refusal } from './admit.ts';
import { Bookmark } from './bookmark.ts';
import { BenchTask } from './bench-task.ts';
import { Post } from './post.ts';
import { consentIn, hasFinished } from './progress.ts';
import type { Guide } from './guide.ts';
import { Visit } from './visit.ts';
import { deviceProfileOf } from './surroundings.ts';
import { StudyStorage } from './storage.ts';

/** The runner checks this often, in ms, whether the tablet has been left. */
const CHECK_INTERVAL_MS = 10_000;

/** Why a session is over. `number` is the enrolment's, by which the researcher can find it. */
export type Ending =
  | { why: 'stopped' }
  | { why: 'closed'; trouble: Refusal }
  | { why: 'unsettled'; number: number }
  | { why: 'withdrawn'; participant: string }
  | { why: 'refused'; participant: string; number: number };

export type Stage =
  | { at: 'code'; code?: string; resuming?: boolean }
  /** `entered` if the code has just been given, and not remembered by the tablet. */
  | { at: 'back'; code: string; entered?: boolean }
  | { at: 'session' }
  /** What a lesson ends by saying. */
  | { at: 'learned'; lesson: Lesson; reply?: string }
  | { at: 'over'; ending: Ending };

type GuideMaker = (runner: StudyRunner) => Guide;

/** Runs a participant's session: from their code, through each item of the plan, to its end. */
export class StudyRunner {
  readonly storage = new StudyStorage();
  readonly post = new Post(this.storage, {
    present: () => this.visit.peek()?.participant.id,
    onHalted: ({ id, number }, why) => {
      if (this.visit.peek()?.participant.id !== id) return;
      this.end(why === 'declined' ? { why: 'closed', trouble: why } : { why, participant: id, number });
    },
  });
  readonly stage = signal<Stage | null>(null);
  readonly visit = signal<Visit | null>(null);
  readonly task = signal<BenchTask | null>(null);
  private readonly bookmark = new Bookmark();
  /** The traces of a task that has ended are still coming in. */
  private closing: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly app: App,
    private readonly guideFor: GuideMaker,
  ) {}

  static async start(app: App, guideFor: GuideMaker): Promise<StudyRunner> {
    const runner = new StudyRunner(app, guideFor);
    await runner.storage.refresh();
    runner.post.scheduler.start();
    runner.listen();
    return runner;
  }

  /** With a code, it is tried at once. */
  askForCode(code?: string): void {
    this.show({ at: 'code', code });
  }

  /**
   * Offers to carry on a session. It never opens unasked: the participant says that it is theirs or, after a while,
   * gives its code.
   */
  offerToResume(): void {
    const held = this.storage.participants.get(this.bookmark.participant ?? '');
    const { dialog, play, resuming } = this.app;
    // Whoever has come by a card's link, or a lesson's, has not come for the study.
    if (!held || held.withdrawing || dialog.peek() || play.peek() || resuming.peek() !== null) return;
    this.show(this.bookmark.stale ? { at: 'code', resuming: true } : { at: 'back', code: held.code }, true);
  }

  async open(code: string): Promise<Refusal | null> {
    const { storage, post, app } = this;
    const asking = this.stage.peek();
    await this.closing;
    const admitted = await admit(code, storage);
    if (typeof admitted === 'string') return admitted;
    if (this.stage.peek() !== asking) return null;
    if ('unsettled' in admitted) {
      this.end({ why: 'unsettled', number: admitted.unsettled });
      return null;
    }
    const { participant, study } = admitted;
    // A child who was handed another's code would otherwise carry on as them, and never be asked for consent.
    const isExpected = asking?.at === 'back' || this.bookmark.participant === participant.id;
    if (!isExpected && consentIn(participant.records) && !hasFinished(participant.records)) {
      this.show({ at: 'back', code, entered: true });
      return null;
    }
    const surroundings = (): ReturnType<typeof deviceProfileOf> => deviceProfileOf(app.devices);
    const visit: Visit = new Visit(
      participant,
      study,
      storage.placeOf(participant),
      surroundings,
      (change) => {
        if (change.records?.length) post.soon(participant.id);
        void storage.write(participant, change).then((held) => {
          if (!held && this.visit.peek() === visit) this.leave(t('study.trouble.otherTab'), true);
        });
      },
    );
    this.bookmark.set(participant.id);
    batch(() => ([this.visit.value, this.stage.value] = [visit, { at: 'session' }]));
    return null;
  }

  decline(guardian: boolean): void {
    const visit = this.visit.peek();
    if (!visit) return;
    const { id, number } = visit.participant;
    visit.decide({ guardian, child: guardian ? false : null, traces: false });
    this.post.sendRefusal(id);
    this.end({ why: 'refused', participant: id, number });
  }

  begin(item: PlayItem, lesson: Lesson): void {
    const visit = this.visit.peek();
    if (!visit) return;
    this.endTask();
    this.app.dialog.value = this.app.notice.value = null;
    this.task.value = new BenchTask(this.app, visit, item, lesson, {
      crowded: () => this.storage.crowded,
      onRestart: () => this.begin(item, lesson),
      onSolved: () => {
        const { feedback } = this.app.hud.peek() ?? {};
        if (item.task.lesson && lesson.learned)
          this.stage.value = { at: 'learned', lesson, reply: feedback?.good ? feedback.text : undefined };
        this.finishTask(false);
      },
    });
  }

  finishTask(skipped: boolean): void {
    batch(() => {
      this.task.peek()?.record(skipped);
      this.endTask();
    });
  }

  /** Stops the session. The participant may carry on another time, with their code. */
  stop(): void {
    this.visit.peek()?.log({ type: 'mark', what: 'stopped' });
    this.end({ why: 'stopped' });
  }

  withdraw(): void {
    const visit = this.visit.peek();
    if (!visit) return;
    const { participant } = visit;
    visit.close();
    void this.storage.erase(participant, {
      ...participant,
      study: null,
      lessons: [],
      records: [],
      withdrawing: true,
    });
    this.post.soon(participant.id);
    this.post.scheduler.now();
    this.end({ why: 'withdrawn', participant: participant.id });
  }

  end(ending: Ending): void {
    this.show({ at: 'over', ending });
  }

  /** Leaves the study for the ordinary game. */
  leave(notice: string | null = null, keepBookmark = false): void {
    batch(() => {
      this.endVisit(keepBookmark);
      this.app.guide.value = this.stage.value = null;
      this.app.notice.value = notice;
    });
    if (!this.app.play.peek()) document.title = t('app.name');
  }

  private show(stage: Stage, keepBookmark = false): void {
    const { app } = this;
    batch(() => {
      this.endVisit(keepBookmark);
      if (app.play.peek() ?? app.resuming.peek() !== null) app.go(null);
      app.dialog.value = app.notice.value = null;
      this.stage.value = stage;
      app.guide.value ??= this.guideFor(this);
    });
  }

  private endTask(): void {
    const task = this.task.peek();
    this.task.value = null;
    if (task) this.closing = Promise.all([this.closing, task.close()]);
  }

  private endVisit(keepBookmark: boolean): void {
    const visit = this.visit.peek();
    this.endTask();
    this.visit.value = null;
    void this.closing.then(() => visit?.close());
    if (keepBookmark) return;
    this.bookmark.set(null);
    // Nothing is kept of someone who has not decided.
    if (visit?.participant.records.length === 0) void this.storage.erase(visit.participant);
  }

  private listen(): void {
    const { app, bookmark } = this;
    const lockIfLeft = (): void => {
      if (this.stage.peek()?.at === 'code' || !this.stage.peek() || !bookmark.stale) return;
      this.show({ at: 'code', resuming: true }, true);
    };
    setInterval(lockIfLeft, CHECK_INTERVAL_MS);
    document.addEventListener('visibilitychange', lockIfLeft);
    const touch = (): void => void (this.visit.peek() && !bookmark.stale ? bookmark.touch() : lockIfLeft());
    for (const type of ['pointerdown', 'keydown', 'click']) addEventListener(type, touch, { capture: true });
    // A force device or a gamepad presses nothing on the page.
    app.hud.subscribe(touch);
    // The browser's Back, or another child's card, has taken the tablet elsewhere.
    app.play.subscribe(() =>
      queueMicrotask(() => {
        if (this.stage.peek() && app.play.peek() !== (this.task.peek()?.play ?? null)) this.leave();
      }),
    );
    let learner = app.learners.present.peek();
    app.learners.present.subscribe((present) => {
      // The host signs out an earlier child who has since been discharged. That is nothing to do with the participant.
      if (present !== null && present !== learner && this.stage.peek()) this.leave();
      learner = present;
    });
  }
}
