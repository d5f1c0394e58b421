// How long a vessel's next step may be, judged from how much the last one changed it.
import {
  channelOf,
  CHANNELS,
  ENTRIES,
  FIRST_GAS,
  FIRST_SOLID,
  HEAT,
  HYDROXIDE,
  PROTON,
  SOLID,
  SYRUPY,
  WATER,
} from './channels.ts';
import type { GasSpace } from './gas/space.ts';
import type { Conditions } from './processes/conditions.ts';
import type { Contents } from './processes/contents.ts';
import { PHASES } from './tables.ts';

/** s. A step as short as a frame is never divided. */
export const SHORTEST = 1 / 60;
/** s. A change with a shorter timescale is followed frame by frame. A slower one waits for this share of its timescale. */
const LIVELY = 100;
const PATIENCE = 0.01;
const LONGEST_WAIT = 60;
/** What one step may change: a share of any amount, K of the temperature, and K that a source may give a boiling liquid. */
const SHARE = 0.05;
const [WARMING, HEATING] = [1.5, 10];
/** A fall in concentration of less than this, in mol/L, is too small to shorten the step. */
const FAINT = 2e-5;
/** So is a fall of less than this many moles of water. */
const DAMP = 2e-5;

const STEAM = channelOf('H2O(g)');
const COLOURED = Uint8Array.from(ENTRIES, ({ bands }) => Number(bands.length > 0));
/** How many numbers `notice` keeps of the conditions, to compare the next ones with. */
const SETTINGS = 9;

/** What the step in hand began with. It is shared, because nothing in it outlives a step. */
const before = new Float64Array(CHANNELS);
const began = { celsius: 0, acid: 0, stripped: 0, syrup: 0, gas: 0, solids: 0 };

export class Pace {
  /** The timescale of what is happening, and the time that has been saved up. */
  seconds = SHORTEST;
  private owed = 0;
  /** Whether a gas that can be seen changed in the last step. */
  gasChanged = false;
  /** Whether the last step, though slow, was long enough to make a difference. */
  private worthDrawing = false;
  /** The share of the heap that is left, if some has been taken since the last step. */
  heapKept = 1;
  /** The heat of each layer and of the gas, as the last step left them. Anything that is added or taken changes one. */
  private readonly heats = new Float64Array(PHASES.length + 1).fill(-1);
  private readonly setting = new Float64Array(SETTINGS);

  get lively(): boolean {
    return this.seconds < LIVELY || this.worthDrawing;
  }

  /** Returns whether the contents or the conditions have been changed from outside. */
  notice(layers: readonly Float64Array[], gas: GasSpace, conditions: Conditions): boolean {
    const { heats, setting } = this;
    const { closed, yielding, inverted, ignition, covered, pressurised, hold, agitation, opening } =
      conditions;
    const flags = +closed + 2 * +yielding + 4 * +inverted + 8 * +ignition + 16 * +covered + 32 * +pressurised;
    let changed =
      setting[0] !== flags ||
      setting[1] !== conditions.heating ||
      setting[2] !== conditions.source ||
      setting[3] !== conditions.cooling ||
      setting[4] !== conditions.ambient ||
      setting[5] !== (hold ?? -1000) ||
      setting[6] !== conditions.capacity ||
      Math.abs(setting[7] - opening) > 0.2 * opening;
    for (let phase = 0; phase < PHASES.length; phase++) changed ||= heats[phase] !== layers[phase][HEAT];
    // Stirring only changes speeds, so it brings the next step forward, and is no change in itself.
    if (changed || Math.abs(setting[8] - agitation) > 0.15) {
      setting[8] = agitation;
      this.seconds = SHORTEST;
      this.owed = 0;
    }
    const gassed = heats[PHASES.length] !== gas.amounts[HEAT];
    if (gassed) this.seconds = Math.min(this.seconds, LIVELY / 2);
    if (!changed && !gassed) return false;
    this.heapKept = heats[SOLID] > 0 ? Math.min(1, layers[SOLID][HEAT] / heats[SOLID]) : 1;
    setting[0] = flags;
    setting[1] = conditions.heating;
    setting[2] = conditions.source;
    setting[3] = conditions.cooling;
    setting[4] = conditions.ambient;
    setting[5] = hold ?? -1000;
    setting[6] = conditions.capacity;
    setting[7] = opening;
    return true;
  }

