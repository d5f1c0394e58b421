import type { BenchPlan } from '../bench.ts';
import { DT } from '../clock.ts';
import type { LabCommand } from '../commands.ts';
import { fit, unfit } from '../fittings.ts';
import { Hand } from './hand.ts';
import type { Item } from '../item.ts';
import type { Observations } from '../observations.ts';
import { clearPlace, isAtStation, placeFor, stanceAt, type Station } from '../places.ts';
import { ON_BENCH } from '../stance.ts';
import type { Visitor } from './visitors.ts';
import { type HandData, restoreHand, saveHand } from './saved-hand.ts';

/** What hands need to know of the bench that they work at. */
interface Surroundings {
  readonly bench: BenchPlan;
  readonly items: readonly Item[];
  readonly stations: readonly Station[];
  readonly observations: Observations;
  readonly liquid: { readonly ideal: boolean };
  item(id: string): Item | undefined;
}

export interface HandsData {
  all: HandData[];
  held: string | null;
}

/** Every hand at work: the learner's, each visitor's, and one for each item that follows a sensor or is on its way down. */
export class Hands {
  /** The learner's. */
  main: Hand | null = null;
  private all: Hand[] = [];

  constructor(private readonly lab: Surroundings) {}

  get resting(): boolean {
    return this.all.every((hand) => hand.resting);
  }

  on(item: Item): Hand | undefined {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].item === item) return this.all[i];
    return undefined;
  }

  /** A visitor's hand, or else the learner's. Null while it is empty. */
  of(visitor?: Visitor): Hand | null {
    return visitor ? (this.all.find((hand) => hand.visitor === visitor) ?? null) : this.main;
  }

  /** The hand of whoever is holding an item, be it the learner or a visitor. */
  holding(item: Item): Hand | null {
    const hand = this.on(item);
    return hand && this.isSomeones(hand) ? hand : null;
  }

  /** The hand of someone who has brought something to a vessel. */
  at(vessel: Item): Hand | null {
    for (let i = 0; i < this.all.length; i++) {
      const hand = this.all[i];
      if (hand.target === vessel && hand.arrived && this.isSomeones(hand)) return hand;
    }
    return null;
  }

  /** The hands of the learner and the visitors, so far as they hold anything. */
  get inUse(): Hand[] {
    return this.all.filter((hand) => this.isSomeones(hand));
  }

  take(item: Item, visitor?: Visitor): void {
    const own = this.of(visitor);
    if (own?.item === item) return;
    if (own && !this.seat(own)) this.putDown(own);
    const hand = this.grasp(item);
    if (visitor) hand.visitor = visitor;
    else this.main = hand;
  }

  putDownVisitors(): void {
    for (let i = 0; i < this.all.length; i++) if (this.all[i].visitor) this.putDown(this.all[i]);
  }

  track(item: Item, { position, rotation }: Extract<LabCommand, { type: 'track' }>): void {
    const known = this.on(item);
    const hand = known?.tracked ? known : this.grasp(item);
    if (hand === this.main) this.main = null;
    hand.carry({ position, rotation, careful: true });
    hand.tracked = true;
  }

  putDown(hand: Hand, x = hand.item.home): void {
    const { item } = hand;
    const { stations, items } = this.lab;
    item.home = placeFor(item, x, items, stations);
    item.stance = stanceAt(item.plan.kind, item.home, items);
    hand.lower();
    hand.visitor = null;
    if (hand === this.main) this.main = null;
  }

  /** Takes a tool out of its vessel, or a vessel off a station that has gone, and stands it at its place. */
  sendHome(tool: Item): void {
    this.putDown(this.grasp(tool));
  }

  drop(hand: Hand): void {
    if (!hand.item.vessel) return this.putDown(hand);
    hand.letGo();
    this.end(hand);
  }

  /** For an item that has left the bench. */
  forget(item: Item): void {
    const hand = this.on(item);
    if (hand) this.end(hand);
    for (const other of this.inUse) if ((other.target ?? other.burner) === item) other.hold();
    this.unsettle();
  }

  /** Returns whether anything was set down. */
  step(): boolean {
    let setDown = false;
    for (let i = this.all.length - 1; i >= 0; i--) {
      const hand = this.all[i];
      const working = hand.step();
      if (!working) this.end(hand);
      if (!working || this.seat(hand)) setDown = true;
    }
    return setDown;
  }

  /** Tells each vessel how a rod moves in its liquid, if one does. */
  stir(): void {
    const { items } = this.lab;
    for (let i = 0; i < items.length; i++) {
      const vortex = items[i].vessel?.vortex;
      if (vortex) vortex.rod.x = vortex.rod.z = vortex.rodVelocity.x = vortex.rodVelocity.z = 0;
    }
    for (let i = 0; i < this.all.length; i++) {
      const { dippedIn, item: rod } = this.all[i];
      if (!dippedIn?.vessel) continue;
      const { rod: place, rodVelocity } = dippedIn.vessel.vortex;
      const { position } = rod.pose;
      place.x = position.x - dippedIn.home;
      place.z = position.z;
      rodVelocity.x = (position.x - rod.before.position.x) / DT;
      rodVelocity.z = (position.z - rod.before.position.z) / DT;
    }
  }

  save(): HandsData {
    return { all: this.all.map(saveHand), held: this.main?.item.id ?? null };
  }

  restore({ all, held }: HandsData): void {
    this.all = all.flatMap((saved) => {
      const item = this.lab.item(saved.item);
      return item ? restoreHand(this.handFor(item), saved, this.lab.items) : [];
    });
    this.main = this.all.find(({ item }) => item.id === held) ?? null;
  }

  /** Leaves a hand's item in its target, if it is to stay there and has arrived. Returns whether it did. */
  private seat(hand: Hand): boolean {
    if (!hand.staying || !hand.arrived || !hand.target) return false;
    const { item } = hand;
    const { items, stations } = this.lab;
    // An electrode that comes straight from the balance must leave that free for the next thing.
    if (stations.some((station) => station.item && isAtStation(item, station))) {
      const others = items.filter((other) => other !== item);
      item.home = clearPlace(others, stations, item.room, item.plan.x_m) ?? item.home;
    }
    fit(item, hand.target);
    this.end(hand);
    return true;
  }

  private isSomeones(hand: Hand): boolean {
    return hand === this.main || hand.visitor !== null;
  }

  private grasp(item: Item): Hand {
    const known = this.on(item);
    if (known) {
      known.hold();
      known.visitor = null;
      return known;
    }
    unfit(item);
    const hand = this.handFor(item).pickUp();
    if (item.stance.upturned) this.turnOver(hand);
    this.all.push(hand);
    this.unsettle();
    return hand;
  }

  /** What was upside down at a station is moved aside, so that putting it down again does not lose what it has collected. */
  private turnOver({ item, place }: Hand): void {
    const { items, stations } = this.lab;
    const others = items.filter((other) => other !== item);
    place.x = item.home = clearPlace(others, stations, item.room, item.home) ?? item.home;
    item.stance = ON_BENCH;
  }

  private handFor(item: Item): Hand {
    const { items, bench, observations, liquid } = this.lab;
    return new Hand(item, items, bench.handling === 'gentle', observations, liquid, (other) =>
      this.on(other),
    );
  }

  private end(hand: Hand): void {
    this.all.splice(this.all.indexOf(hand), 1);
    if (hand === this.main) this.main = null;
  }

  /** Lets anything fall that may have been leaning on what was just taken away. */
  private unsettle(): void {
    for (const item of this.lab.items) {
      if (item.state !== 'lying') continue;
      item.state = 'loose';
      item.quietSteps = 0;
    }
  }
}
