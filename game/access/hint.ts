// A line about the switch itself. It shows over dialogs too, and goes after a while.
import { createLayer, raise } from './on-top.ts';

/** Milliseconds for which a hint stays after `fadeHint`. */
const STAYS = 5000;
/** Milliseconds between two looks for a dialog that would cover the hint. */
const LOOK_EVERY = 200;

const layer = createLayer();
const line = Object.assign(document.createElement('p'), { className: 'tap-hint card', role: 'status' });
layer.append(line);
let [fading, raising] = [0, 0];

/** It stays until `fadeHint` is called. */
export function showHint(text: string): void {
  hideHint();
  raise(layer);
  line.textContent = text;
  raising = window.setInterval(() => raise(layer), LOOK_EVERY);
}

export function fadeHint(): void {
  clearTimeout(fading);
  fading = window.setTimeout(hideHint, STAYS);
}

export function hideHint(): void {
  clearTimeout(fading);
  clearInterval(raising);
  layer.remove();
}
