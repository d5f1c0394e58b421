/** Keeps an event from the browser and from every later listener. */
export function swallow(event: Event): void {
  if (event.cancelable) event.preventDefault();
  event.stopImmediatePropagation();
}
