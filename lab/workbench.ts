import { type GasSpace, massOf } from '../chemistry/index.ts';
import { addAmounts } from '../liquid/medium.ts';
import { ML } from '../liquid/units.ts';
import { Vec3 } from '../liquid/vector.ts';
import type { Vessel } from '../liquid/vessel.ts';
import { LiquidWorld } from '../liquid/world.ts';
import { type BenchPlan, contentsOf, type ItemPlan, needsChemistry } from './bench.ts';
import type { Knock } from './bodies.ts';
import { DT } from './clock.ts';
import type { Bench, Flame } from './definition/definition.ts';
import type { Hand } from './hand/hand.ts';
import { Hands } from './hand/hands.ts';
import { Item } from './item.ts';
import { Ledger } from './ledger.ts';
import { type Link, linksOf, resolveLink } from './links.ts';
import { type Matter, matterFor } from './matter/index.ts';
import { Notebook } from './measuring/notebook.ts';
import { Observations } from './observations.ts';
import { mediumFor } from './medium.ts';
import { standingAt, type Station } from './places.ts';
import { flameOn } from './reacting/flames.ts';
import { stanceOf } from './stance.ts';
import { spaceOf } from './reacting/gas-space.ts';
import { portionFrom, restoreAmounts, SOLID } from './stock.ts';

const _tip = new Vec3();

/** All that is on a bench. `Lab` adds what changes it: commands, and time. */
export class Workbench implements Bench {
  readonly items: Item[] = [];
  /** Replaced and never changed, so that a saved lab can share it. */
  links: readonly Link[] = [];
  /** Whether it may have more than plain glassware and inert liquids. Only then do its vessels run the reactions. */
  readonly hasChemistry: boolean;
  readonly liquid: LiquidWorld;
  readonly ledger = new Ledger();
  readonly notebook = new Notebook();
  readonly observations = new Observations(this.notebook);
  goggles = false;
  /** Molecules or soft solids, if the bench has them. */
  readonly matter: Matter | null;
  readonly knock: Knock = { strength: 0 };
  readonly hands = new Hands(this);
  /** The vessel that the eye is level with. */
  looking: Item | null = null;

  constructor(readonly bench: BenchPlan) {
    this.hasChemistry = needsChemistry(bench);
    this.liquid = new LiquidWorld(mediumFor(this.hasChemistry), DT);
    this.liquid.onLanding = (source, target, portion) => {
      const from = this.itemWith(source);
      if (from) this.observations.landed(from, target && this.itemWith(target), portion);
    };
    this.matter = matterFor(bench);
    for (const plan of bench.items) this.setOut(plan);
    for (const plan of bench.links ?? []) {
      const link = resolveLink(plan, bench.items, this.links);
      if (typeof link !== 'string') this.links = [...this.links, link];
    }
  }

  get room(): Float64Array {
    return this.ledger.escaped;
  }

  /** The learner's. */
  get hand(): Hand | null {
    return this.hands.main;
  }

  /** Whether any liquid is in the air. */
  get pouring(): boolean {
    return this.liquid.airborne > 0;
  }

  /** Whether nothing is being moved, falling or poured. Waves may still be dying down. */
  get still(): boolean {
    return (
      !this.pouring &&
      this.hands.resting &&
      (this.matter?.still ?? true) &&
      this.items.every(({ state, store }) => state !== 'loose' && !store?.outlet?.rate)
    );
  }

  get canSkipTime(): boolean {
    return this.hasChemistry && (this.bench.overnight ?? this.bench.stockroom);
  }

  /** All that has ever landed on the bench, wiped up or not. */
  get spilt_mL(): number {
    return this.liquid.spilt / ML;
  }

  item(id: string): Item | undefined {
    return this.items.find((item) => item.id === id);
  }

