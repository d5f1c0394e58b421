// A low-voltage d.c. supply. Too great a current trips it off.
import { z } from 'zod';
import { defineApparatus, setting } from '../../lab/definition/definition.ts';
import { box, post, tube, WHITE } from '../../lab/definition/parts.ts';
import { signParts, terminalParts, terminals } from '../common/circuits.ts';

const STEPS = [1.5, 3, 4.5, 6, 9, 12];
const TRIPS_AT = 3;
/** Its own resistance while it is on, in Ω. */
const INSIDE = 0.2;
/** Its resistance while it is off, in Ω. */
const OPEN = 1e12;
const WORDS = 'apparatus.power-supply';

// prettier-ignore
export default defineApparatus({
  traits: { role: 'fixed' },
  body: [39, 62],
  ports: terminals(26, 52),
  settings: {
    on: setting(z.boolean(), { initial: false, safe: false, undo: 'after-slip' }),
    volts: setting(z.number().min(0.1).max(12), { initial: 6, safe: null, unit: 'V' }),
  },
  state: z.strictObject({ tripped: z.boolean().default(false) }),
  keeps: [],
  onSet({ innerState }) {
    innerState.tripped = false;
  },
  component: ({ settings: { on, volts } }) => (on ? { ohms: INSIDE, emf: volts } : { ohms: OPEN }),
  conduct({ id, settings, innerState }, { amps }, _, bench) {
    if (Math.abs(amps) < TRIPS_AT) return false;
    settings.on = false;
    innerState.tripped = true;
    bench.observations.saw('short-circuit', id);
    return true;
  },
  status: ({ settings, innerState }) => ({ key: innerState.tripped ? `${WORDS}.tripped` : settings.on ? 'panel.on' : 'panel.off' }),
  describe: ({ settings: { volts } }) => [{ key: `${WORDS}.volts`, values: { volts } }],
  look: ({ settings: { on, volts } }) => ({ on: Number(on), volts }),
  parts({ on, volts = 6 }) {
    const turn = 0.36 * (volts - 6);
    return [
      box(0x4a6b85, [76, 52, 44], [0, 26, 0]),
      ...signParts(26, 45, 22.4, WHITE),
      post(0x22282c, 11, 22, 26, { axis: 'z', at: [-12, 21, 0] }),
      tube(WHITE, 1.1, [[-12, 21, 27], [-12 + 10 * Math.sin(turn), 21 + 10 * Math.cos(turn), 27]]),
      post(on ? 0x5cf27a : 0x27343c, 4, 22, 24, { axis: 'z', at: [20, 29, 0] }),
      box(on ? 0xff6a35 : 0xd5dadd, [13, 9, 3], [20, 13, 23]),
      ...terminalParts(26, 52),
    ];
  },
  controls: ({ settings: { on, volts } }) => [
    { label: { key: `${WORDS}.power` }, does: { set: { on: !on } }, pressed: on, at: [20, 13, 23] },
    { label: { key: `${WORDS}.volts`, values: { volts } }, does: { set: { volts: STEPS.find((each) => each > volts) ?? STEPS[0] } }, at: [-12, 21, 26] },
  ],
});
