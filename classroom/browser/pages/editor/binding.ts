import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { type LessonFile, type Path, valueAt, withValue, type GoalFile } from '../../authoring/file.ts';
import { type Fault } from '../../authoring/complaints.ts';

/** `typing` names a field, so that a run of changes to it is undone as one. */
export type Change = (edit: (file: LessonFile) => LessonFile, typing?: string) => void;

/**
 * Binds a form to one value in the lesson file, by that value's path. A form changes only its own value, so whatever no form shows is
 * kept.
 */
export class Binding<T> {
  constructor(
    readonly value: T,
    readonly path: Path,
    private readonly change: Change,
  ) {}

  at<Key extends keyof NonNullable<T> & (string | number)>(key: Key): Binding<NonNullable<T>[Key]> {
    return new Binding(this.value?.[key] as NonNullable<T>[Key], [...this.path, key], this.change);
  }

  /** The same binding, once its value's type has been narrowed. */
  holding<Narrow>(value: Narrow): Binding<Narrow> {
    return new Binding(value, this.path, this.change);
  }

  /** The same binding, but every change made in it or under it is followed by `mend`. */
  through(mend: (value: T) => T): Binding<T> {
    const { value, path, change } = this;
    const mended = (file: LessonFile): LessonFile => withValue(file, path, mend(valueAt(file, path) as T));
    return new Binding(value, path, (edit, typing) => change((file) => mended(edit(file)), typing));
  }

  set(value: T | undefined, typing = false): void {
    this.change((file) => withValue(file, this.path, value), typing ? this.path.join() : undefined);
  }

  remove(): void {
    this.set(undefined);
  }
}

/** A binding to a goal of one type. */
export type GoalBinding<Type extends GoalFile['type']> = Binding<Extract<GoalFile, { type: Type }>>;

export const each = <T>(list: Binding<T[] | undefined>): Binding<T>[] =>
  (list.value ?? []).map((_, i) => list.at(i));
export const append = <T>(list: Binding<T[] | undefined>, value: T): void =>
  list.set([...(list.value ?? []), value]);

export interface Editing {
  file: LessonFile;
  root: Binding<LessonFile>;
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
