// Arrow keys and gamepads work the page's own buttons, so that they reach all that a pointer does.

const CONTROLS = 'button:not(:disabled), a[href], input, select, summary';

/** Moves the focus to the next or previous control that matches, in an open dialog if there is one. */
export function moveFocus(direction: 1 | -1, selector = CONTROLS): void {
  const scope = document.querySelector('dialog[open]') ?? document;
  const all = [...scope.querySelectorAll<HTMLElement>(selector)].filter(
    (element) => element.offsetParent !== null,
  );
  const at = all.findIndex((element) => element === document.activeElement);
  const next = at < 0 ? all[0] : all[(at + direction + all.length) % all.length];
  next?.focus({ focusVisible: true });
}

export const moveAmongTags = (direction: 1 | -1): void => moveFocus(direction, '.tag:not(:disabled)');

export function focusedControl(): HTMLElement | null {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(CONTROLS) ? activeElement : null;
}

export const dialogIsOpen = (): boolean => document.querySelector('dialog[open]') !== null;
