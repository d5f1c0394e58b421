// Which of the samples that children may be given are known to be solvable.
import { CircleAlert, CircleCheck, CircleHelp, ListChecks, Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import type { Proof, Tried } from '../../../authoring/proof.ts';
import { countSamples, isAmong, type Sample, sampleInWords } from '../../../authoring/samples.ts';
import { Action } from '../actions.tsx';
import { useEditing } from '../binding.ts';
import type { ProofState } from './use-proof.ts';

const MOST_LISTED = 12;

const ICONS = {
  played: CircleCheck,
  solved: CircleCheck,
  unsolved: CircleHelp,
  'solves-itself': CircleAlert,
  faulty: CircleAlert,
};

interface Props {
  proof: Extract<Proof, { outcome: 'proved' }>;
  proving: ProofState;
  onPlay?: (sample: Sample) => void;
}

export function SampleList({ proof, proving: { played, rest }, onPlay }: Props): JSX.Element {
  const { file } = useEditing();
  const first = proof.samples.map(({ sample, solved }): Tried => ({
    sample,
    outcome: solved ? 'solved' : 'unsolved',
  }));
  const firstSamples = first.map(({ sample }) => sample);
  const all = [...first, ...rest.tried.filter(({ sample }) => !isAmong(firstSamples, sample))].map(
    ({ sample, outcome }) => ({ sample, outcome: isAmong(played, sample) ? ('played' as const) : outcome }),
  );
  const isProved = ({ outcome }: (typeof all)[number]): boolean =>
    outcome === 'solved' || outcome === 'played';
  // Of the remaining samples, only those that need looking at are listed, the worst first.
  const others = all
    .slice(first.length)
    .filter((each) => !isProved(each))
    .sort((a, b) => Number(a.outcome === 'unsolved') - Number(b.outcome === 'unsolved'));
  const listed = [...all.slice(0, first.length), ...others];
  const count = countSamples(file);
  const untried = count - all.length;
  return (
    <>
      <p aria-live={rest.running ? 'off' : undefined}>
        {t('desk.editor.sampleList.childrenMayGiven', { total: count, proved: all.filter(isProved).length })}
        {untried > 0 && ` ${t('desk.editor.sampleList.notTriedYet', { untried })}`}
      </p>
      {untried > 0 && (
        <div class="row">
          <Action
            label={
              rest.running ? t('desk.editor.sampleList.stopTrying') : t('desk.editor.sampleList.tryAllRest')
            }
            icon={rest.running ? Square : ListChecks}
            onClick={() => (rest.running ? rest.stop() : rest.start(all.map(({ sample }) => sample)))}
          />
        </div>
      )}
      <ul class="findings">
        {listed.slice(0, MOST_LISTED).map(({ sample, outcome }) => {
          const [Icon, values] = [ICONS[outcome], { sample: sampleInWords(file, sample) }];
          return (
            <li key={JSON.stringify(sample)}>
              <Icon aria-hidden />
              <span>{t(`desk.editor.sampleOutcome.${outcome}`, values)}</span>
              {outcome === 'unsolved' && onPlay && (
                <Action
                  label={t('desk.editor.sampleList.playThisOne')}
                  spoken={t('desk.editor.sampleList.playWhen', values)}
                  icon={Play}
                  onClick={() => onPlay(sample)}
                />
              )}
            </li>
          );
        })}
        {listed.length > MOST_LISTED && (
          <li>{t('desk.editor.sampleList.moreNotProved', { number: listed.length - MOST_LISTED })}</li>
        )}
      </ul>
      <p class="aside">{t('desk.editor.sampleList.answersTakenFrom')}</p>
      {proof.example && (
        <p class="aside">
          {t('desk.editor.sampleList.showMePlays', { sample: sampleInWords(file, proof.example) })}
        </p>
      )}
    </>
  );
}
