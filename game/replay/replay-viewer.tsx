// Shows an attempt again from its keyframes, with no model. It is for the teacher's pages.
import { Pause, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Recording } from '../../levels/recording/recording.ts';
import { clamp } from '../../liquid/units.ts';
import { figure, language, t } from '../../text/text.ts';
import { readingsIn, type Shown, volumesIn } from './instruments.ts';
import { clockOf, MarkList, MarkTrack } from './mark-list.tsx';
import { marksOf } from './marks.ts';
import { ReplayPicture } from './replay-picture.ts';
import './replay.css';
import { Timeline } from './timeline.ts';

const SPEEDS = [0.5, 1, 2, 4, 8];
/** s that each key moves the scrubber by; or a tenth of that, with Shift. */
const KEYS: Record<string, number> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
  PageUp: 10,
  PageDown: -10,
};
/** s. A hidden page does not play on unseen. */
const LONGEST_FRAME = 0.25;

function Bench({
  recording,
  keyframe,
  tick,
}: {
  recording: Recording;
  keyframe: Keyframe;
  tick: number;
}): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [picture, setPicture] = useState<ReplayPicture | null>(null);
  const [, setVersion] = useState(0);
  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const redraw = (): void => setVersion((version) => version + 1);
    const observer = new ResizeObserver(redraw);
    setPicture(new ReplayPicture(element, recording));
    observer.observe(element);
    element.addEventListener('contextrestored', redraw);
    document.fonts.load('600 1em Lexend').then(redraw, () => {});
    return () => {
      observer.disconnect();
      element.removeEventListener('contextrestored', redraw);
    };
  }, [recording]);
  useLayoutEffect(() => picture?.draw(keyframe, tick / RATE));
  return <canvas ref={canvas} role="img" aria-label={t('desk.replay.bench', { time: clockOf(tick) })} />;
}

function Values({ shown, class: kind }: { shown: Shown[]; class: string }): JSX.Element | null {
  if (shown.length === 0) return null;
  return (
    <dl class={`replay-values ${kind}`}>
      {shown.map(({ name, text }, i) => (
        <div key={i}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ReplayViewer({ recording }: { recording: Recording }): JSX.Element {
  const { ticks, lesson } = recording;
  const timeline = useMemo(() => new Timeline(recording), [recording]);
  const marks = useMemo(() => marksOf(recording), [recording, language.value]);
  const [at, setAt] = useState(0);
  const [started, setStarted] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [skipping, setSkipping] = useState(true);
  // A recording comes from a device, and may hold numbers that no canvas takes.
  const damaged: unknown = useErrorBoundary()[0];
  const tick = Math.min(at, ticks);
  const ended = tick === ticks;
  const playing = started && !ended;

  useEffect(() => {
    if (!playing) return setStarted(false);
    let last: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      const steps = speed * RATE * Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000);
      last = now;
      setAt((from) => Math.min(ticks, skipping ? timeline.skipIdle(from + steps) : from + steps));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, speed, skipping, timeline]);

  const keyframe = timeline.at(tick);
  if (!keyframe) return <p class="replay">{t('desk.replay.none')}</p>;

  const toggle = (): void => {
    if (ended) setAt(0);
    setStarted(!playing);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === ' ') toggle();
    else if (Object.hasOwn(KEYS, event.key))
      setAt(clamp(tick + (KEYS[event.key] * RATE) / (event.shiftKey ? 10 : 1), 0, ticks));
    else return;
    event.preventDefault();
  };
  const [Icon, action] = playing
    ? [Pause, t('desk.replay.pause')]
    : ended
      ? [RotateCcw, t('desk.replay.again')]
      : [Play, t('desk.replay.play')];
  const step = marks.findLast(
    (mark) => mark.tick <= tick && (mark.kind === 'step' || mark.kind === 'finish'),
  );
  return (
    <div class="replay">
      <div class="replay-player">
        {damaged ? (
          <p role="alert">{t('desk.replay.damaged')}</p>
        ) : (
          <Bench recording={recording} keyframe={keyframe} tick={tick} />
        )}
        <div class="replay-track" dir="ltr">
          <MarkTrack marks={marks} ticks={ticks} />
          <input
            type="range"
            aria-label={t('desk.replay.time')}
            aria-valuetext={t('desk.replay.timeOf', { time: clockOf(tick), length: clockOf(ticks) })}
            min={0}
            max={ticks}
            value={Math.round(tick)}
            onInput={(event) => setAt(event.currentTarget.valueAsNumber)}
            onKeyDown={onKeyDown}
          />
        </div>
        <div class="replay-controls">
          <button type="button" class="replay-play" onClick={toggle}>
            <Icon aria-hidden />
            {action}
          </button>
          <span class="replay-clock" dir="ltr">
            {clockOf(tick)} / {clockOf(ticks)}
          </span>
          <label>
            {t('desk.replay.speed')}
            <select value={speed} onChange={(event) => setSpeed(Number(event.currentTarget.value))}>
              {SPEEDS.map((each) => (
                <option key={each} value={each}>
                  {figure(each)}×
                </option>
              ))}
            </select>
          </label>
          <label>
            <input type="checkbox" checked={skipping} onChange={() => setSkipping(!skipping)} />
            {t('desk.replay.skip')}
          </label>
        </div>
        {step && <p class="replay-step">{step.text}</p>}
        <Values class="readings" shown={readingsIn(keyframe, lesson.bench)} />
        <Values class="volumes" shown={volumesIn(keyframe, lesson.bench)} />
      </div>
      <MarkList marks={marks} current={marks.findLast((mark) => mark.tick <= tick)} onChoose={setAt} />
    </div>
  );
}
