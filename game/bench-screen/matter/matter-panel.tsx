// The readings, plots and buttons of a matter lesson.
import type { JSX } from 'preact';
import { refillOffers } from '../../offers/matter.ts';
import { ZERO_CELSIUS } from '../../play/matter-hud.ts';
import { t } from '../../../text/text.ts';
import { Offers } from '../offers.tsx';
import type { PlayProps } from '../play-props.ts';
import { widthForDials } from '../layout.ts';
import { Strip } from '../strip.tsx';
import { later } from '../../later.tsx';

const BondPlot = later(async () => (await import('./bond-plot.tsx')).BondPlot);
const Graph = later(async () => (await import('../notebook/graph.tsx')).Graph);

/** The room that is allowed for a reading or a button. */
const REMS = 6.5;

export function Readout({
  name,
  value,
  worded,
}: {
  name: string;
  value: string;
  worded?: boolean;
}): JSX.Element {
  return (
    <span class={worded ? 'readout worded' : 'readout'}>
      <small>{name}</small> <strong>{value}</strong>
    </span>
  );
}

export function MatterDials({
  app,
  play: { session },
  hud,
  layout,
  folded,
}: PlayProps & { folded: boolean }): JSX.Element | null {
  const matter = app.matter.value;
  if (!matter || session.lesson.bench.solids?.carry) return null;
  const { box } = matter;
  const readings = [
    box && !box.pair && [t(`matter.substance.${box.substance}`), box.stateName],
    box && !box.pair && [t('matter.temperature'), t('matter.celsius', { value: box.celsius })],
    box &&
      (box.controls.includes('lid') || box.controls.includes('heat')) && [t('matter.pressure'), box.pressure],
    box?.plot !== 'heating' && [t('matter.force'), matter.force],
  ].filter((reading) => Array.isArray(reading));
  const rows = refillOffers(session, matter);
  const middle = { x: layout.width / 2, y: 0 };
  return (
    <Strip
      class="dials"
      width={widthForDials(layout, false, REMS * readings.length + REMS * rows.flat().length, folded)}
      label={t('panel.title')}
      places={[...readings, ...rows].map(() => middle)}
    >
      {rows.map((offers, i) => (
        <fieldset key={i} class="dial card" disabled={hud.show !== null}>
          <span class="knobs">
            <Offers offers={offers} />
          </span>
        </fieldset>
      ))}
      {readings.map(([name, value], i) => (
        <div key={`reading ${i}`} class="dial steady card" role="group" aria-label={name}>
          <Readout name={name} value={value} />
        </div>
      ))}
    </Strip>
  );
}

export function MatterPlot({ app }: PlayProps): JSX.Element | null {
  const box = app.matter.value?.box;
  if (!box) return null;
  const log = app.entries.value.log.map(({ seconds, values }) => ({
    seconds,
    values: { ...values, celsius: values.kelvin - ZERO_CELSIUS },
  }));
  return (
    <div class="live-graph inset card">
      {box.plot === 'heating' ? (
        <Graph
          x={{ id: 'heat', heading: t('matter.heatAdded') }}
          y={{ id: 'celsius', heading: t('matter.temperatureAxis') }}
          spans={[1, 40]}
          snug
          log={log}
          notes={
            log.length > 0
              ? []
              : [{ seconds: 0, values: { heat: 0, celsius: 10 * Math.round(box.celsius / 10) } }]
          }
        />
      ) : (
        <BondPlot gap={box.gap} />
      )}
    </div>
  );
}
