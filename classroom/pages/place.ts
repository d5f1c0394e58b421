// Where the teacher is: the page, from the address's hash, and the class.
import { signal } from '@preact/signals';

const CLASS_KEY = 'decant.teacher.class';

function partsOfHash(): string[] {
  try {
    return location.hash.replace(/^#\/?/, '').split('/').map(decodeURIComponent);
  } catch {
    return [''];
  }
}

export const place = signal(partsOfHash());
addEventListener('hashchange', () => (place.value = partsOfHash()));

export const linkTo = (...parts: string[]): string => `#/${parts.map(encodeURIComponent).join('/')}`;
export const goTo = (...parts: string[]): void => location.assign(linkTo(...parts));

/** Storage may be switched off, and then the choice is only forgotten. */
function quietly<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const chosenClass = signal(quietly(() => localStorage.getItem(CLASS_KEY)));
chosenClass.subscribe((id) => id && quietly(() => localStorage.setItem(CLASS_KEY, id)));
