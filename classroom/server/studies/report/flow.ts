// Who took part and who dropped out, and which trials were left out.
import type { Aid } from '../../../../studies/records.ts';
import type { ParticipantStatus, Row, Tidy } from '../../../shared/studies/columns.ts';
import { card, type Content, markup, note, type Section, table } from './html.ts';
import { conditionsOf, everyone, type Group } from './series.ts';
import { sum } from './statistics.ts';
import { counts, isGivenUp } from './trials.ts';
import { assistInWords, grouped, t, words } from './words.ts';

type Trial = Row<'trials'>;

const STATUSES: ParticipantStatus[] = ['finished', 'started', 'stopped', 'declined', 'unsettled', 'enrolled'];

function participantsTable({ study, participants, withdrawn }: Tidy): Content {
  const groups = study.design === 'between' && study.conditions.length > 1 ? conditionsOf(study) : [];
  const line = (name: string, rows: Row<'participants'>[], more = 0): Content[] => [
    name,
    ...groups.map(({ condition }) => rows.filter(({ group }) => group === condition).length),
    rows.length + more,
  ];
  return table(
    t('desk.studies.report.common.participants'),
    [
      t('desk.studies.report.flow.standing'),
      ...groups.map(({ label }) => label),
      t('desk.studies.report.flow.all'),
    ],
    [
      ...STATUSES.map((status) =>
        line(
          t(`desk.studies.report.standing.${status}`),
          participants.filter((row) => row.status === status),
        ),
      ),
      [t('desk.studies.report.flow.withdrewErased'), ...groups.map(() => '–'), withdrawn],
      line(t('desk.studies.report.flow.enrolledInAll'), participants, withdrawn),
    ],
  );
}

/** Drop-outs can unbalance the orders, and then practice looks like an effect. */
function ordersTable({ study, participants }: Tidy): Content {
  if (
    study.design !== 'within' ||
    !study.blocks.some((block) => 'perCondition' in block && block.perCondition)
  )
    return null;
  const began = participants.filter(
    ({ status, order }) => order && status !== 'enrolled' && status !== 'declined',
  );
  const labelOf = (id: string): string => words(study.conditions.find((each) => each.id === id)?.label ?? id);
  const rows = [...new Set(began.map(({ order }) => order ?? ''))].sort().map((order) => {
    const theirs = began.filter((row) => row.order === order);
    return [
      order
        .split(' ')
        .map(labelOf)
        .reduce((first, second) => t('desk.studies.report.flow.then', { first, second })),
      theirs.length,
      theirs.filter(({ status }) => status === 'finished').length,
    ];
  });
  return (
    rows.length > 0 &&
    table(
      t('desk.studies.report.flow.ordersConditions'),
      [
        t('desk.studies.report.flow.order'),
        t('desk.studies.report.flow.began'),
        t('desk.studies.report.common.finished'),
      ],
      rows,
    )
  );
}

const OUTCOMES = [
  'analysed',
  'practice',
  'voided',
  'skipped',
  'superseded',
  'unfinished',
  'givenUp',
] as const;

function outcomeOf(trial: Trial): (typeof OUTCOMES)[number] {
  if (counts(trial)) return 'analysed';
  if (trial.kind === 'practice') return 'practice';
  if (trial.voided) return 'voided';
  if (trial.superseded) return 'superseded';
  if (isGivenUp(trial)) return 'givenUp';
  return trial.skipped ? 'skipped' : 'unfinished';
}

/** Between them, these columns hold every trial. With one condition there are none. */
function columnsFor(study: Tidy['study'], trials: readonly Trial[]): Group[] {
  if (study.conditions.length === 1) return [];
  const outside = trials.some(({ condition }) => condition === null);
  return [
    ...conditionsOf(study),
    ...(outside ? [{ ...everyone(), label: t('desk.studies.report.flow.noCondition') }] : []),
  ];
}

