import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../text/text.ts';
import { withoutStandIns } from '../../authoring/investigation.ts';
import { drawSample, type Sample, sampleInWords, samplesOf } from '../../authoring/samples.ts';
import { Action } from './actions.tsx';
import { ProofReport, type ReportProps } from './proof/proof-report.tsx';
import { useEditing } from './binding.ts';
import { Trial } from './trial.tsx';

export function PlayStage(props: ReportProps): JSX.Element {
  const { proving } = props;
  const { file, faults } = useEditing();
  const [playing, setPlaying] = useState<Sample | null>(null);
  const outcome = proving.proof?.outcome;
  const playable = faults.length === 0 && outcome !== 'solves-itself';
  const [sample] = samplesOf(file);
  return (
    <section class="card stack narrow">
      <ProofReport {...props} onPlay={setPlaying} />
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
            onClick={() => setPlaying(sample)}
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
          onEnd={(played) => {
            setPlaying(null);
            if (played) proving.check({ ...played, sample: playing });
          }}
        />
      )}
    </section>
  );
}
