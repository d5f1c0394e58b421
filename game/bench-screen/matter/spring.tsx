import './spring.css';
import type { JSX } from 'preact';
import type { App } from '../../app.ts';
import { GAUGE_GRAMS, gaugeInWords } from '../../feel/feel.ts';
import { t } from '../../../text/text.ts';

const COILS = 11;
/** Where the pointer is with no load, and how much further it goes with a full one. */
const SLACK = 62;
const STRETCH = 240;

/** A spring balance, which shows what a hand would feel. */
export function Spring({ app }: { app: App }): JSX.Element | null {
  const gauge = app.gauge.value;
  if (!gauge) return null;
  const { kind, share } = gauge;
  const end = SLACK + STRETCH * share;
  const coils = Array.from(
    { length: 2 * COILS },
    (_, i) => `${9 + ((end - 20) * (i + 0.5)) / (2 * COILS)},${i % 2 ? 4 : 22}`,
  );
  const grams = (part: number): string => t('feel.grams', { g: Math.round(part * GAUGE_GRAMS) });
  const marks =
    kind === 'weight' ? [0, 0.2, 0.4, 0.6, 0.8, 1].map(grams) : t('feel.drags', { returnObjects: true });
  return (
    <div
      class="spring inset card"
      role="meter"
      aria-label={t(`feel.${kind}`)}
      aria-valuemin={0}
      aria-valuemax={1}
      aria-valuenow={share}
      aria-valuetext={gaugeInWords(gauge)}
    >
      <svg viewBox="0 0 328 52" aria-hidden>
        <polyline points={`3,1 3,25 3,13 9,13 ${coils.join(' ')} ${end - 11},13 ${end},13`} />
        <text class="name" y="50">
          {t(`feel.${kind}`)}
        </text>
        {marks.map((mark, i) => (
          <g key={mark} transform={`translate(${SLACK + (STRETCH * i) / (marks.length - 1)} 31)`}>
            <polyline points="0,0 0,6" />
            <text y="19">{mark}</text>
          </g>
        ))}
        <path d={`M${end - 6} 2h12v20l-6 10l-6-10z`} />
      </svg>
    </div>
  );
}
