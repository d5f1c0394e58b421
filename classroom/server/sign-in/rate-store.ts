// The counts behind every rate limit and lock-out. The plug-in's own store goes by the computer's clock, so setting that
// back would prolong a lock-out, and setting it forward would end one. This goes by a clock that nobody can set.
import type { FastifyRateLimitStore } from '@fastify/rate-limit';

/** Past this many keys the oldest is forgotten, so that a flood of them cannot fill the memory. */
const MOST_KEYS = 5000;

type Done = (error: null, result: { current: number; ttl: number }) => void;

export class RateStore implements FastifyRateLimitStore {
  /** Each key's count in its present window of time, the oldest first. */
  private readonly windows = new Map<string, { count: number; ends: number }>();

  incr(key: string, done: Done, window_ms: number): void {
    const now = performance.now();
    let window = this.windows.get(key);
    if (!window || window.ends <= now) {
      this.windows.delete(key);
      const [oldest] = this.windows.keys();
      if (this.windows.size >= MOST_KEYS) this.windows.delete(oldest);
      this.windows.set(key, (window = { count: 0, ends: now + window_ms }));
    }
    done(null, { current: ++window.count, ttl: window.ends - now });
  }

  decr(key: string, done: Done): void {
    const window = this.windows.get(key) ?? { count: 0, ends: 0 };
    window.count = Math.max(0, window.count - 1);
    done(null, { current: window.count, ttl: Math.max(0, window.ends - performance.now()) });
  }

  child(): RateStore {
    return new RateStore();
  }
}
