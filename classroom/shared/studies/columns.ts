// The tidy tables, version 1: every column, once. The rows' types, the CSV headers and both descriptions follow from it.
import type { Study } from '../../../studies/study.ts';

export const EXPORT_VERSION = 1;

export interface Column<Value = unknown> {
  type: 'string' | 'integer' | 'number' | 'boolean';
  description: string;
  unit?: string;
  values?: readonly string[];
  /** A blank cell means that there is no value. */
  blank?: boolean;
  /** This field is never set. It only carries the value's type. */
  value?: Value;
}

const text = (description: string): Column<string> => ({ type: 'string', description });
const whole = (description: string, unit?: string): Column<number> => ({
  type: 'integer',
  description,
  unit,
});
const number = (description: string, unit?: string): Column<number> => ({
  type: 'number',
  description,
  unit,
});
const flag = (description: string): Column<boolean> => ({ type: 'boolean', description });
const oneOf = <const Value extends string>(values: readonly Value[], description: string): Column<Value> => ({
  type: 'string',
  description,
  values,
});
const orBlank = <Value>(column: Column<Value>): Column<Value | null> => ({ ...column, blank: true });

export const STATUSES = ['enrolled', 'started', 'stopped', 'finished', 'declined', 'unsettled'] as const;
export type ParticipantStatus = (typeof STATUSES)[number];

const participant = text('Random id of the participant. It is not the code that opens their session.');
const session = text('Random id of a sitting: one opening of the page.');
const trial = text('Random id of one go at something played.');
const item = text("The step of the participant's plan.");
const position = whole("The step's place in the participant's plan, from 1.");
const block = text('Id of the block, as the study now has it.');
const block_key = text('Lasting id of the block. It stays the same when the block is renamed.');
const text_status = orBlank(
  oneOf(
    ['released', 'redacted', 'withheld', 'unread'],
    'What became of the typed text: released whole or with parts hidden; withheld by choice; or withheld because nobody has read it yet. Blank if none was typed.',
  ),
);
const moot = flag(
  'Whether it asks about tasks that were not tried, or a pair of which a half was not played.',
);
const period = orBlank(whole("Which of the participant's conditions this is, from 1, within subjects."));
const condition = orBlank(text('Id of the condition. Blank for a step that is outside the conditions.'));
const pair = orBlank(whole('Number of the pair within a comparison block, from 1.'));
const phase = orBlank(oneOf(['pre', 'post'], 'Whether a test comes before or after.'));
const skipped = flag('Whether it was skipped.');
const started_ms = number(
  "When it began, on the participant's clock, which starts at consent and stands still between sittings.",
  'ms',
);
const ended_ms = number("When it ended, on the participant's clock.", 'ms');
const sample = {
  participant,
  trial: text(
    'The trial that it belongs to. A go that was cut off and begun again has samples, but no row in trials.',
  ),
  t_ms: number("When the sample was taken, on the participant's clock.", 'ms'),
  x_m: number('Position, to the right.', 'm'),
  y_m: number('Position, upwards.', 'm'),
  z_m: number('Position, towards the participant.', 'm'),
};
const dropped_before = whole('Samples lost since the chunk before, given on the first row of each chunk.');

