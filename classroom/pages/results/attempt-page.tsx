import { Printer, User } from 'lucide-preact';
import type { JSX } from 'preact';
import { Stars } from '../../../game/ui/parts.tsx';
import type { AttemptDetail } from '../../api.ts';
import { Loaded, useLoad, useReply } from '../loading.tsx';
import { Button, Facts, Link, Page } from '../parts.tsx';
import { linkTo } from '../place.ts';
import { duration, momentInWords } from '../wording.ts';
import { Comments } from './comments.tsx';
import { understandingInWords } from './results.ts';

export function AttemptPage({ learnerId, attempt }: { learnerId: string; attempt: string }): JSX.Element {
  const name = useReply('report', { learnerId }).value?.learner.name;
  // Reading a recording takes the lab's code, which no other page needs.
  const work = useLoad('work', () => import('./attempt-work.tsx'));
  return (
    <Loaded from={useReply('attempt', { learnerId, attempt }, true)}>
      {(detail) => (
        <Page
          title={name ? `${name}: ${detail.title}` : detail.title}
          tools={
            <>
              <Link icon={User} label="All their work" to={linkTo('child', learnerId)} />
              <Button icon={Printer} label="Print" onPress={() => print()} />
            </>
          }
        >
          <AttemptFacts detail={detail} />
          <Loaded from={work}>{({ AttemptWork }) => <AttemptWork detail={detail} />}</Loaded>
          <Comments comments={detail.comments} learnerId={learnerId} attempt={attempt} />
        </Page>
      )}
    </Loaded>
  );
}

function AttemptFacts({ detail }: { detail: AttemptDetail }): JSX.Element {
  const { finished, verdict, seconds, startedAt } = detail;
  const facts = {
    Outcome: finished ? <Stars count={verdict?.stars ?? 0} /> : `On step ${(verdict?.stepsDone ?? 0) + 1}`,
    'Right first time': understandingInWords(detail),
    Hints: verdict?.hints ?? 0,
    Spilt: `${Number((verdict?.spilt_mL ?? 0).toFixed(1))} mL`,
    Time: duration(seconds),
    Received: momentInWords(startedAt),
  };
  return <Facts facts={facts} />;
}
