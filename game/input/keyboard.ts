import type { Controls } from './controls.ts';
import { dialogIsOpen, focusedControl, moveAmongTags } from './focus.ts';

/** Returns whether the key was ours. */
export function keyDown(controls: Controls, event: KeyboardEvent): boolean {
  const { session, tipper } = controls;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const chord = event.altKey || ((event.ctrlKey || event.metaKey) && key !== 'z');
  if (chord || dialogIsOpen() || event.target instanceof HTMLInputElement) return false;
  if (key === ' ') {
    if (focusedControl()) return false;
    if (!event.repeat) controls.togglePause();
  } else if (key === 'Escape' && session.show) session.show = null;
  else if (!session.playable) return false;
  else if (key === 'ArrowLeft' || key === 'ArrowRight')
    sideways(controls, key === 'ArrowLeft' ? -1 : 1, event);
  else if (key === 'ArrowDown') {
    if (!event.repeat) tipper.press();
  } else if (event.repeat) return false;
  else if (key === 'ArrowUp') tipper.stop();
  else if (key === 'Escape' && session.lab.looking) session.toggleLook();
  else if (key === 'Escape') controls.putDown();
  else if (key === 'Enter' && !focusedControl()) {
    if (session.lab.hand) controls.putDown();
    else moveAmongTags(1);
  } else if (key === 'f') tipper.fine = !tipper.fine;
  else if (key === 's') controls.toggleStir();
  else if (key === 'l') session.toggleLook();
  else if (key === 'n' && session.lab.stock.reactive) session.send({ type: 'note' });
  else if (key === 'z') controls.undo();
  else return false;
  return true;
}

export function keyUp(controls: Controls, { key }: KeyboardEvent): void {
  if (key === 'ArrowDown') controls.tipper.release();
  if (key === 'ArrowLeft' || key === 'ArrowRight') controls.push.x = 0;
}

function sideways(controls: Controls, direction: 1 | -1, { shiftKey, repeat }: KeyboardEvent): void {
  const { hand } = controls.session.lab;
  if (hand && shiftKey) controls.push.x = direction;
  else if (repeat || controls.finger.nudge(direction)) return;
  else if (hand) controls.hop(direction);
  else moveAmongTags(direction);
}
