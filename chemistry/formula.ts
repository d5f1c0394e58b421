// Reading and printing formulas such as "Pb(NO3)2", "SO4-2" and "CuSO4·5H2O".
import { ELEMENTS } from './tables.ts';

const CHARGE = /([+-])(\d?)$/;

export function chargeOf(formula: string): number {
  const [, sign, size] = CHARGE.exec(formula) ?? [];
  return sign ? Number(sign + (size || 1)) : 0;
}

export function atomsOf(formula: string): Map<string, number> {
  const atoms = new Map<string, number>();
  for (const part of formula.replace(CHARGE, '').split('·')) {
    const times = parseInt(part) || 1;
    const flat = part.replace(/\(([^()]+)\)(\d*)/g, (_, group: string, n: string) =>
      group.repeat(Number(n || 1)),
    );
    for (const [, element, count] of flat.matchAll(/([A-Z][a-z]?)(\d*)/g)) {
      if (!(element in ELEMENTS)) throw new Error(`${formula}: ${element} is not in elements.json`);
      atoms.set(element, (atoms.get(element) ?? 0) + times * Number(count || 1));
    }
  }
  return atoms;
}

/** g/mol */
export function molarMassOf(formula: string): number {
  return [...atomsOf(formula)].reduce((sum, [element, count]) => sum + count * ELEMENTS[element], 0);
}

export type Term = [name: string, count: number];

/** "Cu+2 + 2 H2O - 2 H+" as its terms. The spaces tell an operator from a charge. */
export function termsOf(sum: string): Term[] {
  return sum.split(/ (?=[+-] )/).map((text) => {
    const [, sign, count, name] = /^(?:([+-]) )?(?:(\d\S*) )?(.+)$/.exec(text) ?? [];
    return [name, (sign === '-' ? -1 : 1) * Number(count ?? 1)];
  });
}

/** "SO4-2" as "SO₄²⁻". A name in words is left as it is. */
export function typeset(formula: string): string {
  if (/^[a-z]/.test(formula)) return formula;
  const charge = chargeOf(formula);
  const body = formula
    .replace(CHARGE, '')
    .replace(/(?<=[A-Za-z)])\d+/g, (digits) => [...digits].map((digit) => '₀₁₂₃₄₅₆₇₈₉'[+digit]).join(''));
  if (charge === 0) return body;
  return body + ['', '', '²', '³', '⁴', '⁵'][Math.abs(charge)] + (charge > 0 ? '⁺' : '⁻');
}
