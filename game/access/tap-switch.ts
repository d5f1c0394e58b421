// A tap anywhere as the switch, and a helper's way of getting the taps back.
import { changeSettings, tapIsSwitch } from '../storage/settings.ts';
import { t } from '../../text/text.ts';
import { fadeHint, hideHint, showHint } from './hint.ts';
import { lastInput } from './last-input.ts';
import { swallow } from './swallow.ts';

/** s for which a way out must be held. */
const HOLD_S = 3;
/** ms within which several touches are one hand coming down. */
const ONE_HAND_MS = 80;

/** Hears the time at which the switch goes down, and comes up. */
type Switch = Record<'down' | 'up', (at: number) => void>;

/** By place and not by target, since an open dialog takes every touch. */
function isOnWayOut({ clientX, clientY }: PointerEvent): boolean {
  return [...document.querySelectorAll('[data-frees-taps]')].some((way) => {
    const { left, right, top, bottom } = way.getBoundingClientRect();
    return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
  });
}

/** While the setting is on, every touch is a press of the switch and nothing else. */
export function takeTaps(tap: Switch, ended: AbortSignal): void {
  const options = { capture: true, signal: ended, passive: false };
  let freeing: number | null = null;
  let last = { pointerId: -1, timeStamp: -Infinity };
  /** The touch that freed the taps is still the switch's, up to its click. */
  let taken = false;
  const free = (): void => {
    lastInput.by = 'other';
    changeSettings({ scanByTap: false });
    showHint(t('access.tapsFreed'));
  };
  const begin = (event: PointerEvent): void => {
    // A thumb may be resting on the screen already, so any touch counts, and not only the first.
    if (!event.isPrimary && event.timeStamp - last.timeStamp < ONE_HAND_MS) return;
    clearTimeout(freeing ?? undefined);
    if (freeing !== null) hideHint();
    [last, freeing] = [event, null];
    if (!isOnWayOut(event)) return tap.down(event.timeStamp);
    showHint(t('access.holdToFree', { seconds: HOLD_S }));
    freeing = window.setTimeout(free, 1000 * HOLD_S);
  };
  // On a way out, a touch is the switch only once it has proved too short to be a helper's.
  const end = (event: Event): void => {
    if (event instanceof PointerEvent && event.pointerId !== last.pointerId) return;
    if (freeing !== null) {
      clearTimeout(freeing);
      freeing = null;
      fadeHint();
      if (event.type === 'pointerup' && tapIsSwitch()) tap.down(last.timeStamp);
    }
    if (taken && !ended.aborted) tap.up(event.timeStamp);
  };
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'contextmenu', 'click']) {
    const onTouch = (event: Event): void => {
      // The scanner's own clicks have no pointer behind them.
      if (!event.isTrusted && (event as UIEvent).detail === 0) return;
      if (type === 'pointerdown') taken = tapIsSwitch();
      if (!taken) return;
      swallow(event);
      if (type === 'pointerdown') begin(event as PointerEvent);
    };
    addEventListener(type, onTouch, options);
  }
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, end, options);
  ended.addEventListener('abort', end);
}
