// What the stockroom's bottles say, as copies that the library's user may keep or change.
import { type Hazard, hazardsOf, type Reagent } from './reagents.ts';
import { searchReagents } from './search.ts';

export interface ReagentLabel extends Pick<
  Reagent,
  'id' | 'name' | 'formula' | 'kind' | 'molar' | 'maxMolar'
> {
  /** At its usual concentration. */
  hazards: Hazard[];
}

/** By name or formula, best first, forgiving a slip of spelling. With no text, every reagent. */
export function findReagents(text = ''): ReagentLabel[] {
  if (typeof text !== 'string') throw new RangeError('text must be a name or a formula, such as "HCl"');
  return searchReagents(text).map(({ id, name, formula, kind, molar, maxMolar }) => ({
    id,
    name,
    formula,
    kind,
    molar,
    maxMolar,
    hazards: hazardsOf(id),
  }));
}
