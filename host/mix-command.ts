import {
  amountsOf,
  type Measure,
  mix,
  type NamedLook,
  parseMeasure,
  parseSolids,
  reagentById,
} from '../chemistry/index.ts';
import { InputError } from '../levels/reading.ts';
import { type JsonOption, report } from './output.ts';

export interface MixOptions extends JsonOption {
  hold?: number;
  closed?: boolean;
  onlySolids?: string;
}

/** The model refuses with a `RangeError`, which here is a fault in what was typed. */
function reading<T>(subject: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${subject}: ${error.message}`) : error;
  }
}

function readPart(part: string): Measure {
  return reading(`"${part.length > 60 ? `${part.slice(0, 60)}…` : part}"`, () => {
    const measure = parseMeasure(part);
    amountsOf(measure);
    if (measure.mL === 0 || measure.g === 0) throw new RangeError('the amount must be more than zero');
    return measure;
  });
}

function assumption({ reagent, molar }: Measure): string[] {
  const stock = reagentById(reagent);
  if (stock?.molar === undefined || molar !== undefined) return [];
  return [`${stock.name} was given no concentration, so it is taken as ${stock.molar} M.`];
}

function inWords({ hue, shade, cloudy }: NamedLook): string {
  return [cloudy && 'cloudy', shade, hue].filter(Boolean).join(' ');
}

export function describeMix(parts: string[], options: MixOptions): void {
  const { hold, closed, onlySolids: list } = options;
  if (parts.length === 0) throw new InputError('give at least one part, such as "25 mL 0.1 M HCl"');
  if (hold !== undefined && !(hold >= 0 && hold <= 100)) {
    throw new InputError(`--hold: ${hold} °C is outside the range of liquid water, 0 to 100 °C`);
  }
  const measures = parts.map(readPart);
  const onlySolids = list === undefined ? undefined : reading('--only-solids', () => parseSolids(list));
  const result = mix(measures, { hold, closed, onlySolids });
  const { volume_mL, mass_g, celsius, mixture, solids, gas_mL, equations } = result;
  const { pH } = mixture;
  const colour = { name: inWords(result.colour), hex: result.colour.hex };
  const warnings = [...measures.flatMap(assumption), ...mixture.warnings()];
  const solids_mmol: Record<string, number> = {};
  for (const { formula, mmol } of solids) solids_mmol[formula] = (solids_mmol[formula] ?? 0) + mmol;

  const rows = (heading: string, ...values: string[]): string[] =>
    values.map((value, index) => (index === 0 ? heading : '').padEnd(13) + value);
  const amounts = solids.map(
    ({ formula, name, mmol }) => `${Number(mmol.toPrecision(4))} mmol ${formula} (${name})`,
  );
  report(
    options,
    {
      volume_mL,
      mass_g,
      temperature_C: celsius,
      pH,
      solids_mmol,
      colour,
      gas_mL,
      ionicStrength: mixture.ionicStrength,
      conductivity_mS_cm: mixture.conductivity,
      equations,
      warnings,
    },
    [
      ...rows('Volume', `${volume_mL.toFixed(2)} mL`),
      ...rows('Mass', `${mass_g.toFixed(2)} g`),
      ...rows('Temperature', celsius === null ? 'none: nothing is left' : `${celsius.toFixed(1)} °C`),
      ...rows('pH', pH === null ? 'none: there is no water' : pH.toFixed(2)),
      ...rows('Colour', `${colour.name} (${colour.hex})`),
      ...rows('Solids', ...(amounts.length > 0 ? amounts : ['none'])),
      ...(gas_mL > 0 ? rows('Gas', `${gas_mL.toFixed(1)} mL ${closed ? 'kept in' : 'given off'}`) : []),
      ...rows('Equations', ...equations),
      ...rows('Note', ...warnings),
    ],
  );
}
