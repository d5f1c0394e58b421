// A browser makes no click and no scroll of a touch while another is on the screen. A child who holds the tablet
// by its edge always has another, so here the page makes them itself. At the bench it also makes a lone touch's click,
// since the browser would give that to whichever button had come under the finger by the time that it lifted.
import { BENCH_BUTTON, click, TAP_SLOP, UNPRESSABLE } from './clicks.ts';
import { swallow } from './swallow.ts';

/** Milliseconds that a touch may last and still be a tap. */
const LONGEST_TAP = 800;

interface Touch {
  target: Element;
  /** The bench's button that it came down on, if any. */
  button: Element | null;
  start: PointerEvent;
  last: PointerEvent;
  wandered: boolean;
  /** Whether another touch has been on the screen at the same time. */
  accompanied: boolean;
}

function scrollerOf(element: Element | null, axis: 'X' | 'Y'): Element | null {
  if (!element) return null;
  const hidden =
    axis === 'X' ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  const scrolls = hidden > 0 && getComputedStyle(element)[`overflow${axis}`] === 'auto';
  return scrolls ? element : scrollerOf(element.parentElement, axis);
}

export function serveSecondTouches(): void {
  const touches = new Map<number, Touch>();
  let [clicked, sending] = [false, false];
  const options = { capture: true, passive: false };
  const down = (event: PointerEvent): void => {
    if (event.pointerType !== 'touch' || !(event.target instanceof Element)) return;
    // The first of a run of touches is the primary one, so any that are still listed have ended unseen.
    if (event.isPrimary) touches.clear();
    const { target } = event;
    touches.set(event.pointerId, {
      target,
      button: target.closest(BENCH_BUTTON),
      start: event,
      last: event,
      wandered: false,
      accompanied: false,
    });
    if (!event.isPrimary) for (const touch of touches.values()) touch.accompanied = true;
  };
  const move = (event: PointerEvent): void => {
    const { pointerId, clientX, clientY } = event;
    const touch = touches.get(pointerId);
    if (!touch) return;
    const { target, start, last } = touch;
    touch.wandered ||= Math.hypot(clientX - start.clientX, clientY - start.clientY) > TAP_SLOP;
    touch.last = event;
    // In a lesson the browser never pans, since a pan by the thumb would take every other touch from the page.
    const ours = touch.accompanied || getComputedStyle(target).touchAction === 'none';
    if (!touch.wandered || !ours || target.closest('[data-holds], input[type=range]')) return;
    scrollerOf(target, 'Y')?.scrollBy(0, last.clientY - clientY);
    scrollerOf(target, 'X')?.scrollBy(last.clientX - clientX, 0);
  };
  const up = (event: PointerEvent): void => {
    const touch = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    if (event.type === 'pointercancel' || !touch) return;
    const { target, button, start, wandered, accompanied } = touch;
    clicked = false;
    if (!accompanied && !button) return;
    clicked = !wandered || button !== null;
    // A slow press counts, unless it may be a thumb that was resting while another finger played.
    const resting = accompanied && event.timeStamp - start.timeStamp > LONGEST_TAP;
    const pressed = button ?? target;
    if (!wandered && !resting && pressed.isConnected && !pressed.closest(UNPRESSABLE)) {
      // A label answers with a trusted click on its box, which is no echo.
      sending = true;
      click(pressed, event);
      sending = false;
    }
  };
  const end = (event: TouchEvent): void => {
    // A browser that does make its own click must not press the button twice.
    if (clicked && event.cancelable) event.preventDefault();
  };
  // The end of a touch goes unheard if its button has just left the page, and the browser's click then comes after all.
  const echo = (event: MouseEvent): void => {
    if (!clicked || !event.isTrusted || event.detail === 0 || sending) return;
    swallow(event);
  };
  // A thumb that rests on words would otherwise bring up the system's menu.
  const menu = (event: Event): void => {
    if (touches.size > 0 && event.target instanceof Element && !event.target.matches('input, textarea'))
      event.preventDefault();
  };
  // A touch that the window has kept for itself, as a switch's, goes no further.
  document.addEventListener('pointerdown', down, options);
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', up, options);
  addEventListener('pointercancel', up, options);
  addEventListener('pointerdown', () => (clicked = false), options);
  addEventListener('touchend', end, options);
  addEventListener('click', echo, options);
  addEventListener('contextmenu', menu, options);
}
