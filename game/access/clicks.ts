// Clicks that the page makes itself, where the browser would make none.

/** Pixels that a touch may wander and still be a tap. */
export const TAP_SLOP = 15;

export const BENCH_BUTTON = 'main.play button:not(dialog *)';
export const UNPRESSABLE = ':disabled:not(fieldset), [inert]';

export function click(target: Element, { clientX, clientY }: PointerEvent): void {
  const control = target.closest('label')?.control ?? target.closest<HTMLElement>('button, a, input, select');
  control?.focus({ preventScroll: true });
  if (control instanceof HTMLSelectElement && 'showPicker' in control) control.showPicker();
  target.dispatchEvent(
    new MouseEvent('click', { bubbles: true, cancelable: true, detail: 1, clientX, clientY }),
  );
}

/** A name follows its item, and may move from under a mouse that is pressing it. The browser then clicks nothing. */
export function serveMovedButtons(): void {
  let start: PointerEvent | null = null;
  const down = (event: PointerEvent): void => {
    start = event.pointerType === 'mouse' && event.button === 0 ? event : null;
  };
  const up = (event: PointerEvent): void => {
    const button = start?.target instanceof Element ? start.target.closest(BENCH_BUTTON) : null;
    const steady =
      start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) <= TAP_SLOP;
    start = null;
    if (steady && button && !event.composedPath().includes(button) && !button.closest(UNPRESSABLE))
      click(button, event);
  };
  document.addEventListener('pointerdown', down, { capture: true });
  addEventListener('pointerup', up, { capture: true });
}
