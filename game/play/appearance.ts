// What the contents of a vessel look like, in words.
import { Look, nameLook } from '../../chemistry/index.ts';
import type { Item } from '../../lab/item.ts';
import { SOLID, WATERY } from '../../lab/stock.ts';
import type { VesselChemistry } from '../../lab/reacting/vessel-chemistry.ts';
import { ML } from '../../liquid/units.ts';
import { solidsInWords, solidsSeen } from './solid-words.ts';
import { t } from '../../text/text.ts';

const _look = new Look();

/** With only what is still in suspension. */
function layerInWords(chemistry: VesselChemistry, phase: number): string {
  const look =
    phase === WATERY
      ? Object.assign(_look, chemistry.looks[phase], { haze: chemistry.haze })
      : chemistry.looks[phase];
  const { hue, shade, cloudy } = nameLook(look, chemistry.depth);
  const colour = t(`colour.${hue}`);
  const shaded = shade ? t(`shade.${shade}`, { colour }) : colour;
  return cloudy ? t('shade.cloudy', { colour: shaded }) : shaded;
}

/**
 * From the top down. Null if it is empty, or its bench has no chemistry.
 * A tag has room only for a `brief` one: the largest solid, and the liquid round it only if that has a colour.
 */
export function appearanceInWords(item: Item, brief = false): string | null {
  const { store, chemistry } = item;
  if (!store || !chemistry) return null;
  const layers = store.contents.stack().filter(({ volume, phase }) => phase !== SOLID && volume > 0.01 * ML);
  const solids = solidsSeen(item).slice(0, brief ? 1 : undefined);
  if (layers.length === 0) return solidsInWords(solids);
  const look = chemistry.looks[WATERY];
  const { hue, cloudy } = nameLook(look, chemistry.depth);
  const sediment =
    cloudy && chemistry.settled > 0.8 ? [t('shade.solid', { colour: t(`colour.${hue}`) })] : [];
  const liquid = [...sediment, ...layers.map(({ phase }) => layerInWords(chemistry, phase))].reduce(
    (lower, upper) => t('shade.on', { upper, lower }),
  );
  if (brief && solids.length > 0 && liquid === t('colour.colourless')) return solidsInWords(solids);
  return solids.length > 0 ? t('solids.inLiquid', { liquid, solids: solidsInWords(solids) }) : liquid;
}
