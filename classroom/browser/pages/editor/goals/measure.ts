// The unit in which a goal's limits are kept, so that a teacher may type them in another.
import { scaleOf } from '../../../../../lab/kinds.ts';
import type { TemperatureSense } from '../../../../../numbers/units.ts';
import type { LessonFile, QuantityFile } from '../../../authoring/file.ts';
import { thingsOn } from '../../../authoring/things.ts';

/** The units, by the name of a property or of a matter bench's quantity. Anything not listed is a plain number. */
// prettier-ignore
const UNITS: Partial<Record<string, string>> = {
  celsius: '°C', mL: 'mL', g: 'g', molar: 'mol/L', mmol: 'mmol', precipitate_mmol: 'mmol', undissolved_g: 'g',
  residue_g: 'g', foam_mL: 'mL', fizz_mL_per_s: 'mL/s', haze: '/m', kelvin: 'K', dip_mm: 'mm', press_mm: 'mm',
};

export function measureOf(
  of: QuantityFile | string | undefined,
  { bench }: LessonFile,
): { unit?: string; temperature?: TemperatureSense } {
  if (typeof of !== 'object') return { unit: UNITS[of ?? ''] };
  if (of.property) return { unit: UNITS[of.property] };
  const scale = scaleOf(thingsOn(bench).find(({ id }) => id === of.instrument)?.kind);
  if (!scale || of.noted === 'count' || of.noted === 'different') return {};
  return { unit: scale.unit, temperature: of.noted === 'change' ? 'change' : 'level' };
}
