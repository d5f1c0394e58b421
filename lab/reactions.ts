// One step of the chemistry in every vessel, under whatever the bench is doing to it.
import { gasVolume } from '../chemistry/index.ts';
import { addAmounts } from '../liquid/medium.ts';
import { DT } from './clock.ts';
import type { Item } from './item.ts';
import type { Lab } from './lab.ts';
import type { Mat } from './mats.ts';
import { isOnMat } from './places.ts';

const HOTPLATE_WATTS = 300;
/** W/K to the room: for each square metre of glass, bare or covered; and in a bath of water. */
const STILL_AIR = 12;
const COVERED = 1.2;
const BATH = 9;
/** A stopper pops once it holds in this many times the air that was under it. */
const POPS_AT = 1.5;
/** 1/m of haze at which a cross can no longer be seen. */
export const HIDES_CROSS = 60;

function matUnder(item: Item, mats: readonly Mat[]): Mat | null {
  if (item.state !== 'standing' || !item.vessel) return null;
  for (let i = 0; i < mats.length; i++) if (isOnMat(item, mats[i])) return mats[i];
  return null;
}

/** Its clock starts when anything is poured in, and stops when the cross has gone. */
function timeCross(mat: Mat, { brew, vessel }: Item): boolean {
  const hidden = (brew?.looks[0].haze ?? 0) >= HIDES_CROSS;
  if (!mat.on && !hidden && (vessel?.inflow ?? 0) > 0) Object.assign(mat, { on: true, seconds: 0 });
  if (hidden) mat.on = false;
  if (mat.on) mat.seconds += DT;
  return mat.on;
}

function pop(from: Item, { items, hands, knock }: Lab): void {
  for (const tool of items) if (tool.host === from) hands.sendHome(tool);
  knock.strength = 1;
}

/** Returns whether anything but a liquid changed. */
export function react(lab: Lab): boolean {
  const { items, mats, ledger } = lab;
  let changed = false;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const { brew, store } = item;
    if (!brew || !store) continue;
    const mat = matUnder(item, mats);
    const { conditions } = brew;
    const { maxRadius, height, capacity } = store.shape;
    const area = 2 * Math.PI * maxRadius * (height + maxRadius);
    conditions.closed = store.stoppered;
    conditions.heating = mat?.kind === 'hotplate' && mat.on ? HOTPLATE_WATTS : 0;
    conditions.cooling = mat?.kind === 'water-bath' ? BATH : area * (item.plan.covered ? COVERED : STILL_AIR);
    if (mat?.kind === 'cross' && timeCross(mat, item)) changed = true;
    if (!brew.step()) continue;
    if (store.stoppered && gasVolume(brew.gas) > POPS_AT * (capacity - store.contents.volume)) pop(item, lab);
    if (!store.stoppered) vent(item, ledger.escaped);
  }
  for (let i = 0; i < mats.length; i++) {
    // A clock stops when its vessel is taken away.
    if (mats[i].kind === 'cross' && mats[i].on)
      mats[i].on = items.some((item) => matUnder(item, mats) === mats[i]);
  }
  return changed;
}

export function vent({ brew }: Item, air: Float64Array): void {
  if (!brew) return;
  addAmounts(air, brew.gas);
  brew.gas.fill(0);
}
