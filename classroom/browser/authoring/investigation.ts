// An investigation as it is being written. Its `bench`, `steps` and `solution` are empty, and are left out when it is saved.
import { evaluate, namesIn, scopeWith } from '../../../levels/investigation/formula.ts';
import type { Value } from '../../../levels/investigation/terms.ts';
import { t } from '../../../text/text.ts';
import { type BenchFile, type LessonFile, type Unknown, withValue } from './file.ts';
import { unknownsOf } from './unknowns.ts';

export type InvestigationFile = NonNullable<LessonFile['investigation']>;
export type PartFile = InvestigationFile['parts'][number];
export type VariableFile = NonNullable<PartFile['variables']>[number];
export type ColumnFile = PartFile['columns'][number];
export type TaskFile = NonNullable<PartFile['before' | 'after']>[number];

export const partPath = (index: number): (string | number)[] => ['investigation', 'parts', index];

/** Every name that a formula or a blank may use. */
export function takenNames(file: LessonFile): string[] {
  const parts = file.investigation?.parts ?? [];
  return [
    'run',
    ...Object.keys(file.unknowns ?? {}),
    ...parts.flatMap(({ variables = [], columns, let: lets = {}, before = [], after = [] }) => [
      ...Object.keys(lets),
      ...[...variables, ...columns, ...before, ...after].flatMap((each) => ('id' in each ? each.id : [])),
    ]),
  ];
}

export function freeName(file: LessonFile, wanted: string): string {
  const taken = takenNames(file);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}${number}`;
  return name;
}

/** A part with one thing to change, a graph of the results, and the two things that every write-up ends with. */
export function blankPart(file: LessonFile, bench: BenchFile = {}): PartFile {
  const change = freeName(file, 'amount');
  return {
    title: '',
    say: '',
    variables: [{ id: change, label: '', values: [] }],
    change,
    bench: { goggles: true, items: bench.items ?? [], ...(bench.links && { links: bench.links }) },
    method: [],
    columns: [],
    after: [
      {
        type: 'graph',
        id: freeName(file, 'graph'),
        fit: 'line',
        say: t('desk.editor.investigation.drawGraphYour'),
      },
      {
        type: 'write',
        label: t('desk.editor.investigation.conclusion'),
        say: t('desk.editor.investigation.whatDoYour'),
      },
      {
        type: 'write',
        label: t('desk.editor.investigation.whatToImprove'),
        say: t('desk.editor.investigation.whatWouldYou'),
      },
    ],
  };
}

/** Its glassware moves to the first part's bench. */
export function asInvestigation(file: LessonFile): LessonFile {
  const stars: LessonFile['stars'] = [
    { say: t('desk.editor.investigation.planFairSafe'), skills: ['plan', 'risks'] },
    {
      say: t('desk.editor.investigation.letYourResults'),
      skills: ['read', 'table', 'graph', 'fit', 'calculate', 'conclude'],
    },
  ];
  const investigation = { say: '', parts: [blankPart(file, file.bench)] };
  const own = { ...file, investigation, stars, bench: {}, steps: [], solution: [] };
  return ['graph', 'strict', 'slips', 'challenge'].reduce<LessonFile>(
    (all, field) => withValue(all, [field], undefined),
    own,
  );
}

export function asSteps({ investigation, ...file }: LessonFile): LessonFile {
  return { ...file, stars: [], bench: { ...investigation?.parts[0].bench, chemistry: true } };
}

/** The file as it is saved and played. An investigation loses the empty fields that only the editor's forms need. */
export const withoutStandIns = (file: LessonFile): LessonFile =>
  file.investigation
    ? ['bench', 'steps', 'solution'].reduce((all, field) => withValue(all, [field], undefined), file)
    : file;

export const fixedAt = (value: number): Unknown => ({ from: value, to: value, step: 1 });

/** A part's variables and worked-out values, as unknowns that each have one usual value. */
function blanksOf(file: LessonFile, { variables = [], let: lets = {} }: PartFile): Record<string, Unknown> {
  const blanks: Record<string, Unknown> = {};
  const usuals: Record<string, Value> = Object.fromEntries(
    unknownsOf(file).map(([name, { from }]) => [name, Number(from)]),
  );
  for (const { id, values, usual } of variables) {
    const rows = values
      .filter((value) => typeof value === 'object')
      .map(({ text, ...row }) => ({ ...row, name: text }));
    usuals[id] = Number(usual ?? values.at(0)) || 0;
    blanks[id] = rows.length > 0 ? { options: rows } : fixedAt(usuals[id]);
  }
  for (const [name, formula] of Object.entries(lets)) {
    try {
      // This throws at anything that a formula may not do.
      namesIn(formula);
      usuals[name] = Number(evaluate(formula, scopeWith({ run: 1, ...usuals }))) || 0;
    } catch {
      usuals[name] = 0;
    }
    blanks[name] = fixedAt(usuals[name]);
  }
  return blanks;
}

/** The file as the forms for a bench and for goals expect it: with one part's bench, and its variables among the unknowns. */
export function partView(file: LessonFile, index: number): LessonFile {
  const part = file.investigation?.parts.at(index);
  if (!part) return file;
  return {
    ...file,
    bench: { ...part.bench, chemistry: true },
    unknowns: { ...blanksOf(file, part), ...file.unknowns },
  };
}

/** Makes an edit of `partView` on the file itself. */
export function editedThrough(
  file: LessonFile,
  index: number,
  edit: (view: LessonFile) => LessonFile,
): LessonFile {
  const view = partView(file, index);
  const { bench, investigation, stars } = edit(view);
  const edited = { ...file, investigation, ...(stars && { stars }) };
  return bench === view.bench ? edited : withValue(edited, [...partPath(index), 'bench'], bench);
}
