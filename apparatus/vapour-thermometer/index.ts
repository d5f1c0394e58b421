// A thermometer through a bung. Its bulb hangs in the neck of a flask, so it reads the vapour and not the liquid.
import { z } from 'zod';
import { dewPoint, ROOM_CELSIUS } from '../../chemistry/index.ts';
import { defineApparatus } from '../../lab/definition/definition.ts';
import { toolGlass } from '../../lab/definition/glass.ts';
import { box, lathe, post } from '../../lab/definition/parts.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { BUNG_PART, BUNG_RADIUS } from '../common/bungs.ts';

/** From the tip of the bulb to the bung, in mm. */
const BUNG_AT = 18;
/** From the tip to the mark for 0 °C, in mm. */
const ZERO = 48;
/** From the tip to the top, in mm. */
const TOP = 104;
/** The length of one degree, in mm. */
const DEGREE = 0.48;
/** s in which it goes all but 1/e of the way to a new temperature. Estimated. */
const LAG = 1.5;
const SPIRIT = 0xe0382c;

/** Air keeps the vapour from the bulb, so it stays cool until boiling has driven nearly all the air out. The power is an estimate. */
function celsiusIn(host: Piece | null): number {
  const dew = host?.chemistry && dewPoint(host.chemistry.reactor);
  return dew ? ROOM_CELSIUS + (dew.celsius - ROOM_CELSIUS) * dew.share ** 4 : ROOM_CELSIUS;
}

// prettier-ignore
export default defineApparatus({
  traits: { role: 'fitting', seals: BUNG_RADIUS, bare: true, mass: 0.03 },
  body: () => toolGlass([[2, 0], [2, BUNG_AT - 1], [11, BUNG_AT], [16.5, BUNG_AT + 26]], { base: 0.001 }),
  state: z.strictObject({ celsius: z.number().min(-100).max(1000).default(ROOM_CELSIUS) }),
  elapse({ host, innerState }, seconds) {
    innerState.celsius += (innerState.celsius - celsiusIn(host)) * Math.expm1(-seconds / LAG);
  },
  step: ({ host, innerState }) => Math.abs(innerState.celsius - celsiusIn(host)) > 0.05,
  reading: {
    quantity: 'temperature', unit: '°C', step: 0.1, most: 110, shownOn: 'scale', ofSample: true, notable: 5,
    tolerance: 0.5, division: 1,
    read: ({ host, innerState }) => (host ? { value: innerState.celsius, sample: host.id } : { value: null }),
  },
  look: ({ innerState }) => ({ celsius: Math.round(innerState.celsius) }),
  parts: ({ celsius = 80 }) => [
    post(0xf4f7f2, 3, 9, TOP),
    lathe(SPIRIT, [[0, 0], [2.4, 1], [3.1, 4], [3.1, 9], [0, 10]]),
    box(SPIRIT, [1.8, ZERO + DEGREE * celsius - 9, 0.4], [0, (ZERO + DEGREE * celsius + 9) / 2, 3], { opacity: 0.99 }),
    ...[0, 25, 50, 75, 100].map((mark) => box(0x27343c, [4.6, 0.5, 0.4], [0, ZERO + DEGREE * mark, 3.3], { opacity: 0.99 })),
    { ...BUNG_PART, at: [0, BUNG_AT, 0] },
  ],
});
