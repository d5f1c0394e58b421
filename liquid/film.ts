import type { Basin } from './basin.ts';
import type { Contents } from './contents.ts';
import type { Cut } from './cut.ts';
import { type Portion, SOLID_VISCOSITY } from './medium.ts';
import { GRAVITY, ML } from './units.ts';

/** m. A film that has thinned to this has broken into droplets, and drains no more. */
const RESIDUE = 1e-5;
/** m. A film thinner than this cannot gather into a pool of its own, because the corners of the glass hold it. */
const PINNED = 5e-5;
/** m³. What drains from a film is let go in drops, so that a wet glass is at rest between them. */
const FILM_DROP = 0.025 * ML;
/** m³ that a tip or a corner holds, however little of the wall is wet. */
const HANGING_DROP = 0.05 * ML;
/** A thick liquid never quite stops coming. Its pour is over once the pool is only this share of the film. */
const TAIL = 0.3;
/** It is not worth holding a glass upside down for a flow of less than this, in m³/s. */
export const TRICKLE = 0.3 * ML;
/** The volume from which a film counts as thick, in m³. */
export const THICK_FILM = ML;
/** m². A smaller change in the wall that is under liquid is only the solver's last digits. */
const LEAST_AREA = 1e-7;
/** The thickest film, as a share of the surface's radius. */
const THICKEST = 0.15;

/**
 * The liquid that a falling surface leaves on the wall. It stays a part of its layer, as that layer's `clinging`, so it
 * is weighed, reacts and is rinsed away with the rest, and nothing can be lost in moving it.
 */
export class Film {
  /** m² of wet wall above the surface. */
  area = 0;
  /** m above the inner bottom up to which the wall has been wetted. */
  reach = 0;
  /** Whether what runs down can drip out of the vessel. The vessel sets it before each step. */
  emptying = false;
  /** Whether all that would pour has been poured, and nothing has come in since. */
  pouredOut = false;
  /** m³/s that ran down in the last step. */
  private flow = 0;
  /** m² of wall that were under liquid at the last step, and the height to which they came. */
  private submerged = 0;
  private edge = 0;
  /** For each phase, the m³ that have run down but do not yet make a drop. */
  private readonly gathered: Float64Array;

  constructor(private readonly contents: Contents) {
    this.gathered = new Float64Array(contents.layers.length);
  }

  /** In metres, on average. */
  get thickness(): number {
    return this.area > 0 ? this.contents.clinging / this.area : 0;
  }

  /** The layer that most of it belongs to. */
  get liquid(): Portion {
    return this.contents.layers.reduce((most, layer) => (layer.clinging > most.clinging ? layer : most));
  }

  /** Whether it is too thin to run into a pool. */
  get pinned(): boolean {
    return this.contents.clinging <= PINNED * this.area + HANGING_DROP;
  }

  /** Whether it is thick, and still gives enough to be worth waiting for. */
  get running(): boolean {
    return this.contents.clinging > THICK_FILM && this.flow > TRICKLE;
  }

  /** Takes the surface to have always been where it is. */
  rebase(cut: Cut): void {
    this.submerged = cut.wall;
    this.edge = cut.slabCount > 0 ? cut.slabs[cut.slabCount - 1].y1 : 0;
  }

  /** Leaves a film on the wall that the surface has uncovered, or takes back the one that it has covered. */
  follow(cut: Cut, { radius, dt }: Basin): void {
    const { contents, gathered } = this;
    const uncovered = this.submerged - cut.wall;
    if (Math.abs(uncovered) < LEAST_AREA) return;
    const { edge } = this;
    this.rebase(cut);
    const { top, layers } = contents;
    if (uncovered < 0) {
      if (this.area === 0) return;
      const kept = Math.max(0, 1 + uncovered / this.area);
      this.area *= kept;
      // A trickle that is on its way out runs over the film, and leaves as much behind as it takes up.
      if (this.emptying && kept > 0) return;
      for (let i = 0; i < layers.length; i++) {
        layers[i].clinging *= kept;
        gathered[i] *= kept;
      }
    } else {
      if (top.free === 0 || top.viscosity > SOLID_VISCOSITY) return;
      // Landau and Levich's law for a wall that is drawn out of a liquid, and Derjaguin's limit for a thick one.
      const capillary = (top.viscosity * uncovered) / (2 * Math.PI * radius * dt * top.surfaceTension);
      const length = Math.sqrt(top.surfaceTension / (top.density * GRAVITY));
      const drawn = Math.min(0.94 * Math.cbrt(capillary * capillary), (2 / 3) * Math.sqrt(capillary));
      top.clinging += Math.min(top.free, Math.min(drawn * length, THICKEST * radius) * uncovered);
      this.area += uncovered;
      this.reach = Math.max(this.reach, edge);
    }
    contents.tally();
  }

  /** Thins it by Jeffreys's law, which is exact for a step of any length. */
  drain({ shape }: Cut, { dt }: { readonly dt: number }): void {
    const { contents, gathered, area } = this;
    if (area === 0) return;
    this.flow = 0;
    if (contents.clinging === 0) {
      this.area = this.reach = 0;
      gathered.fill(0);
      return;
    }
    if (contents.pool === 0 && !this.emptying && this.pinned) return;
    const height = area / (2 * Math.PI * shape.maxRadius);
    for (let i = 0; i < gathered.length; i++) {
      const layer = contents.layers[i];
      const thickness = (layer.clinging - gathered[i]) / area;
      if (thickness <= RESIDUE) continue;
      const quickness = (2.25 * GRAVITY * layer.density) / (layer.viscosity * height);
      const thinned = thickness / Math.sqrt(1 + quickness * thickness * thickness * dt);
      const drained = (thickness - Math.max(thinned, RESIDUE)) * area;
      gathered[i] += drained;
      this.flow += drained / dt;
      if (gathered[i] < FILM_DROP) continue;
      layer.clinging -= gathered[i];
      gathered[i] = 0;
      contents.tally();
    }
    const tail = contents.pool <= TAIL * contents.clinging + HANGING_DROP;
    if (this.emptying && tail && !this.running) this.pouredOut = true;
  }

  save(): number[] {
    const clinging = this.contents.layers.map((layer) => layer.clinging);
    return [
      this.area,
      this.reach,
      this.submerged,
      this.edge,
      this.flow,
      Number(this.pouredOut),
      ...clinging,
      ...this.gathered,
    ];
  }

  /** Call it once the contents are restored. */
  restore(data: readonly number[]): void {
    const { layers } = this.contents;
    [this.area, this.reach, this.submerged, this.edge, this.flow] = data;
    this.pouredOut = data[5] === 1;
    for (const layer of layers) layer.clinging = data[6 + layer.phase];
    this.gathered.set(data.slice(6 + layers.length));
    this.contents.tally();
  }
}
