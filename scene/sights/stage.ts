// Turns what is happening in the items of one bench into sprites, and keeps their light within the limit on flashes.
import { leanOf } from '../side/glass.ts';
import { Bitmaps } from './bitmaps.ts';
import { contentsOf, type Layout, layOut } from './contents.ts';
import { type Lights, lightSprites, lightsOf, smokeSprites, sways } from './lights.ts';
import type { Sprite, Subject } from './sprite.ts';

/**
 * Real seconds for which the lights of the whole bench stay as they are after any change. A flash takes two changes,
 * so there are at most two in a second, whatever the lab or a replay does. WCAG 2.3.1 allows three.
 */
const HOLD = 0.25;
/** Real seconds between two pictures of what sways or rises. */
const FRAME = 0.048;
/** Real seconds between two looks at a bench where nothing does. */
const GLANCE = 0.25;

export interface Clocks {
  /** The lab's seconds and the real ones. */
  time: number;
  now: number;
  /** Whether nothing may move for show. */
  still: boolean;
}

export class Stage {
  readonly bitmaps = new Bitmaps();
  private layouts = new Map<string, Layout>();
  private lights = new Map<string, Lights>();
  private lightsShown = '';
  private litAt = -Infinity;
  private moving = false;
  /** Seconds for what moves. They pass only while the lab's do, and never faster than real ones. */
  private played = 0;
  private last = { time: 0, now: -Infinity };
  private shownAt = -Infinity;
  /** Whether a change of light is being held back, so that it must be shown again though nothing else changes. */
  waiting = false;

  /** Whether it is time to look again, though the lab has reported no change. */
  isDue(now: number): boolean {
    return now - this.shownAt >= GLANCE || ((this.moving || this.waiting) && now - this.last.now >= FRAME);
  }

  /** Each subject's sprites, from the back to the front. */
  show(subjects: readonly Subject[], { time, now, still }: Clocks): Sprite[][] {
    this.shownAt = now;
    if (now - this.last.now >= FRAME) {
      this.played += Math.min(Math.abs(time - this.last.time), now - this.last.now, GLANCE);
      this.last = { time, now };
    }
    this.changeLights(subjects, now, still);
    const played = still ? 0 : this.played;
    const layouts = new Map<string, Layout>();
    this.moving = false;
    const shown = subjects.map((subject) => {
      const { tilt } = leanOf(subject.rotation);
      const upright = Math.cos(tilt) > 0.9;
      const layout = layOut(subject, upright, this.layouts.get(subject.id));
      layouts.set(subject.id, layout);
      const contents = contentsOf(subject, layout, upright, played);
      const lights = this.lights.get(subject.id);
      const smoke = subject.role === 'burner' ? [] : smokeSprites(subject, contents.hearth, tilt, played);
      this.moving ||=
        !still && (contents.moving || smoke.length > 0 || (lights !== undefined && sways(lights)));
      return [
        ...contents.sprites,
        ...smoke,
        ...(lights ? lightSprites(subject, lights, contents, tilt, played) : []),
      ];
    });
    this.layouts = layouts;
    return shown;
  }

  private changeLights(subjects: readonly Subject[], now: number, still: boolean): void {
    const wanted = subjects.flatMap((subject): [string, Lights][] => {
      const lights = lightsOf(subject, still);
      return lights ? [[subject.id, lights]] : [];
    });
    const text = JSON.stringify(wanted);
    this.waiting = text !== this.lightsShown && now - this.litAt < HOLD;
    if (this.waiting || text === this.lightsShown) return;
    this.lights = new Map(wanted);
    this.lightsShown = text;
    this.litAt = now;
  }
}
