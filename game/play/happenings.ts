// Flames, glow, smoke, coloured gas and changes of state, in words.
import { gasColour } from '../../chemistry/index.ts';
import type { Item } from '../../lab/item.ts';
import { sightsOf } from '../../lab/keyframe/keyframe-chemistry.ts';
import { WATERY } from '../../lab/stock.ts';
import { t } from '../../text/text.ts';
import { hueOf } from './solid-words.ts';

/** The least smoke that can be seen, in mg/s. */
const SMOKY = 0.05;
/** The glare that dazzles. */
const DAZZLING = 0.5;
/** The strength from which a glow is orange. */
const ORANGE = 0.45;
/** °C by which the air or a bath must differ from ice and water, to be seen to freeze or melt it. */
const CHILL = 1;

/** Empty unless the gas in a vessel has a colour. */
export function gasInWords({ vessel, chemistry, plan }: Item): string {
  const gas = vessel && chemistry && !plan.covered && gasColour(chemistry.reactor.headspace, chemistry.depth);
  if (!gas) return '';
  // No gas is a pure red: thick bromine and nitrogen dioxide are called red-brown.
  const colour = t(gas.hue === 'red' ? 'solids.metal.reddish' : `colour.${gas.hue}`);
  return t('doing.gas', { colour: gas.shade ? t(`shade.${gas.shade}`, { colour }) : colour });
}

export function happeningsOf(item: Item): string[] {
  const { store, chemistry, plan, role, cracked } = item;
  // A burner tells of its own flame.
  if (!store || !chemistry || plan.covered || role === 'burner') return [];
  const { solids, flame, glow, smoke = 0, boiling, bubbling, fountain } = sightsOf(store, chemistry);
  const icy = store.contents.layers[WATERY].volume > 0 && solids?.some(({ formula }) => formula === 'H2O');
  const warmth = icy ? chemistry.conditions.ambient - chemistry.reactor.temperature : 0;
  const heated = icy && chemistry.conditions.heating > 0;
  return [
    cracked && t('doing.cracked'),
    flame &&
      (flame.glare > DAZZLING
        ? t('doing.glare')
        : t('doing.burning', { colour: t(`colour.${hueOf(flame.colour)}`) })),
    glow && !flame && t(glow.strength > ORANGE ? 'doing.orangeHot' : 'doing.redHot'),
    smoke > SMOKY && t('doing.smoking'),
    gasInWords(item),
    boiling && t('doing.boiling'),
    heated || warmth > CHILL ? t('doing.melting') : warmth < -CHILL && t('doing.freezing'),
    bubbling && t('doing.bubbling'),
    fountain && t('doing.fountain'),
  ].filter((words): words is string => typeof words === 'string' && words !== '');
}