// prettier-ignore
export const COLUMNS = {
  participants: {
    participant,
    enrolment: whole('Enrolment number, from 1, which settles the allocation. A gap is a withdrawal.'),
    revision: whole('Revision of the study at enrolment.'),
    status: oneOf(STATUSES, 'How far they came. "enrolled" has not yet been asked; "stopped" chose to end early; "unsettled" gave two answers about consent whose order is unknown, and has no other rows.'),
    group: orBlank(text('Id of their one condition, between subjects.')),
    order: orBlank(text('Ids of their conditions in order, with spaces between. Blank if they declined, or are unsettled.')),
    consent_version: orBlank(text('Version of the consent text that they answered.')),
    traces_consent: orBlank(flag('Whether guardian and child agreed to movement traces.')),
    steps_planned: orBlank(whole('Steps in their plan.')),
    steps_done: orBlank(whole('Steps done or skipped.')),
    pose_samples: whole('Their rows in poses, including those of goes that were cut off.'),
    poses_dropped: whole('Their pose samples that a tablet reported lost.'),
    force_samples: whole('Their rows in forces, including those of goes that were cut off.'),
    forces_dropped: whole('Their force samples that a tablet reported lost.'),
    chunks_missing: whole('Gaps in the numbering of their chunks of samples.'),
  },
  sessions: {
    participant, session, started_ms,
    build: text('Build of Decant.'),
    seed: whole('Seed of the study.'),
    language: text('Language of the screen.'),
    device: oneOf(['phone', 'tablet', 'computer', 'scripted'], 'Kind of device.'),
    browser: orBlank(text('Family of browser.')),
    width_px: orBlank(whole('Width of the page, to the nearest 100.', 'px')),
    height_px: orBlank(whole('Height of the page, to the nearest 100.', 'px')),
    pixel_ratio: orBlank(number('Device pixels to one page pixel, to the nearest half.')),
    haptic_device: orBlank(text('Type of force device that was linked. A "simulated" one pushes on nobody.')),
  },
  trials: {
    participant, trial,
    session: orBlank(session),
    item, position, block,
    kind: oneOf(['practice', 'trial', 'lesson', 'sample'], 'What was played. A sample is half of a paired comparison.'),
    period, condition, pair,
    label: orBlank(oneOf(['A', 'B'], 'What a sample was called on the screen.')),
    lesson: orBlank(text('Id of the lesson, unless the task was to pour a volume.')),
    covered: flag('Whether the liquid was hidden.'),
    seed: whole("Seed that drew the lesson's unknowns."),
    usable: flag('True unless it was skipped, voided, superseded or unfinished.'),
    skipped,
    lacking: orBlank(oneOf(['device', 'picture'], 'What the tablet lacked, if it was skipped for that reason and not by choice.')),
    voided: flag('Whether the person running the study voided it.'),
    void_reason: orBlank(text('Why it was voided, as its review released it.')),
    superseded: flag('Whether another row stands for this step, as from a second tablet. A go that was played beats a skip, and then the later beats the earlier.'),
    restarts: whole('Times that it was begun again after an interruption.'),
    started_ms, ended_ms: orBlank(ended_ms),
    target_mL: orBlank(number('Volume asked for.', 'mL')),
    poured_mL: orBlank(number('Volume in the beaker at the end.', 'mL')),
    error_mL: orBlank(number('Poured less target. Above 0 is too much.', 'mL')),
    spilt_mL: orBlank(number('Volume spilt.', 'mL')),
    time_s: orBlank(number('Bench time: the time that passed in the lab. Faster and slow motion change it.', 's')),
    corrections: orBlank(whole('Each Undo; and each pour after the first, or in a lesson each mistake.')),
    hints: orBlank(whole('Hints asked for.')),
    doses: orBlank(whole('Presses of a button that pours a set volume.')),
    solved: orBlank(flag('Whether a lesson was solved. False if it was begun and then skipped or left; blank if it was never begun.')),
    stars: orBlank(whole('Stars earned in a lesson, from 0 to 3.')),
    assists: orBlank(text('Assists in force, with spaces between, like "doses textSize=150".')),
    volume_shown: orBlank(flag('Whether an assist told the exact volume.')),
    picture: orBlank(oneOf(['3d', 'flat', 'off'], 'How the bench was really shown.')),
    input: orBlank(text('Input that was really used.')),
    stream: orBlank(oneOf(['envelope', 'squares'], 'How the stream was really drawn.')),
    forces: orBlank(flag('Whether a device that can push was ready, with force on.')),
    gain: orBlank(number('Scale of the forces.')),
    frames: orBlank(whole('Frames timed.')),
    frame_mean_ms: orBlank(number('Mean time between frames.', 'ms')),
    frame_median_ms: orBlank(number('Median time between frames.', 'ms')),
    frame_p95_ms: orBlank(number('95th percentile of the time between frames.', 'ms')),
    frame_max_ms: orBlank(number('Longest time between frames.', 'ms')),
    pose_samples: whole('Its rows in poses.'),
    poses_dropped: whole('Pose samples that the tablet reported lost.'),
    force_samples: whole('Its rows in forces.'),
    forces_dropped: whole('Force samples that the tablet reported lost.'),
    chunks_missing: whole('Gaps in the numbering of its chunks of samples: chunks that have not reached the host.'),
    block_key,
    begun: flag('Whether the bench was opened for it, in this go or in one that was cut off.'),
    unfinished: flag('Whether it was begun, and has been neither ended nor skipped.'),
    real_time_s: orBlank(number('Real time at the bench, without pauses. Where a tablet did not record that, it is ended less started.', 's')),
    aids: orBlank(text('Aids that were used, with spaces between: faster, showMe, lookCloser, undo, hints and doses.')),
    text_status,
  },
  responses: {
    participant,
    session: orBlank(session),
    item, position, block, period, condition,
    instrument: oneOf(['sus', 'tlx', 'test', 'faces', 'choice', 'text', 'pair'], 'What it is scored as.'),
    phase,
    question: text('Id of the question, as the study now has it.'),
    usable: flag('True unless it was skipped or is moot.'),
    skipped,
    value: orBlank(number('A rating as given; or the index of a choice in the participant’s own revision, from 0; or 0 for sample A and 1 for B.')),
    choice: orBlank(text('The words of the choice that was made.')),
    text: orBlank(text('Free text, as its review released it.')),
    correct: orBlank(flag("Whether a test's question was answered right.")),
    pair,
    condition_a: orBlank(text('The condition that was shown first in a pair.')),
    condition_b: orBlank(text('The condition that was shown second.')),
    chosen: orBlank(text('The condition that was chosen.')),
    started_ms, ended_ms, block_key,
    question_key: text('Lasting id of the question within its block.'),
    moot, text_status,
  },
  scores: {
    participant, block, period, condition,
    instrument: oneOf(['sus', 'tlx', 'test'], 'System Usability Scale, raw NASA-TLX, or a test.'),
    phase,
    score: orBlank(number('From 0 to 100. Blank if it is moot, or too little was answered: nothing is filled in.')),
    questions: whole('Questions in the block.'),
    answered: whole('Those that were answered.'),
    block_key, moot,
  },
  notes: {
    participant,
    note: whole("Its place among this participant's notes, from 1."),
    after_step: whole('Steps that the host knew to be done when it was written.'),
    text: orBlank(text('What the person running the study wrote, as its review released it.')),
    text_status,
  },
  poses: {
    ...sample,
    qx: number('Rotation as a quaternion: x.'), qy: number('Rotation as a quaternion: y.'),
    qz: number('Rotation as a quaternion: z.'), qw: number('Rotation as a quaternion: w.'),
    dropped_before,
  },
  forces: {
    ...sample,
    fx_N: number('Force sent to the device, to the right.', 'N'),
    fy_N: number('Force sent to the device, upwards.', 'N'),
    fz_N: number('Force sent to the device, towards the participant.', 'N'),
    dropped_before,
  },
};

