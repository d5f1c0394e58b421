import { ArrowRight, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../text/text.ts';
import { withoutStandIns } from '../../authoring/investigation.ts';
import { placeInWords } from '../../authoring/place-words.ts';
import { drawSample, type Sample, sampleInWords, samplesOf } from '../../authoring/samples.ts';
import { Action } from './actions.tsx';
import { ProofReport, type ReportProps } from './proof/proof-report.tsx';
import { useEditing } from './binding.ts';
import { Trial } from './trial.tsx';

/** A goal that names the wrong vessel never lets the play move on, and the lab cannot know that it is wrong. */
function StoppedAt({ step, goTo }: { step: number } & Pick<ReportProps, 'goTo'>): JSX.Element {
  return (
    <div class="stack">
      <p>{t('desk.editor.play.stoppedAt', { number: step + 1 })}</p>
      <div class="row">
        <Action
          label={t('desk.editor.proofReport.goToPlace', { place: placeInWords(['steps', step]) })}
          icon={ArrowRight}
          onClick={() => goTo(['steps', step])}
        />
      </div>
    </div>
  );
}

export function PlayStage(props: ReportProps): JSX.Element {
  const { proving } = props;
  const { file, faults } = useEditing();
  const [playing, setPlaying] = useState<Sample | null>(null);
  // The step that the last play reached, unless it was played to the end.
  const [reached, setReached] = useState<number | null>(null);
  const play = (sample: Sample): void => {
    setReached(0);
    setPlaying(sample);
  };
  const outcome = proving.proof?.outcome;
  const playable = faults.length === 0 && outcome !== 'solves-itself';
  const [sample] = samplesOf(file);
  return (
    <section class="card stack narrow">
      <ProofReport {...props} onPlay={play} />
      {!playing && reached !== null && file.steps.at(reached)?.goals?.length ? (
        <StoppedAt step={reached} goTo={props.goTo} />
      ) : null}
      {playable && (
        <div class="row">
          <Action
            main={outcome !== 'proved' && !file.investigation}
            label={
              file.investigation
                ? t('desk.editor.play.tryChildWould')
                : outcome === 'proved'
                  ? t('desk.editor.play.playItAgain')
                  : t('desk.editor.play.startPlaying')
            }
            icon={Play}
            onClick={() => play(sample)}
          />
          {file.unknowns && !file.investigation && (
            <small>{t('desk.editor.play.yourSample', { sample: sampleInWords(file, sample) })}</small>
          )}
        </div>
      )}
      {playing && (
        <Trial
          lesson={file.investigation ? withoutStandIns(file) : drawSample({ ...file, solution: [] }, playing)}
          recording={!file.investigation}
          onStep={setReached}
          onEnd={(played) => {
            setPlaying(null);
            if (!played) return;
            setReached(null);
            proving.check({ ...played, sample: playing });
          }}
        />
      )}
    </section>
  );
}
