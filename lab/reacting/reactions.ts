// One step of the chemistry in every vessel, under whatever the bench is doing to it.
import { thin } from '../../chemistry/index.ts';
import { ML } from '../../liquid/units.ts';
import { conduct, isElectrical } from '../circuit.ts';
import { DT } from '../clock.ts';
import { stepVessel } from './distilling.ts';
import { moveGas } from './gas-flow.ts';
import type { Item } from '../item.ts';
import type { Extremes } from '../observations.ts';
import { SYRUPY, WATERY } from '../stock.ts';
import type { VesselChemistry } from './vessel-chemistry.ts';
import type { Workbench } from '../workbench.ts';
import { shedFoam, watchForShock, watchOver } from './accidents.ts';
import { flameOf } from './flames.ts';
import { surround } from './surroundings.ts';

/** The first step of a wait, in seconds. */
const FIRST_STRIDE = 0.1;
/** The longest step while gas can flow between vessels, in seconds. */
const LINKED_STRIDE = 600;

/** Keeps a vessel's extremes up to date. */
function observe(chemistry: VesselChemistry, extremes: Extremes): void {
  const { foam, fizz } = chemistry.reactor;
  extremes.foam_mL = Math.max(extremes.foam_mL, foam / ML);
  extremes.fizz_mL_per_s = Math.max(extremes.fizz_mL_per_s, fizz / ML);
  extremes.clouding_s = chemistry.looks[WATERY].haze > 0 ? extremes.clouding_s + chemistry.conditions.dt : 0;
}

const _stirring = { dt: DT, agitation: 0 };

/** All that takes time among inert liquids: honey wears away into the water above it. */
export function thinSyrups(items: readonly Item[]): void {
  for (let i = 0; i < items.length; i++) {
    const { store } = items[i];
    if (!store) continue;
    const { layers } = store.contents;
    if (layers[SYRUPY].volume === 0 || layers[WATERY].volume === 0) continue;
    _stirring.agitation = store.agitation;
    thin(layers[SYRUPY].amounts, layers[WATERY].amounts, _stirring);
    store.contents.refreshAll();
    store.revision++;
  }
}

/** One step of every vessel, and then of the gas between them. */
export function react(lab: Workbench, dt = DT): void {
  const { items } = lab;
  let flames = false;
  for (let i = 0; i < items.length; i++) flames ||= flameOf(items[i]) !== null;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    const { chemistry } = item;
    if (!chemistry) continue;
    const { bangs } = chemistry.reactor;
    watchForShock(item, chemistry, lab);
    surround(item, chemistry, lab, flames);
    chemistry.conditions.dt = dt;
    stepVessel(item, chemistry, lab);
    observe(chemistry, lab.observations.extremesOf(item));
    watchOver(item, chemistry, bangs, lab);
    shedFoam(item, chemistry, lab);
  }
  for (let i = 0; i < items.length; i++)
    if (items[i].chemistry?.conditions.closed) moveGas(items[i], lab, dt);
  for (let i = 0; i < items.length; i++) items[i].apparatus.elapse?.(items[i], dt, lab);
}

/** Lets hours pass in every vessel, through the same processes. Nothing else on the bench moves, and whatever is on stays on. */
export function skipTime(lab: Workbench, seconds: number): void {
  for (const { store } of lab.items) {
    store?.film.drain(store.cut, { dt: seconds });
    store?.settle();
  }
  const wired = lab.items.some(isElectrical);
  let [stride, charging] = [FIRST_STRIDE, Infinity];
  for (let spent = 0; spent < seconds; spent += stride) {
    // A vessel divides a long step by itself, but gas can leave a closed one only between steps.
    const closed = lab.items.flatMap(({ chemistry }) =>
      chemistry?.conditions.closed ? chemistry.reactor.timescale : [],
    );
    const longest =
      closed.length > 0 ? Math.max(FIRST_STRIDE, spent / 100, Math.min(LINKED_STRIDE, ...closed)) : Infinity;
    stride = Math.min(seconds - spent, 4 * stride, longest, charging);
    // The current goes first, so that the vessels have caught up with it by the end.
    if (wired) charging = Math.max(FIRST_STRIDE, Math.min(spent / 20, conduct(lab, stride).timescale));
    react(lab, stride);
  }
  // One ordinary step, so that what is drawn is how things are now, and not their average over the last stride.
  react(lab);
  if (wired) conduct(lab, 0);
  for (const { store } of lab.items) {
    store?.settle();
    if (store) store.revision++;
  }
}
