// One child's bench, opened: the teacher points, writes, and with the child's "yes" takes a glass.
import { Eye, Hand, LayoutGrid, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { TeacherAccess } from '../../../../events/live.ts';
import { MessageForm, Remarks, TalkButton } from '../../../../game/live/talk-parts.tsx';
import { thingsIn, VisitedBench } from '../../../../game/live/visited-bench.tsx';
import { t } from '../../../../text/text.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import type { Learner } from '../../../shared/api.ts';
import { Page } from '../layout.tsx';
import { linkTo } from '../location.ts';
import { whyNoBench } from './standing.ts';
import { Partnership } from './tile.tsx';
import type { Watcher } from './watcher.ts';

/** One button, which keeps the focus as the child answers. */
function Consent({ watcher, standing }: { watcher: Watcher; standing: TeacherAccess }): JSX.Element {
  const isWelcome = standing === 'welcome' || standing === 'refused';
  const asks = isWelcome || standing === 'sent-away';
  return (
    <div class="row">
      <Button
        variant={asks ? 'primary' : 'link'}
        icon={isWelcome ? Hand : asks ? Eye : Undo2}
        label={t(`desk.live.consent.${standing}.press`)}
        onClick={() => watcher.link.send({ type: asks ? 'ask' : 'hand-back' })}
      />
      <small role="status">{t(`desk.live.consent.${standing}.says`)}</small>
    </div>
  );
}

interface VisitProps {
  watcher: Watcher;
  learner: Learner | undefined;
  children: ComponentChildren;
}

export function VisitPage({ watcher, learner, children }: VisitProps): JSX.Element {
  const back = <Link icon={LayoutGrid} label={t('desk.live.all')} to={linkTo('live')} />;
  if (!learner)
    return (
      <Page title={t('desk.live.title')} tools={back}>
        <p>{t('desk.live.noChild')}</p>
      </Page>
    );
  const visit = watcher.visitTo(learner.id);
  const linked = watcher.roll.value.children.find(({ id, at }) => id === learner.id && at === 'own');
  const isSentAway = linked?.teacher === 'sent-away' || linked?.teacher === 'knocked';
  const { bench } = visit.bench.lesson.value?.lesson ?? {};
  // Molecules and soft solids are worked with one finger, which is the child's.
  const hasGlassware = bench && !bench.molecules && !bench.solids;
  const write = (text: string): boolean => {
    const isSent = linked !== undefined && !isSentAway && watcher.link.send({ type: 'write', text });
    if (isSent) visit.talk.hear(null, { text });
    return isSent;
  };
  return (
    <Page title={t('live.benchOf', { name: learner.label })} tools={back}>
      {children}
      <section class="card sheet live-visit">
        <div class="row">
          {linked && (hasGlassware || isSentAway) && <Consent watcher={watcher} standing={linked.teacher} />}
          <Partnership watcher={watcher} learner={learner} />
        </div>
        <VisitedBench visit={visit} waiting={whyNoBench(watcher, learner.id)} mayPoint />
        <div class="live-talk">
          <MessageForm onSend={write} unavailable={!linked || isSentAway} />
          {linked && !isSentAway && (
            <TalkButton things={() => thingsIn(visit)} onSpeak={(speech) => visit.speak(speech)} />
          )}
        </div>
        <div class="live-news" role="log" aria-label={t('live.news')}>
          <Remarks talk={visit.talk} nameOf={visit.nameOf} />
        </div>
      </section>
    </Page>
  );
}
