// An attempt's notebook, from its keyframes alone.
import { RATE } from '../../lab/clock.ts';
import { SCALES } from '../../lab/instruments.ts';
import type { Keyframe } from '../../lab/keyframe.ts';
import type { Entry } from '../../lab/notebook.ts';
import type { Recording } from '../../levels/recording.ts';
import type { Column } from '../play/notes.ts';
import { t } from '../text/text.ts';
import { instrumentsIn } from './instruments.ts';

export interface RecordedNotebook {
  /** Time comes first. */
  columns: Column[];
  /** Every change in what the instruments showed, and what the learner wrote down. */
  log: Entry[];
  notes: Entry[];
}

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
export function notebookOf({ keyframes, lesson }: Pick<Recording, 'keyframes' | 'lesson'>): RecordedNotebook {
  const time = { id: 'time', heading: t('notebook.time') };
  if (lesson.bench.molecules) {
    const columns = [
      time,
      { id: 'heat', heading: t('matter.heatAdded') },
      { id: 'kelvin', heading: 'Temperature (K)' },
    ];
    return { columns, log: heatingCurve(keyframes), notes: [] };
  }
  const columns = new Map<string, Column>();
  const log: Entry[] = [];
  const notes: Entry[] = [];
  for (const keyframe of keyframes) {
    const { seconds, values = {}, count = 0, notes: fresh = [] } = keyframe.notebook ?? {};
    // Undo takes back notes, and turns the notebook's clock back.
    notes.splice(Math.max(0, count - fresh.length), Infinity, ...fresh);
    if (seconds === undefined) continue;
    while ((log.at(-1)?.seconds ?? -1) > seconds) log.pop();
    if (JSON.stringify(values) !== JSON.stringify(log.at(-1)?.values ?? {})) log.push({ seconds, values });
    if (Object.keys(values).every((id) => columns.has(id)) && columns.size > 0) continue;
    for (const { id, kind, name } of instrumentsIn(keyframe, lesson.bench)) {
      const { unit } = SCALES[kind];
      columns.set(id, { id, heading: unit ? t('notebook.heading', { name, unit }) : name });
    }
  }
  return { columns: [time, ...columns.values()], log, notes };
}
