import { defineApparatus, setting } from '../../lab/definition/definition.ts';
import { box, hexColour } from '../../lab/definition/parts.ts';
import { wavelengthSchema } from '../../lab/measuring/readings.ts';
import { WATERY } from '../../lab/stock.ts';
import { APPLIANCE } from '../common/appliances.ts';
import { lightOf } from './light.ts';

/** nm that its button steps through. */
const FILTERS = [430, 470, 525, 580, 630, 700];
const USUAL = 630;
const CASE = 0x485660;

export default defineApparatus({
  traits: { role: 'fixed', station: 'on' },
  body: APPLIANCE,
  settings: { nm: setting(wavelengthSchema, { initial: USUAL, safe: null, unit: 'nm' }) },
  // prettier-ignore
  reading: {
    quantity: 'absorbance', unit: '', step: 0.001, most: 2.5, shownOn: 'display', ofSample: true, notable: 0,
    tolerance: 0.002, tolerance_percent: 1,
    read(colorimeter, bench) {
      const { nm } = colorimeter.settings;
      const sample = bench.standingAt(colorimeter);
      const chemistry = sample?.vessel?.contents.layers[WATERY].volume ? sample.chemistry : null;
      // It reads through one centimetre, whatever the vessel. A suspension scatters light as if it absorbed it.
      const value = chemistry && chemistry.reactor.mixture.absorbance(nm) + (0.01 * chemistry.haze) / Math.LN10;
      return { value, ...(sample && { sample: sample.id }), nm };
    },
  },
  look: ({ settings }) => ({ nm: settings.nm }),
  parts: ({ nm = USUAL }) => [
    box(CASE, [108, 6, 90], [0, -3.3, 0]),
    box(hexColour(lightOf(nm)), [92, 2, 2], [0, 9, 0], { front: true }),
    ...[-50, 50].map((x) => box(CASE, [10, 30, 26], [x, 14, 0], { front: true })),
  ],
  controls: ({ settings: { nm } }) => [
    {
      label: { key: 'apparatus.colorimeter.nm', values: { nm } },
      does: { set: { nm: FILTERS.find((each) => each > nm) ?? FILTERS[0] } },
      at: [50, 14, 13],
    },
  ],
});
