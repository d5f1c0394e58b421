import './access.css';
import { computed, effect } from '@preact/signals';
import { h, type JSX, render } from 'preact';
import { prefersStillness, settings } from '../storage/settings.ts';
import { Keypad, keypadFor } from './keypad.tsx';
import { startScanning } from './scanner.ts';
import { hushSpeech } from './speech.ts';
import { locked, WipeLock } from './wipe-lock.tsx';

/** ms in which a second press is taken for a tremor. */
const BOUNCE = 500;

function Overlays(): JSX.Element | null {
  const input = keypadFor.value;
  return locked.value ? h(WipeLock, {}) : input && h(Keypad, { input });
}

/** With a steady hand, a tap or a switch that comes twice counts once. */
function ignoreBounces(): void {
  let last = -Infinity;
  const check = (event: MouseEvent | KeyboardEvent): void => {
    const isSwitch =
      'key' in event ? settings.peek().scanning && [' ', 'Enter'].includes(event.key) : event.detail > 0;
    // A label hands its click on to its box, with the same time.
    if (!settings.peek().steadyHand || !event.isTrusted || !isSwitch || event.timeStamp === last) return;
    if (event.timeStamp - last > BOUNCE) return void (last = event.timeStamp);
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  addEventListener('click', check, { capture: true });
  addEventListener('keydown', check, { capture: true });
}

function resizeText(percent: number): void {
  document.documentElement.style.fontSize = `${percent}%`;
  // Chromium does not look at its container queries again when only the size of an em has changed.
  const panels = document.getElementById('panels');
  panels?.style.setProperty('container-type', 'normal');
  panels?.getBoundingClientRect();
  panels?.style.removeProperty('container-type');
}

/** Fits every screen to the learner's settings. The style sheets find them on the page's root. */
export function startAccess(): void {
  effect(() => {
    const { theme, hand, textSize, picture, sound } = settings.value;
    const root = document.documentElement;
    Object.assign(root.dataset, { theme, hand, picture, still: prefersStillness() });
    if (root.style.fontSize !== `${textSize}%`) resizeText(textSize);
    if (!sound) hushSpeech();
  });
  ignoreBounces();
  const scanning = computed(() => settings.value.scanning && !locked.value);
  effect(() => (scanning.value ? startScanning() : undefined));
  render(h(Overlays, {}), document.body.appendChild(document.createElement('div')));
}
