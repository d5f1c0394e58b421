import { Check, SkipForward } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../text/text.ts';
import { Tool } from '../../ui/parts.tsx';
import type { Usher } from '../usher.ts';
import { Exit } from './exit.tsx';

export function BenchTools({ usher }: { usher: Usher }): JSX.Element {
  // A bench with no steps has no end of its own.
  const endless = usher.go.value?.play.session.lesson.steps.length === 0;
  return (
    <>
      <Exit usher={usher} />
      <Tool
        icon={endless ? Check : SkipForward}
        label={t(endless ? 'play.done' : 'study.skip')}
        onClick={() => usher.finishGo(!endless)}
      />
    </>
  );
}
