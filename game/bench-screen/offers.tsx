import {
  Anchor,
  ArrowDownToLine,
  ArrowLeft,
  ArrowRight,
  BrushCleaning,
  Cable,
  Check,
  Clock,
  CornerDownLeft,
  Droplet,
  Droplets,
  FastForward,
  Flame,
  GlassWater,
  Glasses,
  Grab,
  Hand,
  Hourglass,
  type LucideIcon,
  Microscope,
  NotebookText,
  PackageOpen,
  PencilLine,
  Pipette,
  Play,
  Pointer,
  RotateCcw,
  RotateCw,
  Shovel,
  Snowflake,
  Square,
  Sunrise,
  Tornado,
  Trash2,
  Trophy,
  Undo2,
  Zap,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Offer, OfferIcon } from '../offers/offer.ts';
import { holdsWanted } from '../storage/settings.ts';
import { Button, spokenName } from '../../ui/controls/button.tsx';

// prettier-ignore
const ICONS: Record<OfferIcon, LucideIcon> = {
  pour: Droplets, stop: Square, drop: Droplet, dose: GlassWater, stir: Tornado, down: ArrowDownToLine,
  aside: CornerDownLeft, letGo: Hand, empty: Trash2, remove: PackageOpen, leave: Anchor, scoop: Shovel, fill: Pipette,
  wipe: BrushCleaning, left: ArrowLeft, right: ArrowRight, closer: ZoomIn, back: ZoomOut, wait: Hourglass, heat: Flame,
  cool: Snowflake, grab: Grab, poke: Pointer, goggles: Glasses, note: PencilLine, hour: Clock, day: Sunrise,
  join: Cable, undo: Undo2, restart: RotateCcw, faster: FastForward, done: Check, play: Play, notebook: NotebookText,
  inspect: Microscope, bold: Zap, turnOver: RotateCw, best: Trophy,
};

/** A plain button on a dial. If it goes while it has the focus, the dial's first takes that over. */
function Knob({ label, state, press }: { label: string; state: object; press: () => void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const own = button.current;
    return () => {
      const first = own?.closest('.dial')?.querySelector('button');
      if (own === document.activeElement) first?.focus();
    };
  }, []);
  return (
    <button ref={button} class="knob" {...state} onClick={press}>
      {label}
    </button>
  );
}

function OfferButton({
  offer: { label, about, icon, press, hold, main, pressed, idle },
  leastWidth,
}: {
  offer: Offer;
  leastWidth?: number;
}): JSX.Element {
  const state = { 'aria-label': spokenName(label, about), 'aria-pressed': pressed, 'aria-disabled': idle };
  if (!icon) return <Knob label={label} state={state} press={press} />;
  const handlers =
    hold && holdsWanted()
      ? {
          onPointerDown: (event: PointerEvent) => {
            if (event.currentTarget instanceof Element)
              event.currentTarget.setPointerCapture(event.pointerId);
            if (event.button === 0) hold.begin();
          },
          'data-holds': true,
          onLostPointerCapture: hold.end,
          onContextMenu: (event: Event) => event.preventDefault(),
          // A click with no pointer behind it came from a key, a pad or a screen reader.
          onClick: ({ detail }: MouseEvent) => detail === 0 && press(),
        }
      : { onClick: press };
  return (
    <Button
      variant="tool"
      class={main ? 'main' : undefined}
      icon={ICONS[icon]}
      label={label}
      data-icon={icon}
      style={leastWidth ? { '--least-width': `${leastWidth}px` } : undefined}
      {...state}
      {...handlers}
    />
  );
}

interface OffersProps {
  offers: readonly Offer[];
  /** The least pixels that each needs, in a row that may squeeze them. */
  widthOf?: (offer: Offer) => number;
}

/** A button keeps the focus while its words change, as from Run to Stop, but never passes it to another kind of action. */
export function Offers({ offers, widthOf }: OffersProps): JSX.Element {
  const kinds = offers.map(({ icon }) => (icon === 'back' ? 'closer' : icon));
  return (
    <>
      {offers.map((offer, i) => (
        <OfferButton
          key={`${kinds[i]} ${kinds.slice(0, i).filter((kind) => kind === kinds[i]).length}`}
          offer={offer}
          leastWidth={widthOf?.(offer)}
        />
      ))}
    </>
  );
}
