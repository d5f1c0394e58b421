import { SOLID } from './stock.ts';
import { CHANNELS, electrodeOf, freshBridge } from '../chemistry/index.ts';
import type { Glassware } from '../liquid/glassware.ts';
import { packAmounts, unpackAmounts } from '../liquid/medium.ts';
import { spillAngle } from '../liquid/statics.ts';
import { ML } from '../liquid/units.ts';
import { Pose, type PoseData, type Triple, Vec3 } from '../liquid/vector.ts';
import { Vessel } from '../liquid/vessel.ts';
import { footprint, type ItemPlan } from './bench.ts';
import { VesselChemistry, type VesselChemistryData } from './reacting/vessel-chemistry.ts';
import type { Apparatus } from './definition/definition.ts';
import type { Role, Traits } from './definition/traits.ts';
import type { InnerState, Piece, SettingValue } from './definition/piece.ts';
import { Filter, type FilterData } from './filter.ts';
import { apparatusOf, glasswareFor, holdsLiquid } from './kinds.ts';
import { mediumFor } from './medium.ts';
import { initialSettings } from './settings.ts';
import { ON_BENCH, type Stance, UPRIGHT, UPSIDE_DOWN } from './stance.ts';

/** A glass with no more liquid than this in it, in mL, is only wet. */
export const EMPTY_ML = 0.05;
/** The least volume of a solid that can be seen, in mL. */
export const SPECK_ML = 0.002;

const GLASS_DENSITY = 2230;
const _top = new Vec3();

export interface ItemData {
  plan: ItemPlan;
  pose: PoseData;
  home: number;
  state: Item['state'];
  motion: Triple;
  quiet: number;
  /** Left out for one that stands on the bench. */
  stance?: Stance;
  cracked?: boolean;
  host: string | null;
  chemistry: VesselChemistryData | null;
  filter: FilterData | null;
  gas: number[] | null;
  substance?: number[];
  settings: Item['settings'];
  innerState: InnerState;
}

/** One piece of apparatus on the bench. Its origin is the centre of its inner bottom. `Piece` explains what its definition sees of it. */
export class Item implements Piece {
  readonly id: string;
  readonly glass: Glassware;
  readonly apparatus: Apparatus;
  readonly traits: Traits;
  readonly role: Role;
  /** Whether a vessel can be stood on it or under it, so that it is in nothing's way. */
  readonly isStation: boolean;
  readonly settings: Record<string, SettingValue>;
  readonly innerState: InnerState;
  readonly store: Vessel | null;
  readonly vessel: Vessel | null;
  readonly chemistry: VesselChemistry | null;
  readonly filter: Filter | null;
  readonly gas: Float64Array | null;
  readonly substance: Float64Array | null;
  host: Item | null = null;
  readonly pose: Pose;
  /** The pose one step ago, for drawing between steps. */
  readonly before = new Pose();
  /** Half of the room that it needs on the bench. */
  readonly room: number = 0;
  /** Where on the bench it stands, last stood, or is being put down. */
  home = 0;
  stance = ON_BENCH;
  /** Once heat has cracked it, it holds nothing. */
  cracked = false;
  /** Standing upright at home; moved by a hand; falling or sliding; or at rest wherever it ended up. */
  state: 'standing' | 'handled' | 'loose' | 'lying' = 'standing';
  /** While loose: x and y in m/s, and z as its spin in rad/s. */
  readonly motion = new Vec3();
  /** While loose: steps for which it has hardly moved. */
  quietSteps = 0;
  // The box round it in the bench's vertical plane, as of the last `measure`.
  left = 0;
  right = 0;
  bottom = 0;
  top = 0;

  constructor(
    readonly plan: ItemPlan,
    hasChemistry: boolean,
  ) {
    this.id = plan.id;
    this.glass = glasswareFor(plan);
    const apparatus = (this.apparatus = apparatusOf(plan.kind));
    const traits = (this.traits = apparatus.traits);
    this.role = traits.role;
    this.isStation = traits.station !== undefined;
    this.settings = { ...initialSettings(apparatus), ...plan.settings };
    this.innerState = apparatus.state?.parse(plan.left?.state ?? {}) ?? {};
    this.store = holdsLiquid(plan.kind)
      ? new Vessel(this.glass.shape, this.glass.wall, mediumFor(hasChemistry), this.glass.spout)
      : null;
    this.vessel = this.role === 'vessel' ? this.store : null;
    this.chemistry = this.store && hasChemistry ? new VesselChemistry(this.store) : null;
    this.filter = traits.sieves ? new Filter() : null;
    this.gas = this.chemistry?.gas ?? (traits.collects_mL ? new Float64Array(CHANNELS) : null);
    const { electrode, bridges } = traits;
    this.substance = electrode
      ? electrodeOf(electrode.material, electrode.g)
      : bridges
        ? freshBridge()
        : null;
    const jet = traits.outlet?.at;
    if (this.store && jet)
      Object.assign(this.store, { outlet: { position: new Vec3().set(...jet, 0), rate: 0 }, allowance: 0 });
    // Nothing runs into a burner or a tester, or out of it.
    if (this.store && traits.reservoir && this.role !== 'fixed') this.store.stoppered = true;
    this.pose = this.store?.pose ?? new Pose();
    this.room = footprint(this.glass);
    this.home = plan.x_m;
    this.stand();
  }

