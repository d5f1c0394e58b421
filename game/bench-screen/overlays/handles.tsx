// A control can be worked on the apparatus itself: a stopcock, an air hole, a switch. Each has a ring round it.
import './handles.css';
import type { JSX } from 'preact';
import { Vec3 } from '../../../liquid/vector.ts';
import type { Point } from '../../../scene/camera-rig.ts';
import { controlOffers } from '../../offers/instruments.ts';
import type { Offer } from '../../offers/offer.ts';
import { settings } from '../../storage/settings.ts';
import type { PlayProps } from '../play-props.ts';

/** Pixels across a handle, as in handles.css. */
const SIZE = 32;
/** With fewer pixels in a metre than this, a handle would hide its apparatus. */
const FIXED = 600;
/** With fewer than this, a handle would leave no room to pick its apparatus up by. */
const MOVABLE = 1100;

/** Keys, a switch and a screen reader have the same controls as buttons on the dials, so these are only for a pointer. */
export function Handles({ app, play: { session, controls }, hud }: PlayProps): JSX.Element | null {
  // The tags change whenever the camera moves, and are read only so that this is then drawn again.
  const [stage, panel] = [app.stage.value, app.panel.value, app.tags.value];
  const { rig } = controls;
  const busy = hud.show ?? hud.paused ?? (hud.looking || controls.joining.on.value);
  if (!stage || !panel || !rig || busy || settings.value.picture === 'off' || app.tags.value.length === 0)
    return null;
  const handles: (Point & { key: string; offer: Offer; item: string })[] = [];
  for (const dial of panel.dials) {
    const item = session.lab.item(dial.id);
    // With something in the hand, a press on a burner means its flame.
    if (!item || item.state !== 'standing' || (item.movable && hud.held)) continue;
    if (1 / rig.metresPerPixel < (item.movable ? MOVABLE : FIXED)) continue;
    for (const control of dial.controls) {
      const offer = control.at && controlOffers(session, item.id, [control]).at(0);
      if (!control.at || !offer) continue;
      const [x, y, z] = control.at.map((mm) => mm / 1000);
      const place = item.pose.toWorld(new Vec3().set(x, y, z), new Vec3());
      const at = rig.toScreen(place.x, place.y, place.z);
      const inPicture = at.x > stage.x && at.x < stage.x + stage.width && at.y > stage.y;
      if (inPicture && handles.every((other) => Math.hypot(other.x - at.x, other.y - at.y) > SIZE))
        handles.push({ ...at, key: `${item.id} ${control.at.join()}`, offer, item: item.id });
    }
  }
  return (
    <>
      {handles.map(({ key, x, y, offer, item }) => (
        <span
          key={key}
          class={offer.pressed ? 'handle on' : 'handle'}
          style={{ translate: `${Math.round(x)}px ${Math.round(y)}px` }}
          title={offer.label}
          aria-hidden
          onClick={() => (controls.dial.choose(item), offer.press())}
        />
      ))}
    </>
  );
}
