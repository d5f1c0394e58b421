import { signal } from '@preact/signals';

type Sheet = { course: string } | 'book' | 'crystal';

/** What is open over the map. It outlasts a lesson, so that the learner comes back to the course that it was in. */
export const sheet = signal<Sheet | null>(null);

/** On a phone a sheet looks like a page, so Back must close it and not leave the lab. All share one entry of the history. */
export function openSheet(which: Sheet): void {
  if (!(history.state as { sheet?: true } | null)?.sheet) history.pushState({ sheet: true }, '');
  sheet.value = which;
}

export const closeSheet = (): void => void (sheet.value = null);
