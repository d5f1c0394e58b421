// One participant's records, joined to their plan, as rows of the tidy tables. Typed text is not yet masked.
import { type Answers, scoreInstrument, scoreTest } from '../../studies/instruments.ts';
import type { Plan, PlanItem, PlayItem, QuestionItem } from '../../studies/plan.ts';
import type { ResponseRecord, SessionRecord, StudyRecord, TrialRecord } from '../../studies/records.ts';
import type { Study } from '../../studies/study.ts';
import type { Row } from './columns.ts';

export interface TraceTotal {
  trial: string;
  type: 'poses' | 'forces';
  samples: number;
  dropped: number;
  missing: number;
}

export interface Dossier {
  participant: string;
  study: Study;
  plan: Plan;
  /** By their time. */
  records: StudyRecord[];
  /** Reasons, by trial. */
  voids: Map<string, string>;
  traces: TraceTotal[];
}

const ofType = <Type extends StudyRecord['type']>(
  { records }: Dossier,
  type: Type,
): Extract<StudyRecord, { type: Type }>[] =>
  records.filter((record): record is Extract<StudyRecord, { type: Type }> => record.type === type);

type Placing = Pick<
  Row<'trials'>,
  | 'participant'
  | 'session'
  | 'item'
  | 'position'
  | 'block'
  | 'period'
  | 'condition'
  | 'pair'
  | 'started_ms'
  | 'ended_ms'
>;

function placing(
  dossier: Dossier,
  item: PlayItem | QuestionItem,
  record: TrialRecord | ResponseRecord,
): Placing {
  return {
    participant: dossier.participant,
    // Blank until the sitting's own record has arrived, so that the key never points at nothing.
    session: dossier.records.some(({ type, id }) => type === 'session' && id === record.session)
      ? record.session
      : null,
    item: item.id,
    position: dossier.plan.items.indexOf(item) + 1,
    block: item.block,
    period: item.period,
    condition: item.condition,
    pair: item.pair?.number ?? null,
    started_ms: record.started_ms,
    ended_ms: record.at_ms,
  };
}

export function sessionRows(dossier: Dossier): Row<'sessions'>[] {
  return ofType(dossier, 'session').map(({ id, at_ms, build, seed, language, device }: SessionRecord) => ({
    participant: dossier.participant,
    session: id,
    started_ms: at_ms,
    build,
    seed,
    language,
    device: device.kind,
    browser: device.browser,
    width_px: device.width_px,
    height_px: device.height_px,
    pixel_ratio: device.pixelRatio,
    haptic_device: device.haptic,
  }));
}

function trialRow(dossier: Dossier, item: PlayItem, record: TrialRecord, superseded: boolean): Row<'trials'> {
  const { id, measures, frames, skipped } = record;
  const reason = dossier.voids.get(id) ?? null;
  const traces = dossier.traces.filter(({ trial }) => trial === id);
  const [poses, forces] = ['poses', 'forces'].map((kind) => traces.find(({ type }) => type === kind));
  const target_mL = measures?.target_mL ?? item.task.target_mL ?? null;
  const poured_mL = measures?.poured_mL ?? null;
  const assists = Object.entries(record.assists).filter(
    ([, value]) => value !== false && value !== undefined,
  );
  return {
    ...placing(dossier, item, record),
    trial: id,
    kind: item.kind,
    label: item.label ?? null,
    lesson: item.task.lesson ?? null,
    covered: item.task.covered ?? false,
    seed: item.seed,
    usable: !skipped && reason === null && !superseded,
    skipped,
    lacking: record.lacking ?? null,
    voided: reason !== null,
    void_reason: reason,
    superseded,
    restarts: record.restarts,
    target_mL,
    poured_mL,
    error_mL: target_mL === null || poured_mL === null ? null : Number((poured_mL - target_mL).toFixed(6)),
    spilt_mL: measures?.spilt_mL ?? null,
    time_s: measures?.time_s ?? null,
    corrections: measures?.corrections ?? null,
    hints: measures?.hints ?? null,
    doses: measures?.doses ?? null,
    solved: measures?.solved ?? null,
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

/** Of two goes at one step, the later counts, unless it was skipped or voided. */
export function trialRows(dossier: Dossier): Row<'trials'>[] {
  const trials = ofType(dossier, 'trial');
  return dossier.plan.items.flatMap((item) => {
    if (item.type !== 'play') return [];
    const goes = trials.filter((record) => record.item === item.id);
    const counted = goes.findLastIndex(({ id, skipped }) => !skipped && !dossier.voids.has(id));
    return goes.map((record, i) => trialRow(dossier, item, record, i < counted));
  });
}

const isQuestion = (item: PlanItem): item is QuestionItem => item.type === 'question';
const latestAnswers = (dossier: Dossier): Map<string, ResponseRecord> =>
  new Map(ofType(dossier, 'response').map((record) => [record.item, record]));

export function responseRows(dossier: Dossier, trials: Row<'trials'>[]): Row<'responses'>[] {
  const answers = latestAnswers(dossier);
  return dossier.plan.items.filter(isQuestion).flatMap((item) => {
    const record = answers.get(item.id);
    if (!record) return [];
    const { question, pair } = item;
    const value = typeof record.value === 'number' ? record.value : null;
    const choice = question.type === 'choice' && value !== null ? question : null;
    const seen = trials.filter((row) => row.usable && row.block === item.block && row.pair === pair?.number);
    return {
      ...placing(dossier, item, record),
      instrument: item.instrument,
      phase: item.phase ?? null,
      question: question.id,
      usable: record.value !== null && (!pair || seen.length === 2),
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

export function scoreRows(dossier: Dossier): Row<'scores'>[] {
  const latest = latestAnswers(dossier);
  const questions = dossier.plan.items.filter(isQuestion);
  return dossier.study.blocks.flatMap((block) => {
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
      return {
        participant: dossier.participant,
        block: block.id,
        period,
        condition: items[0].condition,
        instrument,
        phase: items[0].phase ?? null,
        score:
          instrument !== 'test'
            ? scoreInstrument(instrument, answers)
            : scoreTest(block.type === 'test' ? block.questions : [], answers),
        questions: items.length,
        answered: Object.values(answers).filter((value) => value !== null).length,
      };
    });
  });
}
