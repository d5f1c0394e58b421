// Which solids lie in a flat heap, as a layer like a liquid's, and which are drawn as pieces.
import { FORMS } from '../chemistry/index.ts';
import type { Sights, Solid } from '../lab/keyframe/keyframe-chemistry.ts';
import type { Triple } from '../liquid/vector.ts';
import { hexOf } from '../lab/definition/parts.ts';
import { rgb } from './side/pen.ts';

/** mm from which single crystals can be made out. */
const FACETED = 0.7;

export const isFine = ({ form, size_mm }: Pick<Solid, 'form' | 'size_mm'>): boolean =>
  form === 'powder' || form === 'cloud' || form === 'filings' || (form === 'crystals' && size_mm < FACETED);

/** With no liquid round them even small crystals glint, and a flat layer of them would pass for a solution. */
export const whenDry = (solid: Solid): Solid =>
  solid.form === 'crystals' ? { ...solid, size_mm: Math.max(solid.size_mm, 2 * FACETED) } : solid;

/** mL, with the gaps between its pieces. */
export const bulkOf = (solids: readonly Solid[]): number =>
  solids.reduce((sum, { mL, form }) => sum + mL / FORMS[form].packing, 0);

export interface Heap {
  /** The share of the solid layer that is drawn flat. */
  share: number;
  /** Its colour, where that is not the whole layer's. */
  colour?: Triple;
}

/** A keyframe from before solids had forms lists none, and so is all heap. */
export function heapOf(solids: readonly Solid[] | undefined, dry: boolean): Heap {
  const fine = solids?.filter(isFine) ?? [];
  if (!solids || fine.length === solids.length) return { share: 1 };
  const share = bulkOf(fine) / bulkOf(solids);
  // With no liquid over it, the layer is drawn whole or not at all.
  return { share: dry ? Math.round(share) : share, colour: fine[0] && rgb(hexOf(fine[0].colour)) };
}

/** Whether its gas comes from pieces or from a tube, which have bubbles of their own, and not from all through the liquid. */
export const fizzIsLocal = ({ solids, bubbling }: Sights): boolean =>
  bubbling !== undefined || (solids?.some((solid) => !isFine(solid)) ?? false);

/** From 0 to 1: how thickly bubbles rise from all through a liquid that is giving off so much gas. */
export const fizzThroughout = (sights: Sights, mL_per_s: number): number =>
  fizzIsLocal(sights) ? 0 : Math.min(1, Math.sqrt(0.6 * Math.max(0, mL_per_s)));
