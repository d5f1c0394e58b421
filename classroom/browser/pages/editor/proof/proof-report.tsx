// What is known about whether an experiment can be done, said no more strongly than it was shown.
import {
  ArrowRight,
  CircleAlert,
  CircleCheck,
  Hourglass,
  type LucideIcon,
  Play,
  RotateCcw,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { MAX_MINUTES } from '../../../../../levels/demonstration.ts';
import { t } from '../../../../../text/text.ts';
import type { Path } from '../../../authoring/file.ts';
import { faultIn } from '../../../authoring/investigation-faults.ts';
import type { Sample } from '../../../authoring/samples.ts';
import { Action } from '../actions.tsx';
import { MistakesReport } from './mistakes-report.tsx';
import { SampleList } from './sample-list.tsx';
import { useEditing } from '../binding.ts';
import type { ProofState } from './use-proof.ts';
import { placeInWords } from '../../../authoring/place-words.ts';

export interface ReportProps {
  proving: ProofState;
  goTo: (path: Path) => void;
  onPlay?: (sample: Sample) => void;
}
const MOST_FAULTS = 8;

function Finding({
  icon: Icon,
  title,
  good,
  children,
}: {
  icon: LucideIcon;
  title: string;
  good?: boolean;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class={good ? 'finding good' : 'finding'}>
      <Icon aria-hidden />
      <div class="stack">
        <h3>{title}</h3>
        {children}
      </div>
    </div>
  );
}

function Findings({ proving, goTo, onPlay }: ReportProps): JSX.Element {
  const { file, faults } = useEditing();
  const { proof } = proving;
  if (faults.length > 0) {
    return (
      <Finding icon={CircleAlert} title={t('desk.editor.proofReport.firstPutThese')}>
        <ul class="findings">
          {faults.slice(0, MOST_FAULTS).map(({ path, message }, i) => (
            <li key={i}>
              <span>
                <strong>{placeInWords(path)}:</strong> {message}
              </span>
              <Action
                label={t('desk.editor.common.go')}
                spoken={t('desk.editor.proofReport.goToPlace', { place: placeInWords(path) })}
                icon={ArrowRight}
                onClick={() => goTo(path)}
              />
            </li>
          ))}
          {faults.length > MOST_FAULTS && (
            <li>{t('desk.editor.common.andNumberMore', { number: faults.length - MOST_FAULTS })}</li>
          )}
        </ul>
      </Finding>
    );
  }
  switch (proof?.outcome) {
    case undefined:
      return <Finding icon={Hourglass} title={t('desk.editor.proofReport.checkingCanDone')} />;
    case 'unplayed':
      return (
        <Finding icon={Play} title={t('desk.editor.proofReport.needsPlayingOnce')}>
          <p>{t('desk.editor.proofReport.yourMovesProve')}</p>
        </Finding>
      );
    case 'nothing-to-solve':
      return <Finding good icon={CircleCheck} title={t('desk.editor.proofReport.freeBenchNothing')} />;
    case 'solves-itself':
      return (
        <Finding icon={CircleAlert} title={t('desk.editor.proofReport.itSolvesItself')}>
          <p>{t('desk.editor.proofReport.everyGoalMet')}</p>
          <Action
            label={t('desk.editor.proofReport.goSteps')}
            icon={ArrowRight}
            onClick={() => goTo(['steps', 0])}
          />
        </Finding>
      );
    case 'stuck':
      return (
        <Finding icon={RotateCcw} title={t('desk.editor.proofReport.needsPlayingAgain')}>
          <p>{t('desk.editor.proofReport.workedSolutionDoes', { number: proof.step + 1 })}</p>
        </Finding>
      );
    case 'undoable': {
      const { path, message } = faultIn(file, proof.complaint);
      return (
        <Finding icon={CircleAlert} title={t('desk.editor.proofReport.labCouldNot')}>
          <p>
            <strong>{placeInWords(path)}:</strong> {message}
          </p>
          <Action
            label={t('desk.editor.common.go')}
            spoken={t('desk.editor.proofReport.goToPlace', { place: placeInWords(path) })}
            icon={ArrowRight}
            onClick={() => goTo(path)}
          />
        </Finding>
      );
    }
    case 'too-long':
      return (
        <Finding icon={CircleAlert} title={t('desk.editor.proofReport.tooLongKeep')}>
          <p>{t('desk.editor.proofReport.workedSolutionMay', { minutes: MAX_MINUTES })}</p>
        </Finding>
      );
    case 'broke':
      return (
        <Finding icon={CircleAlert} title={t('desk.editor.proofReport.checkCouldNot')}>
          <p>{t('desk.editor.proofReport.yourWorkSafe')}</p>
          <Action
            label={t('desk.editor.proofReport.checkAgain')}
            icon={RotateCcw}
            onClick={() => proving.check()}
          />
        </Finding>
      );
    case 'proved':
      if (file.investigation)
        return (
          <Finding good icon={CircleCheck} title={t('desk.editor.proofReport.canDone')}>
            <p>{t('desk.editor.proofReport.labFollowedYour', { stars: proof.stars })}</p>
          </Finding>
        );
      return (
        <Finding good icon={CircleCheck} title={t('desk.editor.proofReport.canDone')}>
          <p>
            {t(proof.stars < 3 ? 'desk.editor.proofReport.provedInPart' : 'desk.editor.proofReport.proved', {
              seconds: Math.ceil(proof.seconds),
              stars: proof.stars,
            })}
          </p>
          {proof.samples.length > 1 && <SampleList proof={proof} proving={proving} onPlay={onPlay} />}
          <MistakesReport goTo={goTo} />
        </Finding>
      );
  }
}

export function ProofReport(props: ReportProps): JSX.Element {
  return (
    <div aria-live="polite">
      <Findings {...props} />
    </div>
  );
}