/** The last column of every table of a dry run, and of no other. */
export const SYNTHETIC = flag('Always true: these rows come from scripted players, not from people.');

export type TableName = keyof typeof COLUMNS;
export type Row<Name extends TableName> = {
  [Key in keyof (typeof COLUMNS)[Name]]: (typeof COLUMNS)[Name][Key] extends Column<infer Value>
    ? Value
    : never;
};

export const TABLES: Record<TableName, { description: string; key?: string[] }> = {
  participants: {
    description: 'One row for each person enrolled who has not withdrawn.',
    key: ['participant'],
  },
  sessions: { description: 'One row for each sitting.', key: ['participant', 'session'] },
  trials: {
    description: 'One row for each thing played, skipped or left unfinished.',
    key: ['participant', 'trial'],
  },
  responses: {
    description: 'One row for each question reached: its latest answer, or a skip if it has none.',
    key: ['participant', 'item'],
  },
  scores: { description: 'One row for each test or published questionnaire that was begun.' },
  notes: {
    description: 'One row for each note by the person running the study.',
    key: ['participant', 'note'],
  },
  poses: { description: "The held glassware, at each of the lab's steps. Only with consent to traces." },
  forces: {
    description: "The device's grip and force, at each of the servo's ticks. Only with consent to traces.",
  },
};

/** What an export holds, but for the samples, which are never in memory at once. The report is made from this alone. */
export interface Tidy {
  /**
   * The latest revision, followed by the blocks and questions that were removed from it and have rows. Its design,
   * conditions and seed are those of every revision that anyone was enrolled in.
   */
  study: Study;
  /** Those that were removed: a block's id, or a block's and a question's with a slash between. */
  removed: string[];
  synthetic: boolean;
  /** How many withdrew. They have no rows. */
  withdrawn: number;
  participants: Row<'participants'>[];
  sessions: Row<'sessions'>[];
  trials: Row<'trials'>[];
  responses: Row<'responses'>[];
  scores: Row<'scores'>[];
  notes: Row<'notes'>[];
}

export interface TextCounts {
  released: number;
  /** The number of texts that are left blank, whether by the researcher's choice or because they are unread. */
  withheld: number;
  unread: number;
}

export function textCounts({ responses, notes, trials }: Tidy): TextCounts {
  const count = (...statuses: unknown[]): number =>
    [...responses, ...notes, ...trials].filter(({ text_status }) => statuses.includes(text_status)).length;
  return {
    released: count('released', 'redacted'),
    withheld: count('withheld', 'unread'),
    unread: count('unread'),
  };
}
