import { signal } from '@preact/signals';
import { SprayCan } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../text/text.ts';
import { swallow } from './swallow.ts';

export const locked = signal(false);

/** Seconds for which the screen stays locked. */
const LOCKED_FOR = 30;
/** Seconds for which the screen must have been left alone before it unlocks. */
const UNTOUCHED_FOR = 5;
// prettier-ignore
const TOUCHES = [
  'pointerdown', 'pointermove', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchmove', 'touchend', 'click',
  'dblclick', 'contextmenu', 'wheel',
];

/** Ignores every touch while the screen is cleaned. No touch opens it, since a cloth could make any. */
export function WipeLock(): JSX.Element {
  const [left, setLeft] = useState(LOCKED_FOR);
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    const ending = new AbortController();
    const ignore = (event: Event): void => {
      swallow(event);
      // An eye tracker moves the pointer all the time, and is no cloth.
      if (event instanceof MouseEvent && event.type === 'pointermove' && event.buttons === 0) return;
      setLeft((seconds) => Math.max(seconds, UNTOUCHED_FOR));
    };
    for (const type of TOUCHES)
      addEventListener(type, ignore, { capture: true, passive: false, signal: ending.signal });
    const timer = setInterval(() => setLeft((seconds) => seconds - 1), 1000);
    return () => {
      ending.abort();
      clearInterval(timer);
    };
  }, []);
  useEffect(() => void (left <= 0 && (locked.value = false)), [left]);
  return (
    <dialog
      ref={dialog}
      class="wipe-lock"
      aria-labelledby="wipe-title"
      aria-describedby="wipe-about"
      onClose={() => (locked.value = false)}
    >
      <SprayCan aria-hidden />
      <h2 id="wipe-title">{t('access.lock.title')}</h2>
      <p id="wipe-about">{t('access.lock.about')}</p>
      <p class="count" role="timer">
        {left}
      </p>
    </dialog>
  );
}
