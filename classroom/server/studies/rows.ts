// One participant's records, joined to their plan, as rows of the tidy tables. Typed text is still as it was typed.
import { type Answers, scoreInstrument, scoreTest } from '../../../studies/instruments.ts';
import { isMoot } from '../../../studies/moot.ts';
import { type BlockPart, partCalled } from '../../../studies/parts.ts';
import type { Plan, PlanItem, PlayItem, QuestionItem } from '../../../studies/plan.ts';
import {
  type Aid,
  AIDS,
  type BegunRecord,
  type ResponseRecord,
  type SessionRecord,
  type StudyRecord,
  type TrialRecord,
} from '../../../studies/records.ts';
import type { Study } from '../../../studies/study.ts';
import type { Row } from '../../shared/studies/columns.ts';

export interface TraceTotal {
  trial: string;
  type: 'poses' | 'forces';
  samples: number;
  dropped: number;
  missing: number;
}

export interface ParticipantData {
  participant: string;
  /** The study as it was in this participant's `revision`. */
  study: Study;
  revision: number;
  parts: BlockPart[];
  plan: Plan;
  /** The participant's records, in order of time. */
  records: StudyRecord[];
  /** The reason for each voided trial, by the trial's id. */
  voids: Map<string, string>;
  traces: TraceTotal[];
}

const ofType = <Type extends StudyRecord['type']>(
  { records }: ParticipantData,
  type: Type,
): Extract<StudyRecord, { type: Type }>[] =>
  records.filter((record): record is Extract<StudyRecord, { type: Type }> => record.type === type);

type PlanColumns = Pick<
  Row<'trials'>,
  | 'participant'
  | 'session'
  | 'item'
  | 'position'
  | 'block'
  | 'block_key'
  | 'period'
  | 'condition'
  | 'pair'
  | 'started_ms'
>;

function blockOf({ parts, revision }: ParticipantData, id: string): BlockPart {
  const part = partCalled(parts, revision, id);
  if (!part) throw new Error(`Revision ${revision} has no block "${id}".`);
  return part;
}

function planColumns(
  data: ParticipantData,
  item: PlayItem | QuestionItem,
  record: TrialRecord | ResponseRecord,
): PlanColumns {
  const { name, key } = blockOf(data, item.block);
  return {
    participant: data.participant,
    // The cell is blank until the session's own record has arrived, so that the key never points at nothing.
    session: data.records.some(({ type, id }) => type === 'session' && id === record.session)
      ? record.session
      : null,
    item: item.id,
    position: data.plan.items.indexOf(item) + 1,
    block: name,
    block_key: key,
    period: item.period,
    condition: item.condition,
    pair: item.pair?.number ?? null,
    started_ms: record.started_ms,
  };
}

/** A tablet records a sitting only with its first answer, and the question has been on the screen since before that. */
function startOf(data: ParticipantData, { id, at_ms }: Pick<SessionRecord, 'id' | 'at_ms'>): number {
  const first = ofType(data, 'response').find(({ session }) => session === id);
  return Math.min(at_ms, first?.started_ms ?? at_ms);
}

export function sessionRows(data: ParticipantData): Row<'sessions'>[] {
  return ofType(data, 'session').map(({ device, ...record }) => ({
    participant: data.participant,
    session: record.id,
    started_ms: startOf(data, record),
    build: record.build,
    seed: record.seed,
    language: record.language,
    device: device.kind,
    browser: device.browser,
    width_px: device.width_px,
    height_px: device.height_px,
    pixel_ratio: device.pixelRatio,
    haptic_device: device.haptic,
  }));
}

function realTimeOf({ measures, started_ms, at_ms }: TrialRecord): number | null {
  return measures && (measures.real_s ?? Math.max(0, Math.round(at_ms - started_ms)) / 1000);
}

/** Lists the aids that a trial used. If the tablet listed none, some can still be told from the trial's measures. */
function aidsOf(record: TrialRecord): Aid[] {
  const { aids, measures } = record;
  if (aids || !measures) return aids ?? [];
  const { time_s, hints, doses = 0 } = measures;
  const used: Partial<Record<Aid, boolean>> = {
    faster: record.restarts === 0 && time_s > (realTimeOf(record) ?? 0) + 1,
    hints: hints > 0,
    doses: doses > 0,
  };
  return AIDS.filter((aid) => used[aid]);
}

