import {
  CircleAlert,
  Droplets,
  FishOff,
  Flame,
  FlameKindling,
  HeartCrack,
  type LucideIcon,
  Skull,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Hazard } from '../../chemistry/index.ts';
import { t } from '../text/text.ts';

const ICONS: Record<Hazard, LucideIcon> = {
  corrosive: Droplets,
  irritant: CircleAlert,
  toxic: Skull,
  health: HeartCrack,
  flammable: Flame,
  oxidising: FlameKindling,
  environment: FishOff,
};

/** Red diamonds, after the GHS pictograms. */
export function Hazards({
  hazards,
  named = false,
}: {
  hazards: readonly Hazard[];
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
