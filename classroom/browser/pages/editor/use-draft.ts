import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Draft, readDraft, type Stage, writeDraft } from '../../authoring/draft.ts';
import type { LessonFile } from '../../authoring/file.ts';
import type { Change } from './binding.ts';
import { draftKey, forgetDraft, inStorage, newTag, storedDraft } from './stored-drafts.ts';

const MOST_UNDO = 100;

export interface DraftState extends Draft {
  /** Whether the draft was found in the browser, from an earlier visit. */
  restored: boolean;
  kept: 'unchanged' | 'kept' | 'failed';
  change: Change;
  /** Makes a change that no undo takes back. A recorded play is saved this way. */
  update: (edit: (file: LessonFile) => LessonFile) => void;
  undo: (() => void) | null;
  goTo: (stage: Stage) => void;
  startAgain: () => void;
  /** Drops the stored draft, once its work is safe elsewhere. */
  forget: () => void;
}

/**
 * The file being edited. Every change is written to the browser at once, and other tabs on the same draft follow it.
 * `revision` is that of `start`, if it is a saved experiment that is being changed; otherwise 0.
 */
export function useDraft(name: string, start: LessonFile, revision: number): DraftState {
  const key = draftKey(name);
  const [found, setFound] = useState(() => storedDraft(name));
  const [draft, setDraft] = useState<Draft>(() => ({
    ...{ stage: 'About', tag: newTag(), basedOn: revision, file: start },
    ...found,
  }));
  const [kept, setKept] = useState<DraftState['kept']>('unchanged');
  const { current: history } = useRef<{ file: LessonFile; typing?: string }[]>([]);
  /** The draft as another tab last wrote it, which need not be written back. */
  const followed = useRef<Draft>(null);
  const forget = (): void => forgetDraft(name);

  useLayoutEffect(() => {
    const follow = (event: StorageEvent): void => {
      const other = event.key === key && readDraft(event.newValue);
      if (!other) return;
      history.length = 0;
      setDraft(({ stage }) => (followed.current = { ...other, stage }));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, []);

  useLayoutEffect(() => {
    if (draft === followed.current) return setKept('kept');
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

  const apply: DraftState['update'] = (edit) => setDraft((old) => ({ ...old, file: edit(old.file) }));
  const change: Change = (edit, typing) => {
    if (!typing || history.at(-1)?.typing !== typing) history.push({ file: draft.file, typing });
    if (history.length > MOST_UNDO) history.shift();
    apply(edit);
  };
  const update: DraftState['update'] = (edit) => {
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
      // An undo could otherwise bring the old work back as if it had been begun from the newer revision.
      if (draft.basedOn !== revision) history.length = 0;
      setDraft((old) => ({ ...old, basedOn: revision }));
      setFound(null);
    },
    forget,
  };
}
