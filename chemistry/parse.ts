// Reads a measure as people type it: "25ml 0.1M hcl", "2 g of baking soda", "50 mL water at 60 C".
import { KELVIN } from './channels.ts';
import { PRECIPITATE_FORMULAS } from './mixture.ts';
import { type Measure, type Reagent, REAGENTS } from './reagents.ts';
import { editDistance, nearestReagent, plain, reagentsCalled } from './search.ts';

const NUMBER = String.raw`[-+]?(?:\d+(?:[.,]\d+)*\.?|[.,]\d+)(?:e[-+]?\d+|\s*[x×*]\s*10\^?[-+]?\d+)?`;
const LITRE = String.raw`(?:l|dm\^?3|lit(?:re|er))`;
const PER_LITRE = String.raw`\s*(?:(?:/|per)\s*${LITRE}|[·.]?\s*(?:l\^?-1|dm\^?-3))`;

type Field = 'molar' | 'mL' | 'g' | 'celsius';
const MEANINGS = { molar: 'concentration', mL: 'amount', g: 'amount', celsius: 'temperature' };

/** Longer units come first, so that "mol/L" is not read as "M". */
const UNITS: readonly [Field, string, (value: number) => number][] = [
  ['molar', `mmol${PER_LITRE}|millimolar|mm`, (value) => value / 1e3],
  ['molar', `[uμ]mol${PER_LITRE}|micromolar|[uμ]m`, (value) => value / 1e6],
  ['molar', `mol(?:es?)?${PER_LITRE}|molar|m`, (value) => value],
  ['mL', String.raw`mls?|cm\^?3|cc|millilit(?:re|er)s?`, (value) => value],
  ['mL', '[uμ]l|microlit(?:re|er)s?', (value) => value / 1e3],
  ['mL', `${LITRE}s?`, (value) => value * 1e3],
  ['mL', 'drops?', (value) => value / 20],
  ['g', 'mg|milligrams?', (value) => value / 1e3],
  ['g', 'kg|kilograms?', (value) => value * 1e3],
  ['g', 'g|gram(?:me)?s?', (value) => value],
  [
    'celsius',
    String.raw`(?:°|o|deg(?:rees?)?)?\s*(?:c|celsius)|°(?!\s*f)|deg(?:rees?)?(?!\s*f)`,
    (value) => value,
  ],
  ['celsius', String.raw`(?:°|deg(?:rees?)?)?\s*(?:f|fahrenheit)`, (value) => (value - 32) / 1.8],
  ['celsius', 'k|kelvin', (value) => value - KELVIN],
];
// A number straight after a letter or a bracket belongs to a formula, as in "C2H5OH".
const QUANTITIES = UNITS.map(([field, unit, convert]) => ({
  field,
  convert,
  pattern: new RegExp(String.raw`(?<![a-z\d).]|\d,)(${NUMBER})\s*(?:${unit})(?![a-z/])`, 'gi'),
}));

function numberOf(text: string, field: Field): number {
  // "1,000 mL" is a thousand, but "0,100 M" and "2,5 mL" have a decimal comma.
  const grouped = field !== 'molar' && /^[-+]?[1-9]\d{0,2}(,000|(,\d{3})+\.\d+|(,\d{3}){2,})$/.test(text);
  const value = Number(text.replace(/,/g, grouped ? '' : '.').replace(/\s*[x×*]\s*10\^?/i, 'e'));
  if (Number.isNaN(value)) throw new RangeError(`${text} is not a number`);
  return value;
}

/** A mass with no concentration means the solid, and a concentration means the solution. */
function choose(name: string, { g, molar }: Partial<Measure>): Reagent {
  const called = reagentsCalled(name);
  if (called.length === 0) {
    const near = nearestReagent(name);
    if (!near) throw new RangeError(`no reagent is called "${name}"`);
    const { name: nearest, formula } = near;
    const suggestion = nearest.toLowerCase().replace(/\(i+\)/, (state) => state.toUpperCase());
    throw new RangeError(
      `no reagent is called "${name}"; did you mean ${suggestion}${formula ? ` (${formula})` : ''}?`,
    );
  }
  const anhydrous = ({ formula, id }: Reagent): string => formula?.split('·')[0] ?? id;
  const forms = [...called, ...REAGENTS.filter((other) => anhydrous(other) === anhydrous(called[0]))];
  if (molar !== undefined) return forms.find(({ kind }) => kind === 'solution') ?? called[0];
  if (g !== undefined) return forms.find(({ kind }) => kind === 'solid') ?? called[0];
  return called[0];
}

/** Throws a `RangeError` that says what is wrong. The amounts themselves are checked by `amountsOf`. */
export function parseMeasure(text: string): Measure {
  if (text.length > 200) throw new RangeError('it is too long to be one reagent');
  const found: Partial<Record<Field, number>> = {};
  let rest = text.replace(/º/g, '°').normalize('NFKC').replace(/[−–]/g, '-');
  rest = rest.replace(/(\d\s*ml)(?=[\d.])/gi, '$1 ');
  // "0.1MHCl" has a unit run into its name, but "25ML" and "1Mol/L" do not.
  rest = rest.replace(/(\dM)(?![LGM](?![a-z])|[lg]\b|[Oo][Ll]|M[Oo][Ll]|[Ii])(?=[A-Za-z])/g, '$1 ');
  for (const { field, convert, pattern } of QUANTITIES) {
    rest = rest.replace(pattern, (_, digits: string) => {
      if (Object.keys(found).some((other) => MEANINGS[other as Field] === MEANINGS[field])) {
        throw new RangeError(`it has more than one ${MEANINGS[field]}; give each reagent its own quotes`);
      }
      found[field] = convert(numberOf(digits, field));
      return ' ';
    });
  }
  if (found.mL === undefined && found.g === undefined) {
    throw new RangeError('it needs an amount with a unit, as in "25 mL 0.1 M HCl" or "2 g baking soda"');
  }
  const name = rest
    .replace(/\((aq|s|l|\s*)\)|\b(of|at|solution|aqueous|solid)\b|[,@]/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  if (plain(name) === '') throw new RangeError('it names no reagent');
  const stray = /(?:^| )([-+]?\.?\d\S*)/.exec(name);
  if (stray && reagentsCalled(name).length === 0) {
    throw new RangeError(`${stray[1]} needs a unit, such as mL, g, M or C`);
  }
  const reagent = choose(name, found);
  if (reagent.kind === 'solution' && found.g !== undefined && found.molar === undefined) {
    throw new RangeError(
      `${reagent.name} is stocked only as a solution, so give a volume and a concentration`,
    );
  }
  return { reagent: reagent.id, ...found };
}

/** The formulas in a list such as "AgCl, cu(oh)2". */
export function parseSolids(list: string): string[] {
  const names = list.split(/[,;\s]+/).filter((name) => name !== '' && name.toLowerCase() !== 'none');
  return names.map((name) => {
    const distance = (formula: string): number =>
      Math.min(
        ...[formula, formula.split('·')[0]].map((form) =>
          editDistance(plain(name).slice(0, 60), plain(form)),
        ),
      );
    const [nearest] = PRECIPITATE_FORMULAS.toSorted((a, b) => distance(a) - distance(b));
    if (distance(nearest) > 0)
      throw new RangeError(`no precipitate is called "${name}"; did you mean ${nearest}?`);
    return nearest;
  });
}