  /** With its film; but a vessel that is only damp is empty, and a tool does not count the drop that it never lets out. */
  get volume_mL(): number {
    const { store } = this;
    if (!store) return 0;
    return (store.outlet || store.damp ? store.contents.pool : store.contents.volume) / ML;
  }

  /** Whether it holds less than a drop, and no solid that can be seen. A strip of magnesium takes up less room than a drop. */
  get looksEmpty(): boolean {
    const solid_mL = (this.store?.contents.layers[SOLID]?.volume ?? 0) / ML;
    return this.volume_mL <= EMPTY_ML && !(this.chemistry && solid_mL > SPECK_ML);
  }

  get film_mL(): number {
    return (this.store?.contents.clinging ?? 0) / ML;
  }

  /** What it still holds, if it has been poured out as far as its film allows; and otherwise 0. */
  get dregs_mL(): number {
    const { store } = this;
    return store && (store.damp || store.film.pouredOut) ? store.contents.volume / ML : 0;
  }

  /** Whether it has a surface or a printed scale to bring the eye level with. */
  get canBeLookedAt(): boolean {
    if (this.apparatus.markAt) return true;
    return this.store !== null || (this.role === 'fixed' && this.apparatus.reading?.shownOn === 'scale');
  }

  /** The amounts that it holds outside its liquid. */
  get keptAside(): Float64Array[] {
    return [this.gas, this.filter?.residue, this.substance].filter(
      (amounts) => amounts instanceof Float64Array,
    );
  }

  /** Whether a hand can pick it up, or a knock move it. */
  get movable(): boolean {
    return this.role !== 'fixed' && !this.traits.builtIn;
  }

  /** The height of its origin as it stands at its place. */
  get standingHeight(): number {
    const { floor, upturned } = this.stance;
    return floor + (upturned ? this.glass.shape.height : this.glass.base);
  }

  /** In kg. */
  get emptyMass(): number {
    const { shape, wall } = this.glass;
    return this.traits.mass ?? (GLASS_DENSITY * wall * 2.4 * shape.capacity) / shape.maxRadius;
  }

  /** The tilt, in radians, at which it would begin to pour. */
  spillAngle(): number {
    return spillAngle(this.glass.shape, this.vessel?.contents.pool ?? 0);
  }

  /** Moves all that it holds, or a share of that, to `sink`. */
  emptyInto(sink: Float64Array, share = 1): void {
    const { store, keptAside } = this;
    for (const amounts of [...(store?.contents.layers.map((layer) => layer.amounts) ?? []), ...keptAside]) {
      for (let i = 0; i < amounts.length; i++) {
        sink[i] += share * amounts[i];
        amounts[i] *= 1 - share;
      }
    }
    store?.contents.refreshAll();
    store?.settle();
  }

  stand(): void {
    this.state = 'standing';
    this.pose.position.set(this.home, this.standingHeight, 0);
    this.pose.rotation.copy(this.stance.upturned ? UPSIDE_DOWN : UPRIGHT);
    this.measure();
  }

  /** All but its liquid, which the liquid world saves. */
  save(): ItemData {
    const { plan, pose, home, state, motion, quietSteps: quiet } = this;
    const parts = {
      ...(this.stance !== ON_BENCH && { stance: this.stance }),
      ...(this.cracked && { cracked: true }),
      host: this.host?.id ?? null,
      chemistry: this.chemistry?.save() ?? null,
      filter: this.filter?.save() ?? null,
      gas: this.gas && packAmounts(this.gas),
      ...(this.substance && { substance: packAmounts(this.substance) }),
      settings: { ...this.settings },
      innerState: { ...this.innerState },
    };
    return { plan, pose: pose.save(), home, state, motion: motion.toArray(), quiet, ...parts };
  }

  restore(data: ItemData): void {
    this.before.copy(this.pose.restore(data.pose));
    this.home = data.home;
    this.stance = data.stance ?? ON_BENCH;
    this.cracked = data.cracked ?? false;
    this.state = data.state;
    this.motion.set(...data.motion);
    this.quietSteps = data.quiet;
    this.measure();
    if (this.vessel) this.vessel.allowance = Infinity;
    if (data.chemistry) this.chemistry?.restore(data.chemistry);
    if (data.filter) this.filter?.restore(data.filter);
    if (data.gas && this.gas) unpackAmounts(this.gas, data.gas);
    if (data.substance && this.substance) unpackAmounts(this.substance, data.substance);
    Object.assign(this.settings, data.settings);
    Object.assign(this.innerState, data.innerState);
  }

  measure(): void {
    const { position, rotation } = this.pose;
    const { shape, wall, base } = this.glass;
    _top.x = _top.z = 0;
    _top.y = shape.height;
    this.pose.toWorld(_top, _top);
    const cos = rotation.uprightness();
    const sin = Math.sqrt(Math.max(0, 1 - cos * cos));
    const rim = shape.rimRadius + wall;
    this.left = Math.min(position.x - this.room, _top.x - rim);
    this.right = Math.max(position.x + this.room, _top.x + rim);
    this.bottom = Math.min(position.y - base * cos - this.room * sin, _top.y - rim * sin);
    this.top = Math.max(position.y + this.room * sin, _top.y + rim * sin);
  }
}
