// Where the teacher is: the page, from the address's hash, and the class.
import { signal } from '@preact/signals';
import { readLocal, writeLocal } from '../../../game/storage/local.ts';

const CLASS_KEY = 'decant.teacher.class';

function partsOfHash(): string[] {
  try {
    return location.hash.replace(/^#\/?/, '').split('/').map(decodeURIComponent);
  } catch {
    return [''];
  }
}

/** The parts of the address after its hash, such as ["child", ID, "record"]. */
export const place = signal(partsOfHash());
addEventListener('hashchange', () => (place.value = partsOfHash()));

export const linkTo = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join('/')}`;
export const goTo = (...parts: string[]): void => location.assign(linkTo(...parts));

/** Leaves an address that no longer exists, so that Back does not return to it. */
export function replacePlace(...parts: string[]): void {
  history.replaceState(null, '', linkTo(...parts));
  place.value = parts;
}

const remembered = readLocal(CLASS_KEY);
export const chosenClass = signal(typeof remembered === 'string' ? remembered : null);
chosenClass.subscribe((id) => id && writeLocal(CLASS_KEY, id));
