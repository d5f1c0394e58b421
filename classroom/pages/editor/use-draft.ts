import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Draft, readDraft, type Stage, writeDraft } from '../../authoring/draft.ts';
import type { LessonFile } from '../../authoring/file.ts';
import type { Change } from './spot.ts';

const MOST_UNDO = 100;

export interface Drafting extends Draft {
  /** Whether it was found in the browser, from an earlier visit. */
  restored: boolean;
  kept: 'unchanged' | 'kept' | 'failed';
  change: Change;
  /** A change that outlasts any undo, as a recorded play must. */
  update: (edit: (file: LessonFile) => LessonFile) => void;
  undo: (() => void) | null;
  goTo: (stage: Stage) => void;
  startAgain: () => void;
  /** Drops the stored draft, once its work is safe elsewhere. */
  forget: () => void;
}

/** Null where storage is blocked or full. */
function inStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const newTag = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The file being edited. Every change is written to the browser at once. */
export function useDraft(name: string, start: LessonFile): Drafting {
  const key = `decant.draft.${name}`;
  const [found, setFound] = useState(() => inStorage((storage) => readDraft(storage.getItem(key))));
  const [draft, setDraft] = useState<Draft>(() => found ?? { stage: 'About', tag: newTag(), file: start });
  const [kept, setKept] = useState<Drafting['kept']>('unchanged');
  const { current: history } = useRef<{ file: LessonFile; typing?: string }[]>([]);
  const forget = (): void => void inStorage((storage) => storage.removeItem(key));

  useLayoutEffect(() => {
    const unchanged = JSON.stringify(draft.file) === JSON.stringify(start);
    if (unchanged) forget();
    setKept(
      unchanged
        ? 'unchanged'
        : inStorage((storage) => storage.setItem(key, writeDraft(draft))) === null
          ? 'failed'
          : 'kept',
    );
  }, [draft]);

  const apply: Drafting['update'] = (edit) => setDraft((old) => ({ ...old, file: edit(old.file) }));
  const change: Change = (edit, typing) => {
    if (!typing || history.at(-1)?.typing !== typing) history.push({ file: draft.file, typing });
    if (history.length > MOST_UNDO) history.shift();
    apply(edit);
  };
  const update: Drafting['update'] = (edit) => {
    for (const past of history) past.file = edit(past.file);
    apply(edit);
  };
  const undo = (): void => {
    const last = history.pop();
    if (last) apply(() => last.file);
  };
  return {
    ...draft,
    restored: found !== null,
    kept,
    change,
    update,
    undo: history.length > 0 ? undo : null,
    goTo: (stage) => setDraft((old) => ({ ...old, stage })),
    startAgain: () => {
      change(() => start);
      setFound(null);
    },
    forget,
  };
}
