import './access.css';
import { computed, effect } from '@preact/signals';
import { h, type JSX, render } from 'preact';
import type { AppState } from '../app-state.ts';
import { prefersStillness, settings, switchesWanted, tapIsSwitch } from '../storage/settings.ts';
import { ignoreBounces } from './bounces.ts';
import { serveMovedButtons } from './clicks.ts';
import { offerDwell } from './dwell-starter.ts';
import { Keypad, keypadFor } from './keypad.tsx';
import { watchOtherInput } from './last-input.ts';
import { offerScanning, ScanOffer, scanOffer } from './scan-offer.tsx';
import { serveSecondTouches } from './second-touch.ts';
import { hushSpeech, startSpeech } from './speech.ts';
import { startScanning } from './switches.ts';
import { locked, WipeLock } from './wipe-lock.tsx';

function Overlays(): JSX.Element | null {
  const input = keypadFor.value;
  if (locked.value) return h(WipeLock, {});
  return scanOffer.value ? h(ScanOffer, {}) : input && h(Keypad, { input });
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
export function startAccess(app: AppState): void {
  effect(() => {
    const { theme, hand, textSize, picture, sound } = settings.value;
    const root = document.documentElement;
    Object.assign(root.dataset, { theme, hand, picture, still: prefersStillness() });
    if (root.style.fontSize !== `${textSize}%`) resizeText(textSize);
    if (!sound) hushSpeech();
  });
  startSpeech();
  serveMovedButtons();
  serveSecondTouches();
  ignoreBounces();
  const switches = computed(() => {
    if (!switchesWanted() || locked.value || scanOffer.value) return 0;
    return settings.value.twoSwitches ? 2 : 1;
  });
  watchOtherInput(() => locked.peek() || (switches.peek() > 0 && tapIsSwitch()));
  offerDwell(app);
  offerScanning();
  effect(() => (switches.value ? startScanning(switches.value) : undefined));
  render(h(Overlays, {}), document.body.appendChild(document.createElement('div')));
}
