import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Played } from '../../authoring/solution.ts';
import { Action } from './actions.tsx';
import { t } from '../../../../text/text.ts';
import { GameFrame } from '../game-frame.tsx';

interface Props {
  lesson: unknown;
  /** Whether the play becomes the worked solution. If not, it stays open at the end, to show the write-up. */
  recording: boolean;
  onStep: (step: number) => void;
  /** This is called with null if the teacher did not play to the end. */
  onEnd: (played: Played | null) => void;
}

/** Lets the teacher play their experiment. */
export function Trial({ lesson, recording, onStep, onEnd }: Props): JSX.Element {
  return (
    <GameFrame
      lesson={lesson}
      label={t('desk.editor.trial.playingYourExperiment')}
      frameTitle={t('desk.editor.trial.theLab')}
      onStep={onStep}
      onSolved={({ commands, ticks }) => recording && onEnd({ commands, ticks })}
      onClose={() => onEnd(null)}
    >
      <div class="heading">
        <p>
          <strong>{recording ? t('desk.editor.trial.recording') : t('desk.editor.trial.tryingIt')}</strong>{' '}
          {recording ? t('desk.editor.trial.playEndYou') : t('desk.editor.trial.stopWheneverYou')}
        </p>
        <Action
          label={t('desk.editor.trial.stop')}
          spoken={t('desk.editor.trial.stopPlaying')}
          icon={X}
          onClick={() => onEnd(null)}
        />
      </div>
    </GameFrame>
  );
}
