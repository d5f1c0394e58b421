import { readRoster, type Roster } from '../classroom/roster/roster.ts';
import { children, counted } from '../classroom/words.ts';
import type { ClassroomOptions } from './classroom-commands.ts';
import { readFile } from './files.ts';
import { type JsonOption, report } from './output.ts';

function rosterIn(path: string): Promise<Roster> {
  return readRoster(
    readFile(path, 'roster', (bytes) => bytes),
    path,
  );
}

function linesOf({ learners, problems }: Roster): string[] {
  const rows = [{ name: 'Name', id: 'ID', class: 'Class' }, ...learners];
  const [names, ids] = (['name', 'id'] as const).map((key) =>
    Math.max(...rows.map((row) => row[key].length)),
  );
  return [
    ...rows.map((row) => `${row.name.padEnd(names)}  ${row.id.padEnd(ids)}  ${row.class}`.trimEnd()),
    '',
    ...problems.map(({ line, message }) => `Line ${line}: ${message}`),
    `${children(learners.length)}, ${counted(problems.length, 'problem')}`,
  ];
}

export async function previewRoster(path: string, options: JsonOption): Promise<void> {
  const roster = await rosterIn(path);
  report(options, roster, linesOf(roster));
}

export async function importRoster(path: string, options: ClassroomOptions): Promise<void> {
  const roster = await rosterIn(path);
  const outcome = await (await import('./classroom-commands.ts')).importLearners(roster, options);
  const total = (kind: string): number => outcome.learners.filter(({ change }) => change === kind).length;
  report(options, outcome, [
    ...linesOf(outcome),
    ...outcome.learners.flatMap(({ name, was }) =>
      was && was.name !== name ? `${was.name} is now ${name}` : [],
    ),
    `${total('add')} added, ${total('update')} updated, ${total('same')} unchanged`,
  ]);
}
