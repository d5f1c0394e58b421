/** When the button that had the focus goes, the instruction's heading takes it, so that nobody is sent back to the page's top. */
export function keepFocus(main: HTMLElement): () => void {
  const mend = (): void => {
    if (document.activeElement === document.body)
      main
        .querySelector<HTMLElement>('.step-heading, .say[tabindex]')
        ?.focus({ preventScroll: true, focusVisible: false });
  };
  const observer = new MutationObserver(mend);
  observer.observe(main, { childList: true, subtree: true });
  mend();
  return () => observer.disconnect();
}
