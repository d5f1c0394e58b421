import { addAmounts } from '../liquid/medium.ts';
import type { LiquidData } from '../liquid/world.ts';
import type { BenchPlan } from './bench.ts';
import { stepBodies } from './bodies.ts';
import { carryOut } from './carry-out.ts';
import { CONDUCT_EVERY, conduct, isElectrical } from './circuit.ts';
import { DT } from './clock.ts';
import type { LabCommand, Refusal } from './commands.ts';
import { fit, followHost, unfit } from './fittings.ts';
import type { HandsData } from './hand/hands.ts';
import { readingsOf } from './measuring/instruments.ts';
import { Item, type ItemData } from './item.ts';
import type { LedgerData } from './ledger.ts';
import type { Link } from './links.ts';
import { type MatterData, restoreMatter } from './matter/index.ts';
import { LOG_EVERY, type NotebookData } from './measuring/notebook.ts';
import type { ObservationsData } from './observations.ts';
import { guidePours } from './pouring.ts';
import { react, thinSyrups } from './reacting/reactions.ts';
import { reopen } from './reopen.ts';
import type { Visitor } from './hand/visitors.ts';
import { Workbench } from './workbench.ts';

/** The whole of a lab at one step, as plain data. */
export interface LabState {
  items: ItemData[];
  links: readonly Link[];
  notebook: NotebookData;
  observations: ObservationsData;
  goggles: boolean;
  matter: MatterData | null;
  hands: HandsData;
  looking: string | null;
  liquid: LiquidData;
  spilt: number;
  ledger: LedgerData;
}

/** The commands after which a meter must show its new reading at once. */
const REWIRING: readonly LabCommand['type'][] = ['connect', 'disconnect', 'set', 'remove'];

/** The bench and all that is on it. It changes only by `apply` and `step`, and knows no screen or clock. */
export class Lab extends Workbench {
  /** Counts up whenever the bench looks different. */
  revision = 0;
  private liquidRevision = 0;
  private loggedRevision = -1;

  constructor(bench: BenchPlan) {
    super(bench);
    reopen(this);
    this.passCurrent(0);
  }

  /** Carries out a command, or says why it cannot. A refused command changes nothing. A visitor uses a hand of their own. */
  apply(command: LabCommand, visitor?: Visitor): Refusal | null {
    const refusal = carryOut(this, command, visitor);
    if (refusal) return refusal;
    this.revision++;
    if (REWIRING.includes(command.type)) this.passCurrent(0);
    return null;
  }

  /** With `chemistryEvery`, reactions take one long step in that many, which is much cheaper for a lab that is hurried. */
  step(chemistryEvery = 1): void {
    const { items, hands, liquid } = this;
    let moved = false;
    for (let i = 0; i < items.length; i++) {
      moved ||= !items[i].pose.equals(items[i].before);
      items[i].before.copy(items[i].pose);
    }
    this.knock.strength = hands.step() ? 0.1 : 0;
    stepBodies(items, this.hand, this.knock);
    for (let i = 0; i < items.length; i++) {
      const { host } = items[i];
      if (host) followHost(items[i], host, items);
    }
    hands.stir();
    guidePours(this);
    moved ||= liquid.airborne > 0;
    liquid.step();
    if (this.matter?.step()) moved = true;
    if (this.hasChemistry) {
      if (chemistryEvery === 1) react(this);
      else if ((this.notebook.steps + 1) % chemistryEvery === 0) react(this, chemistryEvery * DT);
      if (this.notebook.steps % CONDUCT_EVERY === 0) this.passCurrent(CONDUCT_EVERY * DT);
      for (let i = 0; i < items.length; i++) if (items[i].apparatus.step?.(items[i], this)) moved = true;
      if (++this.notebook.steps % LOG_EVERY === 0 && this.revision !== this.loggedRevision) this.log();
    } else thinSyrups(items);

    let liquidRevision = liquid.puddles.revision;
    for (let i = 0; i < items.length; i++) {
      moved ||= !items[i].pose.equals(items[i].before);
      liquidRevision += items[i].store?.revision ?? 0;
    }
    if (moved || liquidRevision !== this.liquidRevision) this.revision++;
    this.liquidRevision = liquidRevision;
  }

  /** The largest share of any one substance that has gone missing or appeared. */
  conservationError(): number {
    const present = this.liquid.total();
    for (const { keptAside } of this.items) for (const held of keptAside) addAmounts(present, held);
    return this.ledger.error(present);
  }

  save(): LabState {
    return {
      items: this.items.map((item) => item.save()),
      links: this.links,
      notebook: this.notebook.save(),
      observations: this.observations.save(),
      goggles: this.goggles,
      matter: this.matter?.save() ?? null,
      hands: this.hands.save(),
      looking: this.looking?.id ?? null,
      liquid: this.liquid.save(),
      spilt: this.liquid.spilt,
      ledger: this.ledger.save(),
    };
  }

  restore(state: LabState): void {
    const known = this.items.splice(0);
    known.forEach(unfit);
    for (const { store } of known) if (store) this.liquid.remove(store, this.ledger.discarded);
    for (const saved of state.items)
      this.adopt(known.find(({ plan }) => plan === saved.plan) ?? new Item(saved.plan, this.hasChemistry));
    this.liquid.restore(state.liquid);
    for (const [i, item] of this.items.entries()) {
      item.restore(state.items[i]);
      const host = this.items.find(({ id }) => id === state.items[i].host);
      if (host) fit(item, host);
    }
    this.links = state.links;
    this.notebook.restore(state.notebook);
    this.observations.restore(state.observations);
    this.goggles = state.goggles;
    if (this.matter && state.matter) restoreMatter(this.matter, state.matter);
    this.liquid.spilt = state.spilt;
    this.ledger.restore(state.ledger);
    this.hands.restore(state.hands);
    this.looking = this.items.find(({ id }) => id === state.looking) ?? null;
    this.revision++;
  }

  private passCurrent(seconds: number): void {
    if (this.items.some(isElectrical) && conduct(this, seconds).changed) this.revision++;
  }

  private log(): void {
    this.loggedRevision = this.revision;
    this.notebook.watch(readingsOf(this));
  }
}
