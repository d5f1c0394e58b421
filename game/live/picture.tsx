// A watched bench, drawn from its keyframes as a replay is.
import './live.css';
import { effect } from '@preact/signals';
import { Pointer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Lesson } from '../../levels/schema/lesson.ts';
import type { Point } from '../../scene/camera-rig.ts';
import { language } from '../../text/text.ts';
import { ReplayPicture } from '../replay/replay-picture.ts';
import { easedTowards } from '../replay/timeline.ts';
import { prefersStillness, settings } from '../storage/settings.ts';
import type { SeenBench } from './seen.ts';

/** ms over which glassware glides from one keyframe's places to the next's. */
const GLIDE_MS = 80;

interface PictureProps {
  bench: SeenBench;
  lesson: Lesson;
  label: string;
  /** A tile draws each keyframe once, with nothing between. */
  small?: boolean;
  pointed?: string;
  onPoint?: (item: string) => void;
}

/** An arrow whose tip is at a place in its parent. */
export const PointingHand = ({ x, y }: Point): JSX.Element => (
  <Pointer class="pointing" aria-hidden style={{ left: x, top: y }} />
);

/** Draws while the canvas is in sight, until the function that it returns is called. */
function keepDrawn(
  canvas: HTMLCanvasElement,
  picture: ReplayPicture,
  { bench, small }: PictureProps,
  onDrawn: () => void,
): () => void {
  let [asked, cameAt] = [0, 0];
  let before: Keyframe | null = null;
  let now: Keyframe | null = null;
  const draw = (): void => {
    asked = 0;
    if (!now) return;
    const left = small || prefersStillness() ? 0 : 1 - (performance.now() - cameAt) / GLIDE_MS;
    const frame = before && left > 0 ? easedTowards(now, before, left) : now;
    picture.draw(frame, now.tick / RATE, settings.peek().theme);
    onDrawn();
    if (frame !== now) redraw();
  };
  const redraw = (): void => void (asked ||= requestAnimationFrame(draw));
  const follow = (): (() => void) =>
    effect(() => {
      const frame = bench.frame.value;
      void [language.value, settings.value];
      if (frame && frame !== now) {
        [before, now, cameAt] = [now, frame, performance.now()];
        picture.include(frame);
      }
      redraw();
    });
  let stopFollowing: (() => void) | undefined;
  const sight = new IntersectionObserver((entries) => {
    stopFollowing?.();
    stopFollowing = entries.at(-1)?.isIntersecting ? follow() : undefined;
  });
  const size = new ResizeObserver(redraw);
  for (const observer of [sight, size]) observer.observe(canvas);
  return () => {
    for (const observer of [sight, size]) observer.disconnect();
    stopFollowing?.();
    cancelAnimationFrame(asked);
  };
}

export function BenchPicture(props: PictureProps): JSX.Element {
  const { bench, lesson, label, pointed, onPoint } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const picture = useRef<ReplayPicture>(null);
  const target = useRef(pointed);
  const [place, setPlace] = useState<Point | null>(null);
  const aim = (): void => setPlace((target.current && picture.current?.topOf(target.current)) || null);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    picture.current = new ReplayPicture(canvas.current, { lesson, keyframes: [] });
    return keepDrawn(canvas.current, picture.current, props, aim);
  }, [bench, lesson]);
  useLayoutEffect(() => {
    target.current = pointed;
    aim();
  }, [pointed]);
  const point = ({ offsetX: x, offsetY: y }: MouseEvent): void => {
    const item = picture.current?.itemAt({ x, y });
    if (item) onPoint?.(item);
  };
  return (
    <div class="bench-picture" dir="ltr">
      <canvas ref={canvas} role="img" aria-label={label} onClick={onPoint && point} />
      {place && <PointingHand {...place} />}
    </div>
  );
}
