// An attempt's marks: along the scrubber, and as a list to jump by. Each kind has a shape as well as a colour.
import {
  Check,
  CircleQuestionMark,
  Flag,
  Lightbulb,
  type LucideIcon,
  Star,
  TriangleAlert,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RATE } from '../../lab/clock.ts';
import { t } from '../../text/text.ts';
import type { Mark } from './marks.ts';

const ICONS: Record<Mark['kind'], LucideIcon> = {
  step: Flag,
  answer: Check,
  prediction: CircleQuestionMark,
  mistake: TriangleAlert,
  help: Lightbulb,
  finish: Star,
};

export function clockOf(tick: number): string {
  const seconds = Math.floor(tick / RATE);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function MarkTrack({ marks, ticks }: { marks: readonly Mark[]; ticks: number }): JSX.Element {
  return useMemo(
    () => (
      <div class="replay-pins" aria-hidden>
        {marks.map(({ tick, kind, text }, i) => {
          const Icon = ICONS[kind];
          return (
            <span
              key={i}
              class={`replay-pin is-${kind}`}
              title={text}
              style={{ left: `${(100 * tick) / (ticks || 1)}%` }}
            >
              <Icon />
            </span>
          );
        })}
      </div>
    ),
    [marks, ticks],
  );
}

interface ListProps {
  marks: readonly Mark[];
  current: Mark | undefined;
  onChoose: (tick: number) => void;
}

export function MarkList({ marks, current, onChoose }: ListProps): JSX.Element | null {
  return useMemo(
    () =>
      marks.length === 0 ? null : (
        <ol class="replay-marks" aria-label={t('desk.replay.jump')}>
          {marks.map((mark, i) => {
            const Icon = ICONS[mark.kind];
            return (
              <li key={i}>
                <button type="button" aria-current={mark === current} onClick={() => onChoose(mark.tick)}>
                  <span class={`replay-pin is-${mark.kind}`}>
                    <Icon aria-hidden />
                  </span>
                  <span class="replay-clock">{clockOf(mark.tick)}</span> <span>{mark.text}</span>
                </button>
              </li>
            );
          })}
        </ol>
      ),
    [marks, current, onChoose],
  );
}