function trialsTable({ study, trials }: Tidy): Content {
  const groups = columnsFor(study, trials);
  const rows = OUTCOMES.flatMap((outcome, i) => {
    const theirs = trials.filter((trial) => outcomeOf(trial) === outcome);
    const each = groups.map(
      ({ condition }) => theirs.filter((trial) => trial.condition === condition).length,
    );
    return i < 4 || theirs.length > 0
      ? [[t(`desk.studies.report.outcome.${outcome}`), ...each, theirs.length]]
      : [];
  });
  return table(
    t('desk.studies.report.flow.trials'),
    [
      t('desk.studies.report.flow.use'),
      ...groups.map(({ label }) => label),
      t('desk.studies.report.flow.all'),
    ],
    rows,
  );
}

/** Every analysed trial counts once for each aid or assist that it had. */
function aidsTable({ study, trials }: Tidy): Content {
  const rows = trials.filter(counts);
  const helpIn = ({ aids, assists }: Trial): string[] =>
    `${aids ?? ''} ${assists ?? ''}`.split(' ').filter(Boolean);
  const groups = columnsFor(study, rows);
  const line = (name: string, theirs: Trial[]): Content[] => [
    name,
    ...groups.map(({ condition }) => theirs.filter((trial) => trial.condition === condition).length),
    theirs.length,
  ];
  const lines = (column: 'aids' | 'assists', inWords: (name: string) => string): Content[][] => {
    const namesIn = (trial: Trial): string[] => trial[column]?.split(' ') ?? [];
    return [...new Set(rows.flatMap(namesIn))].sort().map((name) =>
      line(
        inWords(name),
        rows.filter((trial) => namesIn(trial).includes(name)),
      ),
    );
  };
  return table(
    t('desk.studies.report.flow.analysedTrialsEach'),
    [
      t('desk.studies.report.flow.help'),
      ...groups.map(({ label }) => label),
      t('desk.studies.report.flow.all'),
    ],
    [
      ...lines('aids', (name) => t(`desk.studies.report.aid.${name as Aid}`)),
      ...lines('assists', (name) => t('desk.studies.report.flow.assistName', { name: assistInWords(name) })),
      line(
        t('desk.studies.report.flow.none'),
        rows.filter((trial) => helpIn(trial).length === 0),
      ),
    ],
  );
}

function tracesNote({ participants, trials }: Tidy): Content {
  type Count = 'pose_samples' | 'poses_dropped' | 'force_samples' | 'forces_dropped' | 'chunks_missing';
  const total = (rows: Record<Count, number>[], ...columns: Count[]): number =>
    sum(rows.flatMap((row) => columns.map((column) => row[column])));
  const all = (column: Count): string => grouped(total(participants, column));
  if (total(participants, 'pose_samples', 'poses_dropped', 'force_samples', 'forces_dropped') === 0)
    return null;
  const cutOff =
    total(participants, 'pose_samples', 'force_samples') - total(trials, 'pose_samples', 'force_samples');
  return note(
    t('desk.studies.report.flow.traces', {
      poses: all('pose_samples'),
      posesDropped: all('poses_dropped'),
      forces: all('force_samples'),
      forcesDropped: all('forces_dropped'),
      cutOff: grouped(cutOff),
      missing: all('chunks_missing'),
    }),
  );
}

export const flowSection = (tidy: Tidy): Section => ({
  title: t('desk.studies.report.flow.participantsDropOuts'),
  body: markup`<div class="halves">${[
    card(t('desk.studies.report.flow.whoTookPart'), null, [
      participantsTable(tidy),
      ordersTable(tidy),
      note(t('desk.studies.report.flow.whoeverDidNot')),
    ]),
    card(t('desk.studies.report.flow.whatWasAnalysed'), null, [
      trialsTable(tidy),
      aidsTable(tidy),
      tracesNote(tidy),
    ]),
  ]}</div>`,
  findings: [],
});