  /** The seconds to be run now: none, while a slow change is being saved up. */
  due(dt: number): number {
    if (dt === 0) return 0;
    const seconds = (this.owed += dt);
    if (this.seconds >= LIVELY && seconds < Math.min(LONGEST_WAIT, PATIENCE * this.seconds)) return 0;
    this.owed = 0;
    this.gasChanged = false;
    return seconds;
  }

  remember(layers: readonly Float64Array[], gas: GasSpace): void {
    for (let phase = 0; phase < PHASES.length; phase++) this.heats[phase] = layers[phase][HEAT];
    this.heats[PHASES.length] = gas.amounts[HEAT];
  }

  begin(contents: Contents): void {
    const { liquid, headspace, solids } = contents;
    for (let i = 0; i < FIRST_GAS; i++) before[i] = liquid[i];
    for (let i = FIRST_GAS; i < FIRST_SOLID; i++) before[i] = headspace.amounts[i];
    for (let n = 0; n < contents.solidCount; n++) before[solids[n]] = contents.amountOf(solids[n]);
    began.solids = contents.solidCount;
    began.celsius = contents.temperature;
    began.acid = liquid[PROTON] - liquid[HYDROXIDE];
    began.stripped = contents.stripped;
    began.syrup = contents.volumes[SYRUPY];
    began.gas = headspace.moles;
  }

  /** `other` is a further change, as a share. While it is `restless`, it is followed frame by frame. */
  end(contents: Contents, other: number, restless: boolean): void {
    const { liquid, headspace, solids, temperature, dt } = contents;
    const { litres } = contents.mixture.state;
    let share = Math.max(other, Math.abs(contents.stripped - began.stripped));
    for (let i = 0; i < FIRST_GAS; i++) {
      if (liquid[i] >= before[i] || i === PROTON || i === HYDROXIDE) continue;
      share = Math.max(
        share,
        (before[i] - liquid[i]) / (before[i] + (i === WATER ? DAMP : FAINT * litres + 1e-9)),
      );
    }
    const acid = liquid[PROTON] - liquid[HYDROXIDE];
    share = Math.max(share, Math.abs(acid - began.acid) / (Math.abs(began.acid) + 0.01 * litres + 1e-6));
    for (let n = 0; n < began.solids; n++) {
      const moles = contents.amountOf(solids[n]);
      share = Math.max(
        share,
        Math.abs(before[solids[n]] - moles) / (moles + contents.worn[solids[n]] + 1e-3 * litres + 1e-5),
      );
    }
    if (began.syrup > 0)
      share = Math.max(share, (began.syrup - contents.volumes[SYRUPY]) / (began.syrup + 1e-7));
    for (let i = FIRST_GAS; i < FIRST_SOLID; i++) {
      const change = Math.abs(headspace.amounts[i] - before[i]) / (began.gas + 1e-6);
      if (COLOURED[i] && change > 1e-7 * dt) this.gasChanged = true;
      if (i !== STEAM) share = Math.max(share, change / 2);
    }
    // A hot, dry vessel can take longer strides than a liquid can.
    const hot = 1 + Math.max(0, temperature - 110) / 60;
    const heating = contents.capacity > 0 ? Math.abs(contents.heated) / contents.capacity / HEATING : 0;
    const strain = Math.max(
      share / SHARE,
      Math.abs(temperature - began.celsius) / WARMING / hot,
      heating / hot,
    );
    this.worthDrawing = strain > PATIENCE / 2;
    this.seconds = Math.min(dt / strain, 3 * Math.max(this.seconds, dt), restless ? LIVELY / 2 : 1e7);
  }

  save(): number[] {
    return [this.seconds, this.owed, ...this.heats, ...this.setting];
  }

  restore(data: readonly number[]): void {
    [this.seconds, this.owed] = data;
    this.heats.set(data.slice(2, 2 + this.heats.length));
    this.setting.set(data.slice(2 + this.heats.length));
  }
}
