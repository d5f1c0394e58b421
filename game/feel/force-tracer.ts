import type { News, Request } from '../../haptics/link.ts';
import { ServoClock } from './servo-clock.ts';

/** ms. The servo's ring holds four seconds. */
const ASK_EVERY = 100;

/** Every tick of one sensor's servo since its last chunk. */
export interface ForceChunk {
  tool: string;
  /** ms on the clock of `performance.now()`, never going back. */
  times: Float64Array;
  /** x, y and z for each time: m from the middle of the workspace, and the N sent after every safeguard. */
  positions: Float64Array;
  forces: Float64Array;
  /** Ticks lost just after these. If the link broke, it is estimated from the time since the last. */
  dropped: number;
  /** ms by which the times can be out. */
  clockError: number;
}

interface Run {
  take: (chunk: ForceChunk) => void;
  /** When the question that was last answered was sent. */
  askedAt: number;
  /** The last time given for each tool. */
  reached: Map<string, number>;
}

/** Fetches force traces. The host records and sends only while it is asked, so a slow page builds up no queue. */
export class ForceTracer {
  private readonly waiting = new Map<number, { run: Run; at: number; done: () => void }>();
  private clock = new ServoClock();
  private lastId = 0;
  private running: { run: Run; stop: () => Promise<void> } | null = null;

  /** `send` returns false if there is no link just now. */
  constructor(private readonly send: (request: Request) => boolean) {}

  /** Ends any trace before it. Returns the way to stop, which resolves once the last chunk has been given. */
  start(take: Run['take']): () => Promise<void> {
    void this.running?.stop();
    const run: Run = { take, askedAt: -Infinity, reached: new Map() };
    const timer = setInterval(() => this.waiting.size === 0 && void this.ask(run, true), ASK_EVERY);
    let stopping: Promise<void> | undefined;
    const stop = (): Promise<void> => {
      clearInterval(timer);
      if (this.running?.run === run) this.running = null;
      return (stopping ??= this.ask(run, false));
    };
    this.running = { run, stop };
    void this.ask(run, true);
    return stop;
  }

  hear({ id, traces }: Extract<News, { type: 'trace' }>): void {
    const heard = performance.now();
    const question = this.waiting.get(id);
    if (!question) return;
    this.waiting.delete(id);
    question.done();
    const { run } = question;
    const before = run.askedAt;
    run.askedAt = question.at;
    for (const { tool, times: ticks, positions, forces, dropped } of traces) {
      // The first tick may have been under way when the last question came, but not the second.
      if (ticks.length > 0) this.clock.learn(before, ticks.at(1), ticks[ticks.length - 1], heard);
      const errorBefore = this.clock.error;
      const floor = run.reached.get(tool) ?? -Infinity;
      const times = this.clock.convert(ticks).map((time) => Math.max(time, floor));
      if (times.length > 0) run.reached.set(tool, times[times.length - 1]);
      run.take({
        tool,
        times,
        positions: Float64Array.from(positions),
        forces: Float64Array.from(forces),
        dropped,
        clockError: times.length > 0 ? Math.max(errorBefore, this.clock.error) : 0,
      });
    }
  }

  /** The link has gone, and with it whatever the host had not yet sent. A trace goes on if it comes back. */
  lose(): void {
    const questions = [...this.waiting.values()];
    const none = new Float64Array();
    this.waiting.clear();
    this.clock = new ServoClock();
    for (const { done } of questions) done();
    for (const run of new Set([...questions.map((question) => question.run), this.running?.run])) {
      if (!run) continue;
      for (const [tool, reached] of run.reached) {
        const dropped = Math.max(0, Math.round(performance.now() - reached));
        run.take({ tool, times: none, positions: none, forces: none, dropped, clockError: 0 });
      }
      run.reached.clear();
    }
  }

  private ask(run: Run, on: boolean): Promise<void> {
    const [id, at] = [++this.lastId, performance.now()];
    return new Promise((done) => {
      if (this.send({ type: 'trace', id, on })) this.waiting.set(id, { run, at, done });
      else done();
    });
  }
}
