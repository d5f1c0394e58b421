// Steps one vessel's contents through the processes, in steps as long as what is happening allows.
import {
  channelOf,
  ENTRIES,
  fillFrom,
  type Sparse,
  sparseOf,
  FIRST_GAS,
  FIRST_SOLID,
  FORMULAS,
  HEAT,
  MOLAR_GAS_VOLUME,
  OILY,
  SOLID,
  SYRUPY,
  WATER,
  WATERY,
} from './channels.ts';
import type { MixtureData } from './equilibrium/mixture.ts';
import { wash } from './gas/bubbling.ts';
import type { GasSpace } from './gas/space.ts';
import type { Look } from './optics/colour.ts';
import { Pace, SHORTEST } from './pace.ts';
import { admitAir } from './processes/airing.ts';
import type { Conditions } from './processes/conditions.ts';
import { Contents } from './processes/contents.ts';
import { emulsify, froth } from './processes/foam.ts';
import { PROCESSES } from './processes/index.ts';
import { isWet } from './processes/surfaces.ts';
import { PHASES } from './tables.ts';

const TOXIC = Int32Array.from(ENTRIES.flatMap(({ toxic }, i) => (toxic ? [i] : [])));
const STEAM = channelOf('H2O(g)');
/** The least share of a vessel that is left for gas. */
const LEAST_HEADSPACE = 0.01;
/** m³/s of gas under which no bubbles are seen. */
const LEAST_FIZZ = 2e-11;
/** 1/m of scattering for each share of a liquid that is drops of oil. Estimated. */
const MILKINESS = 5000;
/** The reactor's numbers that are saved. A saved reactor lists their values in this order. */
// prettier-ignore
const FIGURES = [
  'temperature', 'capacity', 'stripped', 'fuel', 'bangs', 'bang', 'fizz', 'foam', 'emulsion', 'steam', 'smoke', 'flameWatts',
  'arrived', 'fumes',
] as const;

export interface ReactorData {
  figures: number[];
  boiling: boolean;
  gas: Sparse;
  space: number[];
  worn: Sparse;
  evolved: Sparse;
  solids: number[];
  volumes: number[];
  happened: string[];
  pace: number[];
  mixture: MixtureData;
}

export class Reactor extends Contents {
  /** m³/s of gas or steam that is bubbling off now, and of steam that is leaving by any way. */
  fizz = 0;
  steam = 0;
  /** mol/s of toxic gas that is getting out into the room. */
  fumes = 0;
  /** kg/s */
  smoke = 0;
  /** m³ standing on the liquid. */
  foam = 0;
  /** The share of the oil that hangs in the water as drops. */
  emulsion = 0;
  /** W from whatever is alight. */
  flameWatts = 0;
  /** Whether the last step that changed anything was quick enough to be worth drawing. */
  lively = false;
  /** Moles of gas that have bubbled through from a tube since the last step. */
  arrived = 0;

  private readonly pace = new Pace();

  /** Of the whole vessel; null when it is empty. */
  get celsius(): number | null {
    for (let phase = 0; phase < PHASES.length; phase++) if (this.volumes[phase] > 0) return this.temperature;
    return null;
  }

  /** s in which what is happening now would change the contents by a few per cent. */
  get timescale(): number {
    return this.pace.seconds;
  }

  /**
   * Changes the layers in place. `room` gains what leaves the vessel and loses what enters, matter and heat alike.
   * Returns whether the layers, or what is to be seen, have changed. Slow changes are saved up and taken in rare steps.
   */
  step(layers: readonly Float64Array[], room: Float64Array, conditions: Conditions): boolean {
    const { pace } = this;
    const disturbed = pace.notice(layers, this.headspace, conditions);
    const seconds = pace.due(conditions.dt);
    if (!disturbed && seconds === 0) return false;
    this.layers = layers;
    this.room = room;
    this.conditions = conditions;
    const showing = this.showing;
    this.moved = false;
    this.open();
    if (disturbed) this.takeStock();
    if (seconds > 0) this.happenedCount = 0;
    for (let spent = 0; spent < seconds; spent += this.dt) {
      // The least step grows as a long wait goes on, so that no wait takes more than a few thousand steps.
      const longest = Math.max(SHORTEST, pace.seconds, spent / 200);
      this.dt = seconds - spent < 1.2 * longest ? seconds - spent : longest;
      this.runProcesses();
      if (this.dt === seconds - spent) break;
      this.close();
      this.open();
    }
    this.close();
    pace.remember(layers, this.headspace);
    const changed = disturbed || this.moved || showing || this.showing || pace.gasChanged;
    this.lively = changed && (disturbed || showing || pace.lively);
    return changed;
  }

  /** Passes gas through the liquid, and leaves in `bubbles` what reaches the surface. Call it after a step. */
  bubble(bubbles: GasSpace): void {
    this.open();
    wash(this, bubbles);
    this.close();
    this.arrived += bubbles.moles;
  }

  /** The equations of what is happening now, and then those of the mixture's equilibria. */
  equations(): string[] {
    return [...new Set([...this.happened.slice(0, this.happenedCount), ...this.mixture.equations()])];
  }

  /** Moles of each gas that have come off the contents, by formula. One that they have taken up is negative. */
  gasesGiven(): Record<string, number> {
    const given = FORMULAS.map((formula, i) => [formula, this.evolved[i]] as const);
    return Object.fromEntries(given.slice(FIRST_GAS, FIRST_SOLID).filter(([, moles]) => moles !== 0));
  }