  /** Puts a new item on the bench, with what it holds. */
  setOut(plan: ItemPlan): void {
    const item = this.adopt(new Item(plan, this.hasChemistry));
    const { store, chemistry } = item;
    // What the stockroom brings is never put on a station, so only the bench's own plan can raise anything.
    if (this.bench.items.includes(plan)) item.stance = stanceOf(plan, this.bench.items);
    item.stand();
    item.before.copy(item.pose);
    for (const portion of contentsOf(plan)) store?.contents.add(this.ledger.supply(portion));
    if (item.substance) {
      if (plan.left?.substance) item.substance.set(restoreAmounts(plan.left.substance));
      addAmounts(this.ledger.supplied, item.substance);
    }
    chemistry?.refresh(this.ledger.escaped);
    store?.settle();
  }

  /** Every marked place: the mats, and then those that items give. */
  get stations(): Station[] {
    return [
      ...this.bench.mats.map(({ id, x_m }) => ({ id, x_m, item: null })),
      ...this.items.flatMap((item) => (item.isStation ? { id: item.id, x_m: item.home, item } : [])),
    ];
  }

  standingAt(station: Item): Item | undefined {
    return standingAt(station.home, this.items);
  }

  touchedBy(probe: Item): Item | null {
    const host = probe.host ?? this.hands.on(probe)?.dippedIn;
    if (!host?.vessel || host.vessel.contents.pool === 0) return null;
    const { up, cut } = host.vessel;
    const { x, y, z } = host.pose.toLocal(probe.pose.position, _tip);
    return up.x * x + up.y * y + up.z * z < cut.level ? host : null;
  }

  aimedAt(tool: Item): Item | null {
    return this.hands.on(tool)?.target ?? null;
  }

  mouthAt(tool: Item): Item | null {
    const hand = this.hands.on(tool);
    return hand?.arrived && hand.drawing === 0 ? hand.target : null;
  }

  flameOn(item: Item): Flame | null {
    const hand = this.hands.on(item);
    // A hand that steers itself keeps what it holds out of any flame on its way.
    const passing = hand && hand.mode !== 'carry' && !(hand.burner && hand.arrived);
    return passing ? null : flameOn(item, this.items);
  }

  isInUse(vessel: Item): boolean {
    const hand = this.hands.holding(vessel);
    const tipped =
      vessel.pose.rotation.uprightness() < 0.9 &&
      (vessel.stance.upturned || (hand !== null && (hand.target !== null || hand.tipped)));
    const held = this.hands.at(vessel) !== null;
    return tipped || held || this.items.some(({ host }) => host === vessel);
  }

  isJoined({ id }: Item, port: string): boolean {
    return linksOf(this.links, id).some((link) => link.port === port);
  }

  gasOf(item: Item): GasSpace | null {
    return spaceOf(item);
  }

  scrape(tool: Item): void {
    const { filter, host } = tool;
    if (!filter || !host?.vessel) return;
    const portion = portionFrom(SOLID, [filter.residue]);
    if (portion.volume === 0) return;
    filter.residue.fill(0);
    filter.colour = [1, 1, 1];
    this.observations.landed(tool, host, portion);
    host.vessel.contents.add(portion);
    host.vessel.settle();
  }

  evaporate(item: Item, share: number): void {
    item.emptyInto(this.room, share);
  }

  discard(item: Item): void {
    item.emptyInto(this.ledger.discarded);
  }

  weightOf(item: Item): number {
    const { store, chemistry, keptAside } = item;
    const held = [...(store?.contents.layers.map(({ amounts }) => amounts) ?? []), ...keptAside];
    const masses = held.map((amounts) => (amounts === chemistry?.gas ? chemistry.trapped : massOf(amounts)));
    const fitted = this.items.filter(({ host }) => host === item).map((tool) => this.weightOf(tool));
    return [item.emptyMass, ...masses, ...fitted].reduce((a, b) => a + b);
  }

  vent({ gas }: Item): void {
    if (!gas) return;
    addAmounts(this.ledger.escaped, gas);
    gas.fill(0);
  }

  private itemWith(store: Vessel): Item | null {
    for (let i = 0; i < this.items.length; i++) if (this.items[i].store === store) return this.items[i];
    return null;
  }

  protected adopt(item: Item): Item {
    this.items.push(item);
    if (item.store) this.liquid.add(item.store);
    return item;
  }
}
