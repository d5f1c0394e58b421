// A Liebig condenser on a stand. Vapour condenses in its inner tube as fast as the jacket takes the heat away, and drips from its end.
import { z } from 'zod';
import { channelOf, condense, ROOM_CELSIUS, volumeOf } from '../../chemistry/index.ts';
import { type Bench, defineApparatus, setting } from '../../lab/definition/definition.ts';
import type { Piece } from '../../lab/definition/piece.ts';
import { ML, round } from '../../liquid/units.ts';
import { INLET, INLET_FACES, parts, TIP } from './parts.ts';

// These are estimates.
/** J/K of its glass; and the W/K with which tap water, or still air, draws it towards their own °C. */
const CAPACITY = 20;
const [TAP, AIR] = [
  { conductance: 40, celsius: 18 },
  { conductance: 0.12, celsius: ROOM_CELSIUS },
];
const DROP = 0.05 * ML;
/** mol/s of lost vapour that make a plume. */
const PLUME = 2e-4;
/** Seconds for which a drop falls. */
const FALL = 0.28;
/** Seconds for which drops and steam still count as coming. */
const LINGERS = 3;
const VAPOURS = ['H2O(g)', 'ethanol(g)', 'methanol(g)', 'propanol(g)', 'butanol(g)'].map(channelOf);

const since = z.number().min(0).max(LINGERS).default(LINGERS);
const state = z.strictObject({
  /** Of its inner tube. */
  celsius: z.number().min(-100).max(1000).default(ROOM_CELSIUS),
  /** The share of the next drop that has gathered. The liquid itself is already counted as the receiver's. */
  drop: z.number().min(0).max(1).default(0),
  /** s since the last drop fell, and since steam last got through; and a clock for the plume. */
  dripped: since,
  steamed: since,
  clock: z.number().min(0).max(1).default(0),
});
type Condenser = Piece<{ water: boolean }, z.infer<typeof state>>;

const coolantOf = ({ settings }: Condenser): typeof TAP => (settings.water ? TAP : AIR);
/** J that warm it by one degree within a step, counting what the coolant takes meanwhile. */
const inertiaOf = (condenser: Condenser, seconds: number): number =>
  CAPACITY + coolantOf(condenser).conductance * seconds;

function activityOf({ innerState: { steamed, dripped }, settings }: Condenser): string {
  const now =
    steamed < LINGERS ? 'steaming' : dripped < LINGERS ? 'dripping' : settings.water ? 'cold' : 'dry';
  return `apparatus.condenser.${now}`;
}

/** mm above the bench at which a drop lands. */
function landing({ home }: Condenser, { items }: Bench): number {
  const under = items.find((item) => item.vessel && Math.abs(item.home - home - TIP[0] / 1000) < 0.01);
  return under?.vessel ? 1000 * (under.glass.base + Math.max(0, under.vessel.cut.level)) : 0;
}

export default defineApparatus({
  traits: { role: 'fixed', station: 'under', places: [TIP[0] / 1000] },
  body: [-INLET[0], INLET[1] + 20],
  ports: { inlet: { carries: 'gas', end: 'socket', at: INLET, towards: INLET_FACES } },
  takes: ({ vessel, glass }) => vessel !== null && glass.base + glass.shape.height < TIP[1] / 1000,
  settings: { water: setting(z.boolean(), { initial: false, safe: null, undo: 'after-slip' }) },
  state,
  keeps: ['celsius'],
  condense(condenser, { gas, liquid, celsius, seconds }, { observations }) {
    const { id, innerState } = condenser;
    const inertia = inertiaOf(condenser, seconds);
    const wall = { from: celsius, to: innerState.celsius, joules: inertia * (celsius - innerState.celsius) };
    innerState.celsius += condense(gas, liquid, wall) / inertia;
    innerState.drop += volumeOf(liquid) / DROP;
    if (VAPOURS.reduce((moles, i) => moles + gas[i], 0) > PLUME * seconds && innerState.celsius > 50) {
      innerState.steamed = 0;
      observations.stillSees('steam-lost', id);
    }
    if (innerState.drop < 1) return;
    Object.assign(innerState, { drop: innerState.drop % 1, dripped: 0 });
    if (innerState.steamed === LINGERS) observations.stillSees('distilling', id);
  },
  elapse(condenser, seconds) {
    const { innerState } = condenser;
    const { celsius } = coolantOf(condenser);
    innerState.celsius =
      celsius + ((innerState.celsius - celsius) * CAPACITY) / inertiaOf(condenser, seconds);
    innerState.dripped = Math.min(LINGERS, innerState.dripped + seconds);
    innerState.steamed = Math.min(LINGERS, innerState.steamed + seconds);
    if (innerState.steamed < LINGERS) innerState.clock = (innerState.clock + seconds) % 1;
  },
  step: ({ innerState }) => Math.min(innerState.dripped, innerState.steamed) < LINGERS,
  status: (condenser) => ({ key: activityOf(condenser) }),
  describe: (condenser) => [{ key: activityOf(condenser) }],
  look(condenser, bench) {
    const { dripped, steamed, clock } = condenser.innerState;
    const falling = TIP[1] - (TIP[1] - landing(condenser, bench)) * (dripped / FALL) ** 2;
    return {
      water: Number(condenser.settings.water),
      wet: Number(dripped < LINGERS - 0.1),
      ...(dripped < FALL && { drop: round(falling, 0) }),
      ...(steamed < 0.5 && { steam: round(clock, 2) }),
    };
  },
  parts,
  controls: ({ settings: { water } }) => [
    {
      label: { key: 'apparatus.condenser.settings.water' },
      icon: 'cool',
      does: { set: { water: !water } },
      pressed: water,
    },
  ],
});
