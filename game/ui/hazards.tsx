import {
  CircleAlert,
  CircleHelp,
  Droplets,
  FishOff,
  Flame,
  FlameKindling,
  HeartCrack,
  type LucideIcon,
  Skull,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Sign } from '../play/signs.ts';
import { t } from '../text/text.ts';

const ICONS: Record<Sign, LucideIcon> = {
  corrosive: Droplets,
  irritant: CircleAlert,
  toxic: Skull,
  health: HeartCrack,
  flammable: Flame,
  oxidising: FlameKindling,
  environment: FishOff,
  unknown: CircleHelp,
};

/** Red diamonds, after the GHS pictograms. */
export function Hazards({
  hazards,
  named = false,
}: {
  hazards: readonly Sign[];
  named?: boolean;
}): JSX.Element {
  return (
    <span class="hazards">
      {hazards.map((hazard) => {
        const Icon = ICONS[hazard];
        const name = t(`hazard.${hazard}`);
        return (
          <span key={hazard} title={name}>
            <i role="img" aria-label={name} aria-hidden={named}>
              <Icon aria-hidden />
            </i>
            {named && name}
          </span>
        );
      })}
    </span>
  );
}
