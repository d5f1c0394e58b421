// The readings, plots and buttons of a matter lesson.
import type { JSX } from 'preact';
import { clamp } from '../../liquid/units.ts';
import { BOND, linearForce, pairForce } from '../../matter/molecules/index.ts';
import { refillOffers } from '../offers/matter.ts';
import { t } from '../text/text.ts';
import { Graph } from './graph.tsx';
import { Offers } from './offers.tsx';
import type { PlayProps } from './play-screen.tsx';

function Readout({ name, value }: { name: string; value: string }): JSX.Element {
  return (
    <div class="dial card" role="group" aria-label={name}>
      <span>
        <small>{name}</small>
        <strong>{value}</strong>
      </span>
    </div>
  );
}

export function MatterPanel({ app, play: { session }, hud }: PlayProps): JSX.Element | null {
  const matter = app.matter.value;
  if (!matter || session.lesson.bench.solids?.carry) return null;
  const { box } = matter;
  return (
    <fieldset class="panel" disabled={hud.show !== null} aria-label={t('panel.title')}>
      {box && !box.pair && <Readout name={t(`matter.substance.${box.substance}`)} value={box.stateName} />}
      {box && !box.pair && (
        <Readout name={t('matter.temperature')} value={t('matter.celsius', { value: box.kelvin - 273 })} />
      )}
      {box && (box.controls.includes('lid') || box.controls.includes('heat')) && (
        <Readout name={t('matter.pressure')} value={box.pressure} />
      )}
      {box?.plot !== 'heating' && <Readout name={t('matter.force')} value={matter.force} />}
      {refillOffers(session, matter).map((offers, i) => (
        <div key={i} class="tools card">
          <Offers offers={offers} />
        </div>
      ))}
    </fieldset>
  );
}

const [NEAREST, FURTHEST, STRONGEST] = [0.95, 2.4, 3.2];
const across = (distance: number): number => 34 + (256 * (distance - NEAREST)) / (FURTHEST - NEAREST);
const up = (force: number): number => 88 - (62 * clamp(force, -STRONGEST, STRONGEST)) / STRONGEST;
const line = (force: (distance: number) => number, distances: number[]): string =>
  distances
    .filter((distance) => force(distance) < 1.3 * STRONGEST)
    .map((distance) => `${across(distance).toFixed(1)},${up(force(distance)).toFixed(1)}`)
    .join(' ');
const EVERY = Array.from({ length: 291 }, (_, i) => NEAREST + i * 0.005);
const [TRUE_CURVE, FELT_CURVE] = [
  line(pairForce, EVERY),
  line(
    linearForce,
    [...EVERY, BOND.breakLength].sort((a, b) => a - b),
  ),
];

export function MatterPlot({ app }: PlayProps): JSX.Element | null {
  const box = app.matter.value?.box;
  if (!box) return null;
  if (box.plot === 'heating') {
    const log = app.entries.value.log.map(({ seconds, values }) => ({
      seconds,
      values: { ...values, celsius: values.kelvin - 273 },
    }));
    return (
      <div class="live-graph beside-box card">
        <Graph
          x={{ id: 'heat', heading: t('matter.heatAdded') }}
          y={{ id: 'celsius', heading: t('matter.temperatureAxis') }}
          log={log}
          notes={[]}
        />
      </div>
    );
  }
  const here = box.gap && clamp(box.gap, NEAREST, FURTHEST);
  return (
    <div class="live-graph beside-box card">
      <svg class="graph" viewBox="0 0 300 190" role="img" aria-label={t('matter.plot')}>
        <path d="M34 22V152M34 88H292" />
        <text class="axis top" x="2" y="14">
          {t('matter.push')}
        </text>
        <text class="axis top" x="2" y="166">
          {t('matter.pull')}
        </text>
        <text class="axis" x="200" y="183">
          {t('matter.apart')}
        </text>
        <polyline class="true" points={TRUE_CURVE} />
        <polyline points={FELT_CURVE} />
        <polyline class="true" points="100,28 126,28" />
        <text class="top" x="132" y="32">
          {t('matter.trueForce')}
        </text>
        <polyline points="100,46 126,46" />
        <text class="top" x="132" y="50">
          {t('matter.feltForce')}
        </text>
        {here && <circle cx={across(here)} cy={up(linearForce(here))} r="7" />}
      </svg>
    </div>
  );
}
