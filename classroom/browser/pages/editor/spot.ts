import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Fault } from '../../authoring/faults.ts';
import { type LessonFile, type Path, valueAt, withValue, type GoalFile } from '../../authoring/file.ts';

/** `typing` names a field, so that a run of changes to it is undone as one. */
export type Change = (edit: (file: LessonFile) => LessonFile, typing?: string) => void;

/**
 * One value in the lesson file, with its path. A form changes only its own value, so whatever no form shows is
 * kept.
 */
export class Spot<T> {
  constructor(
    readonly value: T,
    readonly path: Path,
    private readonly change: Change,
  ) {}

  at<Key extends keyof NonNullable<T> & (string | number)>(key: Key): Spot<NonNullable<T>[Key]> {
    return new Spot(this.value?.[key] as NonNullable<T>[Key], [...this.path, key], this.change);
  }

  /** The same place, once its value's type has been narrowed. */
  holding<Narrow>(value: Narrow): Spot<Narrow> {
    return new Spot(value, this.path, this.change);
  }

  /** The same place, but every change made in it or under it is followed by `mend`. */
  through(mend: (value: T) => T): Spot<T> {
    const { value, path, change } = this;
    const mended = (file: LessonFile): LessonFile => withValue(file, path, mend(valueAt(file, path) as T));
    return new Spot(value, path, (edit, typing) => change((file) => mended(edit(file)), typing));
  }

  set(value: T | undefined, typing = false): void {
    this.change((file) => withValue(file, this.path, value), typing ? this.path.join() : undefined);
  }

  remove(): void {
    this.set(undefined);
  }
}

/** The place of a goal of one type. */
export type GoalSpot<Type extends GoalFile['type']> = Spot<Extract<GoalFile, { type: Type }>>;

export const each = <T>(list: Spot<T[] | undefined>): Spot<T>[] =>
  (list.value ?? []).map((_, i) => list.at(i));
export const append = <T>(list: Spot<T[] | undefined>, value: T): void =>
  list.set([...(list.value ?? []), value]);

export interface Editing {
  file: LessonFile;
  root: Spot<LessonFile>;
  faults: Fault[];
  change: Change;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('This form belongs inside the experiment editor.');
  return editing;
}

export const useFault = (path: Path): string | undefined =>
  useEditing().faults.find((fault) => fault.path.join() === path.join())?.message;
