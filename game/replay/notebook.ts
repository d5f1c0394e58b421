// An attempt's notebook, from its keyframes alone.
import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Entry } from '../../lab/measuring/notebook.ts';
import type { Recording } from '../../levels/recording/recording.ts';
import { instrumentColumns, type Pages, timeColumn } from '../play/notes.ts';
import { nameOfGone } from '../play/names.ts';
import { t } from '../../text/text.ts';

function heatingCurve(keyframes: readonly Keyframe[]): Entry[] {
  let curve: Entry[] = [];
  let substance = '';
  for (const { tick, matter } of keyframes) {
    const box = matter?.molecules;
    if (box && box.substance !== substance) [curve, substance] = [[], box.substance];
    if (box?.heating)
      curve.push({
        seconds: Number((tick / RATE).toFixed(2)),
        values: { heat: box.heating[1], kelvin: box.kelvin },
      });
  }
  return curve;
}

/** As it stood at the end. Recordings from before keyframes held readings give empty lists. */
export function notebookOf({ keyframes, lesson }: Pick<Recording, 'keyframes' | 'lesson'>): Pages {
  const time = timeColumn();
  const nameOf = (id: string): string => nameOfGone(id, lesson.bench);
  if (lesson.bench.molecules) {
    const columns = [
      time,
      { id: 'heat', heading: t('matter.heatAdded') },
      { id: 'kelvin', heading: t('notebook.kelvin') },
    ];
    return { columns, log: heatingCurve(keyframes), notes: [], nameOf };
  }
  const kinds: Record<string, string | undefined> = { ...lesson.bench.left?.notebook?.instruments };
  const log: Entry[] = [...(lesson.bench.left?.notebook?.log ?? [])];
  const notes: Entry[] = [];
  for (const keyframe of keyframes) {
    const { seconds, values = {}, count = 0, notes: fresh = [] } = keyframe.notebook ?? {};
    const tuned = keyframe.items.flatMap(({ id, look }) =>
      look?.nm && Object.hasOwn(values, id) ? [[id, { nm: look.nm }] as const] : [],
    );
    // The first release's notes did not say how they were taken.
    const settings = tuned.length > 0 && { taken: Object.fromEntries(tuned) };
    // Undo takes back notes, and turns the notebook's clock back.
    notes.splice(
      Math.max(0, count - fresh.length),
      Infinity,
      ...fresh.map((note) => ({ ...settings, ...note })),
    );
    if (seconds === undefined) continue;
    while ((log.at(-1)?.seconds ?? -1) > seconds) log.pop();
    if (JSON.stringify(values) !== JSON.stringify(log.at(-1)?.values ?? {}))
      log.push({ seconds, values, ...settings });
    for (const { id, kind } of keyframe.items) kinds[id] = kind;
  }
  return { columns: [time, ...instrumentColumns(kinds, nameOf)], log, notes, nameOf };
}