type Standing = Pick<Row<'trials'>, 'superseded' | 'begun' | 'unfinished'>;

function trialRow(
  data: ParticipantData,
  item: PlayItem,
  record: TrialRecord,
  standing: Standing,
): Row<'trials'> {
  const { id, measures, frames, skipped } = record;
  const reason = data.voids.get(id) ?? null;
  const traces = data.traces.filter(({ trial }) => trial === id);
  const [poses, forces] = ['poses', 'forces'].map((kind) => traces.find(({ type }) => type === kind));
  const target_mL = measures?.target_mL ?? item.task.target_mL ?? null;
  const poured_mL = measures?.poured_mL ?? null;
  const assists = Object.entries(record.assists).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  return {
    ...planColumns(data, item, record),
    trial: id,
    kind: item.kind,
    label: item.label ?? null,
    lesson: item.task.lesson ?? null,
    covered: item.task.covered ?? false,
    seed: item.seed,
    ...standing,
    usable: !skipped && reason === null && !standing.superseded && !standing.unfinished,
    skipped,
    lacking: record.lacking ?? null,
    voided: reason !== null,
    void_reason: reason,
    text_status: null,
    restarts: record.restarts,
    ended_ms: standing.unfinished ? null : record.at_ms,
    target_mL,
    poured_mL,
    error_mL: target_mL === null || poured_mL === null ? null : Number((poured_mL - target_mL).toFixed(6)),
    spilt_mL: measures?.spilt_mL ?? null,
    time_s: measures?.time_s ?? null,
    real_time_s: realTimeOf(record),
    aids: aidsOf(record).join(' ') || null,
    corrections: measures?.corrections ?? null,
    hints: measures?.hints ?? null,
    doses: measures?.doses ?? null,
    solved: measures?.solved ?? (item.task.lesson && standing.begun ? false : null),
    stars: measures?.stars ?? null,
    assists: assists.map(([name, value]) => (value === true ? name : `${name}=${value}`)).join(' ') || null,
    volume_shown: record.volumeShown ?? null,
    picture: record.picture ?? null,
    input: record.input,
    stream: record.stream,
    forces: record.forces,
    gain: record.gain,
    frames: frames?.count ?? null,
    frame_mean_ms: frames?.mean_ms ?? null,
    frame_median_ms: frames?.median_ms ?? null,
    frame_p95_ms: frames?.p95_ms ?? null,
    frame_max_ms: frames?.max_ms ?? null,
    pose_samples: poses?.samples ?? 0,
    poses_dropped: poses?.dropped ?? 0,
    force_samples: forces?.samples ?? 0,
    forces_dropped: forces?.dropped ?? 0,
    chunks_missing: (poses?.missing ?? 0) + (forces?.missing ?? 0),
  };
}

/** Makes a trial's record from all that is known of a try that never ended. */
const asUnfinished = ({ trial, ...record }: BegunRecord, restarts: number): TrialRecord => ({
  ...record,
  type: 'trial',
  id: trial,
  started_ms: record.at_ms,
  skipped: false,
  restarts,
  assists: {},
  measures: null,
  frames: null,
  input: null,
  stream: null,
  forces: null,
  gain: null,
});

