import { Check, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../text/text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { StudyRunner } from '../runner.ts';
import { Exit } from './exit.tsx';

export function BenchTools({ runner }: { runner: StudyRunner }): JSX.Element {
  // A bench with no steps has no end of its own.
  const endless = runner.task.value?.play.session.lesson.steps.length === 0;
  return (
    <>
      <Exit runner={runner} />
      <Button
        variant="tool"
        icon={endless ? Check : SkipForward}
        label={t(endless ? 'play.done' : 'study.skip')}
        onClick={() => runner.finishTask(!endless)}
      />
    </>
  );
}
