// How a child who has only a pointer to rest starts dwell. The rest of it is in dwell/, which is fetched when it is wanted.
import { effect, signal } from '@preact/signals';
import type { AppState } from '../app-state.ts';
import { settings } from '../storage/settings.ts';
import { lastInput } from './last-input.ts';

/** Milliseconds for which the pointer must rest on a starter. access.css has the same time. */
const REST = 3000;
/** Milliseconds for which the pointer may stray meanwhile. */
const STRAY = 300;

/** Whether the child is being asked if they want dwell. */
export const dwellOffer = signal(false);

/** The map's invitation always starts it. The way to Settings does so only for someone who has not been clicking. */
function starterAt(target: EventTarget | null): HTMLElement | null {
  if (!(target instanceof Element) || settings.peek().dwell || dwellOffer.peek()) return null;
  const clicks = lastInput.by !== null && lastInput.by !== 'dwell';
  return target.closest(clicks ? '.dwell-tip' : '.dwell-tip, [data-starts-dwell], button[data-frees-taps]');
}

function watchStarters(): void {
  let rested: HTMLElement | null = null;
  let [resting, straying] = [0, 0];
  const end = (): void => {
    clearTimeout(resting);
    clearTimeout(straying);
    rested?.removeAttribute('data-rested');
    [rested, straying] = [null, 0];
  };
  const offer = (): void => {
    dwellOffer.value = rested?.isConnected ?? false;
    end();
  };
  const onMove = ({ target, pointerType, buttons }: PointerEvent): void => {
    const starter = pointerType === 'touch' || buttons > 0 ? null : starterAt(target);
    if (rested && starter !== rested) return void (straying ||= window.setTimeout(end, STRAY));
    clearTimeout(straying);
    straying = 0;
    if (!starter || rested) return;
    rested = starter;
    rested.setAttribute('data-rested', '');
    resting = window.setTimeout(offer, REST);
  };
  const options = { capture: true, passive: true };
  addEventListener('pointermove', onMove, options);
  for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, end, options);
  document.documentElement.addEventListener('pointerleave', end);
}

export function offerDwell(app: AppState): void {
  watchStarters();
  effect(function () {
    if (!settings.value.dwell && !dwellOffer.value) return;
    this.dispose();
    void import('./dwell/start.tsx').then(({ startDwell }) => startDwell(app));
  });
}
