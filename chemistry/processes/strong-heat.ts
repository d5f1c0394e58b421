// Dry solids and gases react once they are past an onset temperature, for as long as the Gibbs energy falls. The reactions
// are those of strong-heat.json, and one for each fuel that can take the oxygen from each oxide.
import { ENTRIES, FIRST_GAS, FIRST_SOLID, GAS_CONSTANT, KELVIN, MASS, WATER } from '../channels.ts';
import type { Term } from '../formula.ts';
import type { Contents } from './contents.ts';
import type { Process } from './process.ts';
import { change, inEveryForm, Reaction, times } from './reaction.ts';
import { isWet } from './surfaces.ts';
import { FUEL_TABLE, OXIDE_TABLE, STRONG_HEAT_TABLE } from './tables.ts';

/** K past its onset at which a reaction has its listed speed. It goes on rising as an exponential. */
const SCALE = 40;
/** The most that reacts in a second, as a share. */
const FASTEST = 2;
/** Atmospheres of a gas under which it is too thin to take part. The room's own damp is thinner. */
const THIN = 1e-4;
const DAMP = 0.05;

const oxygenIn = (terms: Term[]): number => Math.abs(terms.find(([name]) => name === 'O2(g)')?.[1] ?? 0);

const REDUCTIONS = FUEL_TABLE.flatMap(({ reactants, products, reduces }) =>
  OXIDE_TABLE.flatMap((oxide) => {
    const [burning, parting] = [change(reactants, products), change(oxide.reactants, oxide.products)];
    const element = (name: string): string => name.replace(/\(.*/, '');
    if (reduces === undefined || element(burning[0][0]) === element(parting[1][0])) return [];
    const terms = [...times(parting, oxygenIn(burning)), ...times(burning, oxygenIn(parting))];
    return [
      {
        terms: terms.filter(([name]) => name !== 'O2(g)'),
        onset: Math.max(reduces, oxide.onset),
        speed: 0.03,
        smoke: false,
      },
    ];
  }),
);

class DryReaction {
  private built: Reaction[] | undefined;
  readonly onset: number;
  readonly speed: number;
  readonly smoke: boolean;
  /** The channels of its first reactant, in every form. */
  readonly first: Int32Array;

  constructor(private readonly entry: (typeof REDUCTIONS)[number]) {
    ({ onset: this.onset, speed: this.speed, smoke: this.smoke } = entry);
    this.first = Int32Array.from(inEveryForm([entry.terms[0]]), ([[name]]) =>
      ENTRIES.findIndex((each) => each.name === name),
    );
  }

  /** One for each choice of forms. */
  get reactions(): Reaction[] {
    return (this.built ??= inEveryForm(this.entry.terms).map((terms) => new Reaction(terms)));
  }
}

/** The coolest first. */
const DRY_REACTIONS = [
  ...STRONG_HEAT_TABLE.map((row) => ({ ...row, terms: change(row.reactants, row.products) })),
  ...REDUCTIONS,
]
  .map((entry) => new DryReaction(entry))
  .sort((a, b) => a.onset - b.onset);

function react(contents: Contents, { onset, speed, smoke }: DryReaction, reaction: Reaction): void {
  const { channels, counts } = reaction;
  const kelvin = contents.temperature + KELVIN;
  const most = contents.most(reaction);
  if (most === 0) return;
  let affinity = (reaction.entropy - reaction.heat / kelvin) / GAS_CONSTANT;
  let whole = Infinity;
  for (let n = 0; n < channels.length; n++) {
    const i = channels[n];
    if (i >= FIRST_GAS && i < FIRST_SOLID) {
      const pressure = contents.pressureOf(i);
      if (counts[n] < 0 && pressure < (ENTRIES[i].formula === ENTRIES[WATER].name ? DAMP : THIN)) return;
      affinity -= counts[n] * Math.log(Math.max(THIN, pressure));
    }
    if (counts[n] < 0) whole = Math.min(whole, (contents.amountOf(i) + contents.worn[i]) / -counts[n]);
  }
  // Where an entropy is not known, the onset alone decides.
  if (affinity <= 0) return;
  const drive = Number.isNaN(affinity) ? 1 : -Math.expm1(-affinity);
  const hotter = onset < 0 ? 1 : Math.expm1((contents.temperature - onset) / SCALE) / (Math.E - 1);
  // It goes as the square root of what is left, so that it ends.
  const moles = Math.min(
    most,
    Math.min(FASTEST, speed * hotter) * drive * Math.sqrt(most * whole) * contents.dt,
  );
  if (smoke)
    for (let n = 0; n < channels.length; n++)
      if (counts[n] < 0) contents.smoked -= 0.1 * counts[n] * moles * MASS[channels[n]];
  const { bubbled } = contents;
  contents.run(reaction, moles);
  contents.bubbled = bubbled;
}

export const strongHeat: Process = {
  needs: 'anything',
  step(contents) {
    // A solid that lies in water reacts as the other processes say, but a damp one may still be heated.
    const soaked = isWet(contents) && contents.temperature < 115;
    for (let n = 0; n < DRY_REACTIONS.length && DRY_REACTIONS[n].onset < contents.temperature; n++) {
      const each = DRY_REACTIONS[n];
      if (soaked && each.onset > 0) return;
      let present = false;
      for (let f = 0; f < each.first.length; f++) present ||= contents.amountOf(each.first[f]) > 0;
      if (present) for (let r = 0; r < each.reactions.length; r++) react(contents, each, each.reactions[r]);
    }
  },
};
