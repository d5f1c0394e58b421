// Two children in one class may have one name, and the teacher must never mistake one for the other.
import type { Learner } from '../api.ts';

type Child = Pick<Learner, 'name' | 'schoolId'> & Partial<Pick<Learner, 'classId' | 'archived'>>;

export type Labelled<One> = One & { label: string };

const keyOf = ({ name, classId, archived }: Child): string =>
  JSON.stringify([name.toLowerCase(), classId, archived]);

/** A label is the name; and for a namesake, their ID too, or else their place in the order of joining. */
export function labelled<One extends Child>(children: readonly One[]): Labelled<One>[] {
  const groups = new Map<string, One[]>();
  for (const child of children) groups.set(keyOf(child), [...(groups.get(keyOf(child)) ?? []), child]);
  return children.map((child) => {
    const { name, schoolId } = child;
    const alike = groups.get(keyOf(child)) ?? [];
    if (alike.length === 1) return { ...child, label: name };
    const idIsOwn = schoolId && alike.filter((other) => other.schoolId === schoolId).length === 1;
    return { ...child, label: `${name} (${idIsOwn ? `ID ${schoolId}` : alike.indexOf(child) + 1})` };
  });
}
