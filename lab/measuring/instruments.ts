// What each instrument shows, to the precision of a school's own.
import { decimalsOf, type Reading } from './readings.ts';
import { shownFor } from './scatter.ts';
import type { Workbench } from '../workbench.ts';

export function readingsOf(lab: Workbench): Reading[] {
  return lab.items.flatMap((item) => {
    const { id, plan, apparatus } = item;
    const scale = apparatus.reading;
    if (!scale || !plan.kind) return [];
    const { value: real, ...taken } = scale.read(item, lab);
    const exact = real === null ? null : shownFor(real, scale, plan.error);
    // Adding zero turns a negative zero into a plain one.
    const value =
      exact === null
        ? null
        : Number((Math.round(exact / scale.step) * scale.step).toFixed(decimalsOf(scale))) + 0;
    const over = value !== null && value > scale.most;
    return { id, kind: plan.kind, scale, value: over ? null : value, over, taken };
  });
}
