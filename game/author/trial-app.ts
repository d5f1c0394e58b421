import { type Lesson, readLesson } from '../../levels/schema/lesson.ts';
import { savedBench } from '../../levels/saved-bench.ts';
import { App } from '../app.ts';
import { translateData } from '../lesson-files.ts';
import { benchId } from '../storage/saved-bench.ts';
import { download } from '../../ui/download.ts';
import { CLASS_QUERY, isFrom, type ToEditor, type ToGame, TRIAL_QUERY } from './messages.ts';

export const isTrial = parent !== window && new URLSearchParams(location.search).has(TRIAL_QUERY);

const tell = (message: ToEditor): void => parent.postMessage(message, location.origin);

/** The game in a frame of the teacher's pages, to try an experiment or to demonstrate. It plays one lesson, with no journal open and no recorder writing. */
export class TrialApp extends App {
  override async start(): Promise<void> {
    const data = await new Promise((resolve) => {
      addEventListener('message', (event: MessageEvent<ToGame | null>) => {
        if (isFrom(event, parent) && event.data?.type === 'play') resolve(event.data.lesson);
      });
      tell({ type: 'ready' });
    });
    addEventListener('keydown', (event) => event.key === 'Escape' && this.stopForce(event), {
      capture: true,
    });
    const lesson = readLesson(data);
    await translateData(lesson);
    this.open(lesson, undefined);
    const classId = new URLSearchParams(location.search).get(CLASS_QUERY);
    if (classId) (await import('../live/demonstrating.tsx')).demonstrate(this, classId);
    let step = 0;
    const stop = this.hud.subscribe((hud) => {
      const attempt = this.play.peek()?.session.attempt;
      if (!hud || !attempt) return;
      if (attempt.judge.index !== step) tell({ type: 'step', step: (step = attempt.judge.index) });
      if (!attempt.judge.solved) return;
      stop();
      tell({ type: 'solved', commands: attempt.tape.commands, ticks: attempt.tick });
    });
  }

  override open(lesson: Lesson | null, seed: number | undefined): void {
    super.open(lesson, seed);
    this.play.peek()?.recorder.close();
  }

  /** As a file, since the browser's saved bench is a learner's. */
  override saveBench(): void {
    const session = this.play.peek()?.session;
    if (!session) return;
    const { title, summary } = session.lesson;
    const bench = savedBench(session.lesson, session.lab, { id: benchId(1), title, summary });
    download(`${bench.id}.json`, 'application/json', JSON.stringify(bench));
  }

  /** Always the draft, though a built-in lesson may have its id. */
  override restart(): void {
    this.dialog.value = null;
    this.open(this.play.peek()?.session.lesson ?? null, undefined);
  }

  override goOn(): Promise<void> {
    return Promise.resolve(this.go());
  }

  /** There is no map to go back to. */
  override go(): void {
    tell({ type: 'leave' });
  }
}
