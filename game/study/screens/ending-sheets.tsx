// How a session ends. Each sheet says only what is known to have happened, and makes way for the next family by itself.
import { Check, CloudOff, Map, MessageCircleQuestion, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { t, words } from '../../../text/text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import type { Outcome } from '../post.ts';
import type { Visit } from '../visit.ts';
import type { Ending, StudyRunner } from '../runner.ts';
import { Flask } from './flask.tsx';
import { useLeaveWhenIdle } from './idle.ts';
import { Sheet } from './sheet.tsx';
import { CODE_LENGTH } from '../../../events/card-code.ts';

function Status({ text, icon: Icon }: { text: string; icon: typeof Check }): JSX.Element {
  return (
    <p class="note" role="status">
      <Icon aria-hidden />
      {text}
    </p>
  );
}

/** `there` is the status that the host must have given before the sheet says that it is done. */
function Delivery(props: {
  runner: StudyRunner;
  of: string;
  what: 'thanks' | 'erased' | 'refused';
  there: Outcome[];
}): JSX.Element {
  const outcome = props.runner.post.outcomes.value.get(props.of);
  const done = props.there.some((each) => each === outcome);
  return (
    <Status icon={done ? Check : CloudOff} text={t(`study.${props.what}.${done ? 'there' : 'waiting'}`)} />
  );
}

export function ThanksSheet({ runner, visit }: { runner: StudyRunner; visit: Visit }): JSX.Element {
  const { thanks } = visit.study;
  const { id, number } = visit.participant;
  useLeaveWhenIdle(runner);
  return (
    <Sheet
      title={thanks ? words(thanks) : t('study.thanks.title')}
      picture={<Flask mood={5} />}
      buttons={
        <Button variant="primary" icon={Map} label={t('study.toMap')} onClick={() => runner.leave()} />
      }
    >
      <p>{t('study.thanks.about')}</p>
      {runner.post.outcomes.value.get(id) === 'incomplete' ? (
        <Status icon={MessageCircleQuestion} text={t('study.thanks.incomplete', { number })} />
      ) : (
        <Delivery runner={runner} of={id} what="thanks" there={['active']} />
      )}
    </Sheet>
  );
}

function contentOf(runner: StudyRunner, ending: Ending): [title: string, body: JSX.Element] {
  switch (ending.why) {
    case 'stopped':
      return [t('study.thanks.title'), <p key="about">{t('study.stop.stopped')}</p>];
    case 'closed':
      return [
        t('study.closed'),
        <p key="about">{t(`study.trouble.${ending.trouble}`, { letters: CODE_LENGTH })}</p>,
      ];
    case 'unsettled':
      return [
        t('study.unsettled.title'),
        <p key="about">{t('study.unsettled.about', { number: ending.number })}</p>,
      ];
    case 'withdrawn':
      return [
        t('study.erased.title'),
        <>
          <p>{t(runner.storage.trouble.value ? 'study.erased.blocked' : 'study.erased.about')}</p>
          <Delivery runner={runner} of={ending.participant} what="erased" there={['withdrawn']} />
        </>,
      ];
    case 'refused': {
      const outcome = runner.post.outcomes.value.get(ending.participant);
      // With "active", the researcher has already asked the family, and has been told yes.
      const isDisputed = outcome === 'unsettled' || outcome === 'active' || outcome === 'incomplete';
      return [
        t('study.refused.title'),
        <>
          <p>{t('study.refused.about')}</p>
          {isDisputed ? (
            <Status
              icon={MessageCircleQuestion}
              text={t('study.unsettled.about', { number: ending.number })}
            />
          ) : (
            <Delivery
              runner={runner}
              of={ending.participant}
              what="refused"
              there={['declined', 'withdrawn']}
            />
          )}
        </>,
      ];
    }
  }
}

export function EndingSheet({ runner, ending }: { runner: StudyRunner; ending: Ending }): JSX.Element {
  const [title, body] = contentOf(runner, ending);
  const [icon, label] = ending.why === 'withdrawn' ? [Map, t('study.toMap')] : [X, t('app.close')];
  useLeaveWhenIdle(runner);
  return (
    <Sheet
      title={title}
      picture={<Flask mood={3} />}
      buttons={<Button variant="primary" icon={icon} label={label} onClick={() => runner.leave()} />}
    >
      {body}
    </Sheet>
  );
}
