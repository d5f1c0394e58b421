// A free bench is saved as a lesson file with nothing to solve, so that it can also be shared and built upon.
import type { Lab } from '../lab/lab.ts';
import { freePlace } from '../lab/places.ts';
import { saveLayer } from '../lab/stock.ts';
import { footprint } from '../lab/bench.ts';
import type { Item } from '../lab/item.ts';
import { type Lesson, readLesson } from './lesson.ts';

const SAVED_BENCH_ID = 'my-bench';

/** Everything stands in its place, and fittings beside their vessels. Spills, gas and readings are not kept. */
export function savedBench(lesson: Lesson, lab: Lab, words: Pick<Lesson, 'title' | 'summary'>): Lesson {
  const placed: Pick<Item, 'home' | 'room' | 'role' | 'state' | 'left' | 'right'>[] = [];
  const items = lab.items.map(({ plan, home, glass, role, store }) => {
    const room = footprint(glass);
    const x_m = role === 'burette' ? home : (freePlace(placed, room, home) ?? home);
    placed.push({ home: x_m, room, role, state: 'standing', left: 0, right: 0 });
    return { ...plan, x_m, contents: [], ...(store && { saved: store.contents.stack().map(saveLayer) }) };
  });
  const mats = lab.mats
    .filter(({ kind }) => kind !== 'stand')
    .map(({ id, label, x_m, kind, nm }) => ({ id, label, x_m, kind, nm }));
  return readLesson({
    ...lesson,
    ...words,
    id: SAVED_BENCH_ID,
    bench: { ...lesson.bench, chemistry: true, items, mats },
  });
}
