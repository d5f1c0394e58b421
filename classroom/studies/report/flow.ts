// Who took part and who dropped out, and which trials were left out.
import type { ParticipantStatus, Row, Tidy } from '../columns.ts';
import { card, type Content, markup, note, type Section, table } from './html.ts';
import { conditionsOf, EVERYONE } from './series.ts';
import { sum } from './statistics.ts';
import { counts } from './trials.ts';

type Trial = Row<'trials'>;

const STANDINGS: Record<ParticipantStatus, string> = {
  finished: 'Finished',
  started: 'Began, and have not finished',
  stopped: 'Chose to stop',
  declined: 'Declined',
  enrolled: 'Not yet asked',
};

function participantsTable({ study, participants, withdrawn }: Tidy): Content {
  const groups = study.design === 'between' && study.conditions.length > 1 ? conditionsOf(study) : [];
  const line = (name: string, rows: Row<'participants'>[], more = 0): Content[] => [
    name,
    ...groups.map(({ condition }) => rows.filter(({ group }) => group === condition).length),
    rows.length + more,
  ];
  return table(
    'Participants',
    ['Standing', ...groups.map(({ label }) => label), 'All'],
    [
      ...Object.entries(STANDINGS).map(([status, name]) =>
        line(
          name,
          participants.filter((row) => row.status === status),
        ),
      ),
      ['Withdrew, and were erased', ...groups.map(() => '–'), withdrawn],
      line('Enrolled in all', participants, withdrawn),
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
  const labelOf = (id: string): string => study.conditions.find((each) => each.id === id)?.label ?? id;
  const rows = [...new Set(began.map(({ order }) => order ?? ''))].sort().map((order) => {
    const theirs = began.filter((row) => row.order === order);
    return [
      order.split(' ').map(labelOf).join(', then '),
      theirs.length,
      theirs.filter(({ status }) => status === 'finished').length,
    ];
  });
  return rows.length > 0 && table('Orders of the conditions', ['Order', 'Began', 'Finished'], rows);
}

const FATES = [
  'Analysed',
  'Practice',
  'Voided',
  'Skipped',
  'Played again later',
  'From a block since removed',
] as const;

function trialsTable({ study, trials }: Tidy): Content {
  const fateOf = (trial: Trial): (typeof FATES)[number] => {
    if (!study.blocks.some(({ id }) => id === trial.block)) return 'From a block since removed';
    if (counts(trial)) return 'Analysed';
    if (trial.kind === 'practice') return 'Practice';
    return trial.voided ? 'Voided' : trial.skipped ? 'Skipped' : 'Played again later';
  };
  const groups = study.conditions.length > 1 ? conditionsOf(study) : [];
  if (groups.length > 0 && trials.some(({ condition }) => condition === null))
    groups.push({ ...EVERYONE, label: 'No condition' });
  const rows = FATES.flatMap((fate, i) => {
    const theirs = trials.filter((trial) => fateOf(trial) === fate);
    const each = groups.map(
      ({ condition }) => theirs.filter((trial) => trial.condition === condition).length,
    );
    return i < 4 || theirs.length > 0
      ? [[i === 0 ? fate : `Left out: ${fate.toLowerCase()}`, ...each, theirs.length]]
      : [];
  });
  return table('Trials', ['Use', ...groups.map(({ label }) => label), 'All'], rows);
}

function tracesNote({ trials }: Tidy): Content {
  const total = (read: (trial: Trial) => number): string => sum(trials.map(read)).toLocaleString('en');
  if (
    trials.every(
      (trial) => trial.pose_samples + trial.force_samples + trial.poses_dropped + trial.forces_dropped === 0,
    )
  )
    return null;
  return note(
    `Traces hold ${total((trial) => trial.pose_samples)} poses (${total((trial) => trial.poses_dropped)} dropped) and ` +
      `${total((trial) => trial.force_samples)} forces (${total((trial) => trial.forces_dropped)} dropped). ` +
      `Chunks that have not arrived: ${total((trial) => trial.chunks_missing)}.`,
  );
}

export const flowSection = (tidy: Tidy): Section => ({
  title: 'Participants and drop-outs',
  body: markup`<div class="halves">${[
    card('Who took part', null, [
      participantsTable(tidy),
      ordersTable(tidy),
      note('Whoever did not finish counts in each result that they have the data for. Nothing is filled in.'),
    ]),
    card('What was analysed', null, [trialsTable(tidy), tracesNote(tidy)]),
  ]}</div>`,
  findings: [],
});
