// Any oxidant in solution meets any reductant. Their potentials say how far it goes, and their speeds say how fast.
import { ENTRIES } from '../channels.ts';
import { channelsOfSolid } from '../solids.ts';
import { AT_EQUILIBRIUM, type Contents } from './contents.ts';
import {
  type Couple,
  COUPLES,
  OXYGEN_GAS,
  OXYGEN_SOLUBILITY,
  oxygenOver,
  oxygenSupply,
  type Redox,
  redoxOf,
  reductantIn,
} from './couples.ts';
import { type Process, SLOWEST, usedOf } from './process.ts';
import { quickening } from './reaction.ts';
import { acidSupply, FREE_HYDROXIDE, FREE_PROTON } from './surfaces.ts';
import { PAIR_TABLE } from './tables.ts';

/** V by which a reductant may stand above an oxidant, and still be pulled over by concentration. */
const UPHILL = 0.25;
/** J/mol. Estimated. */
const ACTIVATION = 40_000;

class Meeting {
  private built: Redox | undefined;
  /** The rate law, as in pairs.json. */
  readonly k: number;
  readonly withAcid: number;
  readonly acidOrder: number;
  readonly alkaliOrder: number;
  readonly order: number;
  readonly activation: number;
  readonly abovePH: number;
  readonly belowPH: number;

  constructor(
    readonly oxidant: Couple,
    readonly reductant: Couple,
    /** The oxidant's, in one of its forms. */
    readonly channel: number,
  ) {
    // An oxidant that has two couples, as copper(II) does, meets a named partner by the first.
    const named =
      COUPLES.find((each) => each.oxidant && each.oxidisedName === oxidant.oxidisedName) === oxidant;
    const own = PAIR_TABLE.find(
      (pair) => named && pair.oxidant === oxidant.oxidisedName && pair.reductant === reductant.reducedName,
    );
    const [ox, red] = [oxidant.oxidant, reductant.reductant];
    const able = oxidant.volts >= (red?.needs ?? reductant.volts - UPHILL);
    this.k = own?.k ?? (ox && red && able ? 10 ** (ox.speed + red.speed) : 0);
    this.withAcid = own?.withAcid ?? 0;
    this.acidOrder = ox?.acidOrder ?? 0;
    this.alkaliOrder = own?.alkaliOrder ?? 0;
    this.order = red?.order ?? 1;
    this.activation = own ? 1000 * own.activation : ACTIVATION;
    this.abovePH = Math.max(...[own, ox, red].map((side) => side?.abovePH ?? -Infinity));
    this.belowPH = Math.min(...[own, ox, red].map((side) => side?.belowPH ?? Infinity));
  }

  /** Most pairs never meet, so each is worked out when it is first needed. */
  get redox(): Redox {
    return (this.built ??= redoxOf(
      this.oxidant,
      this.reductant,
      ENTRIES[this.channel].solid ? this.channel : -1,
    ));
  }
}

/**
 * Each oxidant's channel, with the reductants that it can meet. They act in the table's order. Peroxide comes before
 * iodine there, so that thiosulfate takes up a step's iodine within that step, before starch can show it.
 */
const MEETINGS = COUPLES.filter(({ oxidant }) => oxidant).flatMap((oxidant) => {
  const { solid } = ENTRIES[oxidant.oxidisedChannel];
  return (solid ? channelsOfSolid(solid.formula) : [oxidant.oxidisedChannel]).map((channel) => ({
    channel,
    meetings: COUPLES.filter((other) => other.reductant && other !== oxidant)
      .map((reductant) => new Meeting(oxidant, reductant, channel))
      .filter(({ k, withAcid }) => k + withAcid > 0),
  }));
});

function meet(contents: Contents, meeting: Meeting, reductant: number): void {
  const { molar, litres } = contents.mixture.state;
  const { pH, dt } = contents;
  if (pH <= meeting.abovePH || pH >= meeting.belowPH) return;
  const isAir = meeting.channel === OXYGEN_GAS;
  const oxidant = isAir
    ? OXYGEN_SOLUBILITY * oxygenOver(contents)
    : contents.amountOf(meeting.channel) / litres;
  const acid = molar[FREE_PROTON];
  const k =
    (meeting.k + meeting.withAcid * acid) *
    acid ** meeting.acidOrder *
    molar[FREE_HYDROXIDE] ** meeting.alkaliOrder;
  // In mol/L/s of the oxidant.
  const rate =
    k *
    oxidant *
    (reductant / litres) ** meeting.order *
    quickening(meeting.activation, contents.temperature);
  if (rate < SLOWEST) return;
  const { redox } = meeting;
  const reaction = pH > 6 ? redox.alkaline : redox.reaction;
  const affinity = contents.affinity(reaction);
  if (affinity < AT_EQUILIBRIUM) return;
  const wanted =
    (Math.min(rate * litres, isAir ? oxygenSupply(contents) : Infinity) * -Math.expm1(-affinity)) /
    redox.oxidant;
  let most = Math.min(contents.most(reaction), reductant / redox.reductant);
  const needsAcid = meeting.belowPH < 7 || meeting.acidOrder > 0;
  if (needsAcid && reaction.protons < 0) most = Math.min(most, acidSupply(contents) / -reaction.protons);
  if (wanted > SLOWEST * litres * 1e-2) contents.advance(reaction, usedOf(most, wanted * dt));
}

export const redox: Process = {
  needs: 'water',
  step(contents) {
    for (let n = 0; n < MEETINGS.length; n++) {
      const { channel, meetings } = MEETINGS[n];
      for (let m = 0; m < meetings.length && contents.amountOf(channel) > 0; m++) {
        const reductant = reductantIn(contents, meetings[m].reductant);
        if (reductant > 0) meet(contents, meetings[m], reductant);
      }
    }
  },
};
