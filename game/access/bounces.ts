// A press that was meant once counts once.
import { settings, stepKey, switchesWanted, tapIsSwitch } from '../storage/settings.ts';
import { swallow } from './swallow.ts';

/** ms in which a second press is taken for a tremor. */
const BOUNCE = 500;
/** Keys that only move about, and are often pressed many times over. */
const MOVING = /^(Tab|Shift|ArrowLeft|ArrowRight)$/;

export function ignoreBounces(): void {
  let last = { press: '', at: -Infinity };
  const check = (event: Event, press: string): void => {
    // A second finger's click is the page's own, but is no less a tap.
    const real = event.isTrusted || event.type === 'click';
    // A label hands its click on to its box, with the same time.
    if (!settings.peek().steadyHand || !real || event.timeStamp === last.at) return;
    if (press === last.press && event.timeStamp - last.at < BOUNCE) swallow(event);
    else last = { press, at: event.timeStamp };
  };
  const onKey = (event: KeyboardEvent): void => {
    const { key, repeat, target } = event;
    // For anybody: Enter that is slow to come up would press its button over and over.
    if (key === 'Enter' && repeat) return swallow(event);
    const typing = target instanceof HTMLInputElement && !switchesWanted();
    // Stepping with a second switch is quick by nature, and has a repeat guard of its own.
    if (settings.peek().twoSwitches && key === stepKey()) return;
    // Esc stops force, and must always get through.
    if (!typing && !MOVING.test(key) && key !== 'Escape') check(event, key);
  };
  const capture = true;
  addEventListener('click', (event) => event.detail > 0 && !tapIsSwitch() && check(event, 'tap'), {
    capture,
  });
  addEventListener('pointerdown', (event) => tapIsSwitch() && check(event, 'tap'), { capture });
  addEventListener('keydown', onKey, { capture });
}
