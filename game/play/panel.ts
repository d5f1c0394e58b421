// What the instrument panel shows, as plain values.
import type { Control } from '../../lab/definition/definition.ts';
import type { SettingValues } from '../../lab/definition/piece.ts';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Link } from '../../lab/links.ts';
import { safeSettings } from '../../lab/settings.ts';
import { decimalsOf, type Reading } from '../../lab/measuring/readings.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { apparatusWords, figure, labelOf, t, words } from '../../text/text.ts';
import { warningsOn } from './signs.ts';
import { distinctNames } from './distinct-names.ts';
import { isAccident, recentSightings, sightingInWords } from './sightings.ts';
import { isHiddenTimer, isReadByEye } from './scales.ts';

/** One item's place on the panel. */
export interface Dial {
  id: string;
  name: string;
  text: string;
  /** Whether the text is a reading that can be noted. */
  reads: boolean;
  controls: Control<Partial<SettingValues>>[];
  /** Whether it has a setting that an interruption would make safe, such as a flame or an open tap. */
  running: boolean;
}

export interface Panel {
  dials: Dial[];
  /** The links, and how many items there are. Between them they decide what can be joined. */
  links: readonly Link[];
  items: number;
  notes: number;
  goggles: boolean;
  /** Where the model falls short of what would really happen. */
  warnings: string[];
  /** What has just been seen. `at` makes the same words twice over count as news. */
  news: { text: string; accident: boolean; at: number }[];
}

export function readingInWords({ scale, value, over }: Pick<Reading, 'scale' | 'value' | 'over'>): string {
  if (value === null) return t(over ? 'panel.over' : 'panel.blank');
  return `${figure(value, decimalsOf(scale))} ${scale.unit}`.trim();
}

/** What the learner is told of a reading. A scale that they have to read gives no number. */
const shownInWords = (item: Item, reading: Reading): string =>
  isReadByEye(item) ? t('investigation.seeScale') : readingInWords(reading);

/** Null for an item with nothing to show or set. */
function dialOf(item: Item, name: string, reading: Reading | undefined): Dial | null {
  const { id, apparatus } = item;
  const controls = apparatus.controls?.(item) ?? [];
  const status = apparatus.status?.(item);
  if ((!reading && !status && controls.length === 0) || isHiddenTimer(item)) return null;
  const text = reading ? shownInWords(item, reading) : status ? apparatusWords(status) : '';
  return {
    id,
    name,
    text,
    reads: reading !== undefined && !isReadByEye(item),
    controls,
    running: safeSettings(item) !== null,
  };
}

export function panelOf(lab: Lab): Panel | null {
  if (!lab.hasChemistry) return null;
  const readings = readingsOf(lab);
  const names = distinctNames(lab.items);
  const dials = lab.items
    .flatMap(
      (item) =>
        dialOf(
          item,
          names.get(item.id) ?? '',
          readings.find(({ id }) => id === item.id),
        ) ?? [],
    )
    .sort((a, b) => Number(b.reads) - Number(a.reads));
  const metered = (item: Item): boolean =>
    lab.items.some(({ host, apparatus }) => host === item && apparatus.reading?.quantity === 'pH');
  const warned = new Map<string, string[]>();
  for (const item of lab.items)
    for (const text of warningsOn(item, lab, metered(item)).map(words))
      warned.set(text, [...(warned.get(text) ?? []), labelOf(item)]);
  const warnings = [...warned].map(([text, names]) => `${names.join(t('benchText.comma'))}: ${text}`);
  const news = recentSightings(lab).map((each) => ({
    text: sightingInWords(each, lab),
    accident: isAccident(each),
    at: each.at,
  }));
  return {
    dials,
    links: lab.links,
    items: lab.items.length,
    news,
    notes: lab.notebook.notes.length,
    goggles: lab.goggles,
    warnings: warnings.slice(0, 2),
  };
}
