/** Who had the screen last. "other" is a pointer, or a key that is no switch. It is null until anything is pressed. */
export const lastInput: { by: 'switch-key' | 'switch-tap' | 'dwell' | 'other' | null } = { by: null };

/** What a switch's interface sends. */
export const isSwitchKey = ({ key }: KeyboardEvent): boolean => key === ' ' || key === 'Enter';

const screenOf = (target: EventTarget | null): Element | null =>
  target instanceof Element ? target.closest('dialog, [role=alertdialog], main') : null;

/** Unasked, the game moves the focus only into or out of a dialog, to a heading, or from a button that has gone. */
const isReadersMove = ({ target, relatedTarget }: FocusEvent): boolean =>
  target instanceof HTMLAnchorElement ||
  (target instanceof HTMLButtonElement && screenOf(target) === screenOf(relatedTarget));

/** The scanner notes its own presses. `tapsAreSwitch` says whether a touch or a click is one of those. */
export function watchOtherInput(tapsAreSwitch: () => boolean): void {
  const options = { capture: true, passive: true };
  const note = (): void => void (lastInput.by = 'other');
  addEventListener('pointerdown', () => tapsAreSwitch() || note(), options);
  addEventListener('wheel', note, options);
  let switchIsDown = false;
  addEventListener('keydown', (event) => (isSwitchKey(event) ? (switchIsDown = true) : note()), options);
  addEventListener('keyup', () => (switchIsDown = false), options);
  // A screen reader keeps its arrow and letter keys to itself, so the page is sent only Enter, as if by a switch.
  addEventListener(
    'focusin',
    (event) => !switchIsDown && !lastInput.by && isReadersMove(event) && note(),
    options,
  );
}