/** One row stands for each step: the last that was played, or else the last that was begun, or else the last skip. */
export function trialRows(data: ParticipantData): Row<'trials'>[] {
  const [trials, openings] = [ofType(data, 'trial'), ofType(data, 'begun')];
  return data.plan.items.flatMap((item) => {
    if (item.type !== 'play') return [];
    const tries = trials.filter((record) => record.item === item.id);
    const cutOff = openings.filter(
      (each) => each.item === item.id && !tries.some(({ id }) => id === each.trial),
    );
    if (tries.length === 0) {
      const standing = { superseded: false, begun: true, unfinished: true };
      return cutOff
        .slice(-1)
        .map((last) => trialRow(data, item, asUnfinished(last, cutOff.length - 1), standing));
    }
    const wasBegun = ({ measures, restarts }: TrialRecord): boolean =>
      measures !== null || restarts > 0 || cutOff.length > 0;
    const sound = tries.filter(({ id }) => !data.voids.has(id));
    const counted = sound.findLast(({ skipped }) => !skipped) ?? sound.findLast(wasBegun) ?? sound.at(-1);
    return tries.map((record) => {
      const superseded = sound.includes(record) && record !== counted;
      return trialRow(data, item, record, { superseded, begun: wasBegun(record), unfinished: false });
    });
  });
}

const isQuestion = (item: PlanItem): item is QuestionItem => item.type === 'question';

/** Gives the answer that counts for each item. An answer beats a skip, and otherwise the later beats the earlier. */
export function answersIn(data: ParticipantData): Map<string, ResponseRecord> {
  const all = ofType(data, 'response');
  return new Map(
    [...all, ...all.filter(({ value }) => value !== null)].map((record) => [record.item, record]),
  );
}

/** A voided trial counts as not played. */
function mootIn(data: ParticipantData): (item: QuestionItem) => boolean {
  const trials = ofType(data, 'trial').filter(({ id }) => !data.voids.has(id));
  return (item) => isMoot(item, data.plan.items, trials);
}

export function responseRows(data: ParticipantData): Row<'responses'>[] {
  const [answers, mootness] = [answersIn(data), mootIn(data)];
  return data.plan.items.filter(isQuestion).flatMap((item) => {
    const record = answers.get(item.id);
    if (!record) return [];
    const { question, pair } = item;
    const value = typeof record.value === 'number' ? record.value : null;
    const choice = question.type === 'choice' && value !== null ? question : null;
    const moot = mootness(item);
    // The items of a published instrument are not in the study's file, and never change.
    const part = partCalled(blockOf(data, item.block).questions, data.revision, question.id);
    return {
      ...planColumns(data, item, record),
      ended_ms: record.at_ms,
      instrument: item.instrument,
      phase: item.phase ?? null,
      question: part?.name ?? question.id,
      question_key: part?.key ?? question.id,
      moot,
      text_status: null,
      usable: record.value !== null && !moot,
      skipped: record.value === null,
      value,
      choice: choice?.choices[value ?? 0] ?? null,
      text: typeof record.value === 'string' ? record.value : null,
      correct: choice?.correct === undefined ? null : choice.correct === value,
      condition_a: pair?.conditions[0] ?? null,
      condition_b: pair?.conditions[1] ?? null,
      chosen: pair && value !== null ? pair.conditions[value] : null,
    };
  });
}

export function scoreRows(data: ParticipantData): Row<'scores'>[] {
  const [latest, mootness] = [answersIn(data), mootIn(data)];
  const questions = data.plan.items.filter(isQuestion);
  return data.study.blocks.flatMap((block) => {
    const instrument = block.type === 'test' ? 'test' : block.type === 'questionnaire' && block.instrument;
    if (!instrument) return [];
    const asked = questions.filter((item) => item.block === block.id);
    return [...new Set(asked.map(({ period }) => period))].flatMap((period) => {
      const items = asked.filter((item) => item.period === period);
      const given = items.filter(({ id }) => latest.has(id));
      if (given.length === 0) return [];
      const answers: Answers = Object.fromEntries(
        given.map(({ id, question }) => [question.id, latest.get(id)?.value]),
      );
      const [{ name, key }, moot] = [blockOf(data, block.id), mootness(items[0])];
      return {
        participant: data.participant,
        block: name,
        block_key: key,
        moot,
        period,
        condition: items[0].condition,
        instrument,
        phase: items[0].phase ?? null,
        score: moot
          ? null
          : instrument !== 'test'
            ? scoreInstrument(instrument, answers)
            : scoreTest(block.type === 'test' ? block.questions : [], answers),
        questions: items.length,
        answered: Object.values(answers).filter((value) => value !== null).length,
      };
    });
  });
}