  /** How the watery layer looks, with any oil that has been shaken into it. */
  look(depth_m: number, target: Look): void {
    this.mixture.look(depth_m, target);
    if (this.emulsion === 0) return;
    const milk =
      (MILKINESS * this.emulsion * this.volumes[OILY]) / (this.volumes[OILY] + this.volumes[WATERY]);
    const share = milk / (target.haze += milk);
    target.hazeRed += share * (1 - target.hazeRed);
    target.hazeGreen += share * (1 - target.hazeGreen);
    target.hazeBlue += share * (1 - target.hazeBlue);
  }

  private get showing(): boolean {
    return this.fizz > 0 || this.foam > 0 || this.boiling || this.smoke > 0 || this.fuel >= 0;
  }

  /** Catches up with contents or conditions that were changed from outside. */
  private takeStock(): void {
    const { layers, headspace } = this;
    const heap = layers[SOLID];
    // Liquid that came with a solid, such as the water on ice, joins the rest.
    for (let i = 0; i < FIRST_GAS && heap[HEAT] > 0; i++) {
      layers[WATERY][i] += heap[i];
      heap[i] = 0;
    }
    // When some of a heap is taken, the pieces that are left are no more worn than before.
    const kept = this.pace.heapKept;
    if (kept < 1) for (let n = 0; n < this.solidCount; n++) this.worn[this.solids[n]] *= kept;
    this.touch(WATERY, heap[HEAT] > 0 ? SOLID : WATERY);
    this.settle();
    this.forgetSolids();
    if (this.mixture.beside.length === 0) this.mixture.beside = [layers[OILY], layers[SYRUPY], heap];
    // A vessel starts full of air, even if it is closed, and so does one that has been emptied.
    const fresh = headspace.most === 0 || headspace.amounts[HEAT] === 0;
    this.fitHeadspace();
    if (fresh) headspace.breathe(this.room);
  }

  private fitHeadspace(): void {
    const { headspace, volumes, room } = this;
    const { capacity, closed, yielding } = this.conditions;
    let free = capacity;
    for (let phase = 0; phase < PHASES.length; phase++) free -= volumes[phase];
    headspace.most = Math.max(LEAST_HEADSPACE * capacity, free);
    headspace.least = closed && yielding ? 0 : headspace.most;
    headspace.celsius = this.temperature;
    headspace.open = !closed;
    if (!closed) headspace.breathe(room);
    headspace.takeTemperature(room);
  }

  private runProcesses(): void {
    const { pace, dt, liquid, conditions } = this;
    const steam = this.evolved[STEAM];
    pace.begin(this);
    this.heated = this.smoked = this.flameHeat = 0;
    this.bubbled = this.arrived;
    this.arrived = 0;
    this.boiling = this.kindled = false;
    admitAir(this);
    for (let i = 0; i < PROCESSES.length; i++) {
      if (PROCESSES[i].needs === 'anything' || isWet(this)) PROCESSES[i].step(this);
    }
    this.settle();
    let fumes = 0;
    for (let n = 0; n < TOXIC.length; n++) fumes += this.headspace.amounts[TOXIC[n]];
    this.fitHeadspace();
    for (let n = 0; n < TOXIC.length; n++) fumes -= this.headspace.amounts[TOXIC[n]];
    this.fumes = Math.max(0, fumes / dt);
    const fizz = (this.bubbled * MOLAR_GAS_VOLUME) / dt;
    this.fizz = fizz > LEAST_FIZZ ? fizz : 0;
    this.steam = (Math.max(0, this.evolved[STEAM] - steam) * MOLAR_GAS_VOLUME) / dt;
    this.smoke = this.smoked / dt;
    this.flameWatts = this.flameHeat / dt;
    const { litres } = this.mixture.state;
    froth(this, liquid, litres, dt);
    const { emulsion } = this;
    if (this.volumes[OILY] > 0 && liquid[WATER] > 0) emulsify(this, liquid, litres, conditions.agitation, dt);
    else this.emulsion = 0;
    this.moved ||= emulsion !== this.emulsion;
    pace.end(this, Math.abs(this.emulsion - emulsion), this.foam > 0 || this.fuel >= 0);
    this.forgetSolids();
  }

  save(): ReactorData {
    const { amounts, least, most, celsius, open } = this.headspace;
    return {
      figures: FIGURES.map((name) => this[name]),
      boiling: this.boiling,
      gas: sparseOf(amounts),
      space: [least, most, celsius, Number(open)],
      worn: sparseOf(this.worn),
      evolved: sparseOf(this.evolved),
      solids: [...this.solids.subarray(0, this.solidCount)],
      volumes: [...this.volumes],
      happened: this.happened.slice(0, this.happenedCount),
      pace: this.pace.save(),
      mixture: this.mixture.save(),
    };
  }

  /** `layers` are the vessel's own, already restored. */
  restore(data: ReactorData, layers: readonly Float64Array[]): void {
    const { headspace } = this;
    this.layers = layers;
    for (const [n, name] of FIGURES.entries()) this[name] = data.figures[n];
    this.boiling = data.boiling;
    fillFrom(headspace.amounts, data.gas);
    [headspace.least, headspace.most, headspace.celsius] = data.space;
    headspace.open = data.space[3] === 1;
    fillFrom(this.worn, data.worn);
    fillFrom(this.evolved, data.evolved);
    this.solids.set(data.solids);
    this.solidCount = data.solids.length;
    this.volumes.set(data.volumes);
    for (const [n, equation] of data.happened.entries()) this.happened[n] = equation;
    this.happenedCount = data.happened.length;
    this.pace.restore(data.pace);
    this.mixture.restore(data.mixture);
    this.mixture.beside = [layers[OILY], layers[SYRUPY], layers[SOLID]];
  }
}
