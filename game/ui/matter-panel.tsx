// The readings, plots and buttons of a matter lesson.
import { ArrowDownToLine, ArrowLeft, ArrowRight, Flame, Grab, Hand, Pointer, Snowflake } from 'lucide-preact';
import type { JSX } from 'preact';
import { SAMPLE } from '../../lab/matter/molecule-bench.ts';
import type { Command } from '../../levels/commands.ts';
import { clamp } from '../../liquid/units.ts';
import { BOND, linearForce, pairForce, STATES, SUBSTANCE_NAMES } from '../../matter/molecules/index.ts';
import { t } from '../text/text.ts';
import { Graph } from './graph.tsx';
import { Tool } from './parts.tsx';
import type { PlayProps } from './play-screen.tsx';

const SQUEEZED = 0.45;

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
  const choice = (label: string, chosen: boolean, command: Command): JSX.Element => (
    <button key={label} class="knob" aria-pressed={chosen} onClick={() => session.send(command)}>
      {label}
    </button>
  );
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
      {box?.controls.includes('state') && (
        <div class="tools card">
          {STATES.map((state) =>
            choice(t(`matter.state.${state}`), state === box.state, {
              type: 'refill',
              substance: box.substance,
              state,
            }),
          )}
        </div>
      )}
      {box?.controls.includes('substance') && (
        <div class="tools card">
          {SUBSTANCE_NAMES.map((substance) =>
            choice(t(`matter.substance.${substance}`), substance === box.substance, {
              type: 'refill',
              substance,
              state: session.lesson.bench.molecules?.state ?? 'solid',
            }),
          )}
        </div>
      )}
    </fieldset>
  );
}

/** Everything that a drag can do, by taps or keys. */
export function MatterActions({ app, play: { session, controls } }: PlayProps): JSX.Element | null {
  const matter = app.matter.value;
  if (!matter) return null;
  const { box, holding, touching } = matter;
  const action = (icon: typeof Hand, label: string, command: Command, pressed?: boolean): JSX.Element => (
    <Tool icon={icon} label={label} aria-pressed={pressed} onClick={() => session.send(command)} />
  );
  const letGo = action(Hand, t('matter.letGo'), { type: 'finger', position: null });
  if (!box) return touching ? <div class="tools card in-hand">{letGo}</div> : null;
  const warm = (icon: typeof Hand, label: string, power: number): JSX.Element =>
    action(icon, label, { type: 'warm', power: box.heating === power ? 0 : power }, box.heating === power);
  return (
    <div class="tools card in-hand">
      {box.controls.includes('heat') && (
        <>
          {warm(Flame, t('matter.heat'), 1)}
          {warm(Snowflake, t('matter.cool'), -1)}
        </>
      )}
      {box.controls.includes('lid') &&
        action(
          ArrowDownToLine,
          t('matter.squeeze'),
          { type: 'lid', height: box.squeezed ? 1 : SQUEEZED },
          box.squeezed,
        )}
      {holding ? letGo : action(Grab, t('matter.grab'), { type: 'tug', by: 0 })}
      {holding && (
        <>
          <Tool icon={ArrowLeft} label={t('matter.left')} onClick={() => controls.finger.nudge(-1)} />
          <Tool icon={ArrowRight} label={t('matter.right')} onClick={() => controls.finger.nudge(1)} />
        </>
      )}
      {!holding && !box.pair && action(Pointer, t('matter.poke'), { type: 'poke', block: SAMPLE.id })}
    </div>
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
        <polyline class="true" points="150,28 176,28" />
        <text class="top" x="182" y="32">
          {t('matter.trueForce')}
        </text>
        <polyline points="150,46 176,46" />
        <text class="top" x="182" y="50">
          {t('matter.feltForce')}
        </text>
        {here && <circle cx={across(here)} cy={up(linearForce(here))} r="7" />}
      </svg>
    </div>
  );
}
