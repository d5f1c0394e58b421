// What a reader must know before trusting the results.
import { type Assists, NO_ASSISTS } from '../../../../events/assists.ts';
import { driftsIn } from '../../../../studies/pre-post.ts';
import type { Block } from '../../../../studies/study.ts';
import { type Row, textCounts, type Tidy } from '../../../shared/studies/columns.ts';
import { counts } from './trials.ts';
import { type ParseKeys } from 'i18next';
import { worded } from '../../../../text/sentence.ts';
import { differenceInWords, driftInWords } from '../../../shared/studies/drifts.ts';
import { INPUT_NAMES } from '../../../shared/studies/inputs.ts';
import { assistInWords, t, words } from './words.ts';

type Trial = Row<'trials'>;

const ASSISTS = Object.keys(NO_ASSISTS) as (keyof Assists)[];

/** With more ms than this between frames, the lab falls behind the clock. */
const SLOW_FRAME = 100;

/** Reads one setting from a cell like "doses textSize=150". */
function settingOf({ assists }: Trial, name: keyof Assists): string {
  const named = assists?.split(' ').find((each) => each.split('=')[0] === name);
  return named ? (named.split('=').at(1) ?? 'true') : String(NO_ASSISTS[name]);
}

/** The study's tests as they now are, without the questions that were removed. */
const presentBlocks = ({ study, removed }: Tidy): Block[] =>
  study.blocks
    .filter(({ id }) => !removed.includes(id))
    .map((block) =>
      block.type === 'test'
        ? { ...block, questions: block.questions.filter(({ id }) => !removed.includes(`${block.id}/${id}`)) }
        : block,
    );

function leftOut(tidy: Tidy): string[] {
  const unsettled = tidy.participants.filter(({ status }) => status === 'unsettled').length;
  const { withheld, unread } = textCounts(tidy);
  return [
    unsettled > 0 && t('desk.studies.report.cautions.unsettled', { number: unsettled }),
    withheld > 0 && t('desk.studies.report.cautions.withheld', { withheld, count: unread }),
  ].filter((sentence) => sentence !== false);
}

export function cautionsOf(tidy: Tidy): string[] {
  const { study, sessions, scores, participants, synthetic } = tidy;
  // A step that was played on one tablet and skipped on another was not skipped.
  const trials = tidy.trials.filter(({ superseded }) => !superseded);
  if (synthetic) return [t('desk.studies.report.cautions.scriptedPlayersSee')];
  const varied = ASSISTS.filter(
    (name) => new Set(study.conditions.map(({ assists }) => assists?.[name] ?? NO_ASSISTS[name])).size > 1,
  );
  const cautions = study.conditions.flatMap(({ id, label, stream, forces, input, assists }) => {
    const theirs = trials.filter((trial) => trial.condition === id && counts(trial));
    const without = (key: ParseKeys, wrong: (trial: Trial) => boolean, name = ''): string[] => {
      const number = theirs.filter(wrong).length;
      const values = {
        label: words(label),
        number,
        trials: t('desk.studies.report.common.trials', { count: theirs.length }),
        name,
      };
      return number > 0 ? [worded({ key, values }, t)] : [];
    };
    return [
      ...without(
        'desk.studies.report.cautions.otherStream',
        (trial) => stream !== undefined && trial.stream !== stream,
      ),
      ...without(
        forces ? 'desk.studies.report.cautions.noForce' : 'desk.studies.report.cautions.force',
        (trial) => forces !== undefined && (trial.forces ?? false) !== forces,
      ),
      ...without(
        'desk.studies.report.cautions.otherInput',
        (trial) => input !== undefined && trial.input !== input,
        input && t(INPUT_NAMES[input]),
      ),
      // A child's own settings stand, whatever the condition.
      ...varied.flatMap((name) =>
        without(
          'desk.studies.report.cautions.otherAssist',
          (trial) => settingOf(trial, name) !== String(assists?.[name] ?? NO_ASSISTS[name]),
          assistInWords(name),
        ),
      ),
    ];
  });
  const simulated = new Set(
    sessions.filter(({ haptic_device }) => haptic_device === 'simulated').map(({ session }) => session),
  );
  const unfelt = trials.filter(
    (trial) => counts(trial) && trial.forces && simulated.has(trial.session ?? ''),
  );
  if (unfelt.length > 0)
    cautions.push(t('desk.studies.report.cautions.trialsWhoseForce', { number: unfelt.length }));
  const unable = trials.filter(({ lacking, kind }) => lacking && kind !== 'practice').length;
  if (unable > 0) cautions.push(t('desk.studies.report.cautions.trialsSkippedLack', { unable }));
  const told = trials.filter(
    (trial) =>
      counts(trial) &&
      trial.kind === 'trial' &&
      trial.error_mL !== null &&
      (trial.volume_shown || trial.doses),
  ).length;
  if (told > 0) cautions.push(t('desk.studies.report.cautions.trialsWhichAssist', { told }));
  const hurried = trials.filter((trial) => counts(trial) && trial.aids?.split(' ').includes('faster')).length;
  if (hurried > 0) cautions.push(t('desk.studies.report.cautions.trialsWhichFaster', { hurried }));
  // A lesson carries on where it was cut off.
  const restarted = trials.filter(
    (trial) => counts(trial) && trial.kind !== 'lesson' && trial.restarts > 0,
  ).length;
  if (restarted > 0) cautions.push(t('desk.studies.report.cautions.restarted', { number: restarted }));
  const slowed = trials.filter((trial) => counts(trial) && (trial.frame_mean_ms ?? 0) > SLOW_FRAME).length;
  if (slowed > 0) cautions.push(t('desk.studies.report.cautions.slowed', { number: slowed }));
  for (const drift of driftsIn({ blocks: presentBlocks(tidy) }))
    cautions.push(
      [driftInWords(drift, t), ...drift.differences.map((each) => differenceInWords(each, t))].join(' '),
    );
  const untaught = new Set(
    trials.filter(({ kind, skipped }) => kind === 'lesson' && skipped).map(({ participant }) => participant),
  );
  const tested = [...untaught].filter((who) =>
    scores.some(({ participant, phase, score }) => participant === who && phase === 'post' && score !== null),
  );
  if (tested.length > 0)
    cautions.push(t('desk.studies.report.cautions.participantsWhoSkipped', { number: tested.length }));
  const pooled = participants.filter(({ status }) => ['started', 'stopped', 'finished'].includes(status));
  const { size } = new Set(pooled.map(({ revision }) => revision));
  if (size > 1) cautions.push(t('desk.studies.report.cautions.participantsEnrolledRevisions', { size }));
  return [...cautions, ...leftOut(tidy)];
}
