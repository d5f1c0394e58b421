import { effect } from '@preact/signals';
import { prefersStillness, settings } from '../storage/settings.ts';

/** Puts the learner's settings on the page's root, where the style sheets find them. */
export function startAccess(): void {
  effect(() => {
    const { theme, hand, textSize, picture } = settings.value;
    const root = document.documentElement;
    Object.assign(root.dataset, { theme, hand, picture, still: prefersStillness() });
    root.style.fontSize = `${textSize}%`;
  });
}
