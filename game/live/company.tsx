// What a child sees of those who are with them: who they are, what they ask, and the way to end it.
import { Check, Eye, Hand, type LucideIcon, PackageOpen, Presentation, Users, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DEMONSTRATION } from '../../events/live.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import { labelOf, t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { readAloud } from '../access/speech.ts';
import type { App } from '../app.ts';
import type { PupilLink } from './pupil.ts';
import { takeCopy } from './take-copy.ts';
import { remarkOf, type Speech } from './talk.ts';
import { type Named, Remarks, TalkButton } from './talk-parts.tsx';
import { thingsIn } from './visited-bench.tsx';

export interface PupilProps {
  app: App;
  pupil: PupilLink;
}

interface Present {
  whom: Visitor;
  name: string;
  icon: LucideIcon;
  doing: string;
}

/** On the map there is no bench for a teacher to see, but a partner may be waiting for one. */
function presentWith({ app, pupil }: PupilProps): Present[] {
  const { teacher, partner, at } = pupil.company.value;
  const isOnMap = !app.play.value && at === 'own';
  const present: Present[] = [];
  if (teacher && teacher.doing !== 'knocking' && !isOnMap) {
    const helps = teacher.doing === 'helping' || teacher.doing === 'away';
    const doing = t(`live.doing.${teacher.doing === 'asking' ? 'visiting' : teacher.doing}`);
    present.push({ whom: 'teacher', name: teacher.name, icon: helps ? Hand : Eye, doing });
  }
  if (partner && (partner.bench === 'mine' ? at === 'own' : at === 'partner')) {
    const doing = t(partner.here ? 'live.doing.partner' : 'live.doing.expected');
    present.push({ whom: 'partner', name: partner.name, icon: Users, doing });
  }
  return present;
}

export const ownThings = ({ play }: App): Named[] =>
  (play.peek()?.session.lab.items ?? [])
    .toSorted((a, b) => a.home - b.home)
    .map((item) => ({ id: item.id, name: labelOf(item) }));

export function Presence(props: PupilProps): JSX.Element {
  const { app, pupil } = props;
  const { visit, link, talk } = pupil;
  const { teacher, partner, at } = pupil.company.value;
  const present = presentWith(props);
  const isHeard = partner?.here === true || (teacher !== null && teacher.doing !== 'looking');
  const end = (whom: Visitor): void => {
    // A hand that stayed up would let the teacher straight back in.
    if (whom === 'teacher') app.classroom.lowerHand();
    pupil.end(whom);
  };
  const speak = (speech: Speech): void => void (link.send(speech) && talk.hear(null, remarkOf(speech)));
  return (
    <div class="company" role="group" aria-label={t('live.company')} hidden={present.length === 0}>
      {present.map(({ whom, name, icon: Icon, doing }) => (
        <div key={whom} class="visitor card">
          <Icon aria-hidden />
          <p>
            <strong translate={false}>{name}</strong> <small>{doing}</small>
          </p>
          <Button variant="tool" icon={X} label={t('live.end')} about={name} onClick={() => end(whom)} />
        </div>
      ))}
      {present.length > 0 && isHeard && (
        <TalkButton things={() => (at === 'own' ? ownThings(app) : thingsIn(visit))} onSpeak={speak} />
      )}
    </div>
  );
}

/** Who has come and who has gone, for a child who listens. */
function Arrivals(props: PupilProps): JSX.Element {
  const text = presentWith(props)
    .map(({ name, doing }) => t('live.says', { name, text: doing }))
    .join('\n');
  const [news, setNews] = useState({ text, said: '' });
  useEffect(() => {
    if (text === news.text) return;
    const said = text || t('live.alone');
    setNews({ text, said });
    readAloud(said, true);
  }, [text]);
  return <p class="unseen">{news.said}</p>;
}

interface QuestionProps {
  text: string;
  yes: { icon: LucideIcon; label: string; press: () => void };
  no: () => void;
}

function Question({ text, yes, no }: QuestionProps): JSX.Element {
  useEffect(() => readAloud(text, true), [text]);
  return (
    <div class="remark card live-question" role="group" aria-label={text}>
      <p>{text}</p>
      <div>
        <Button variant="primary" icon={yes.icon} label={yes.label} onClick={yes.press} />
        <Button icon={X} label={t('live.no')} onClick={no} />
      </div>
    </div>
  );
}

function Questions({ app, pupil }: PupilProps): JSX.Element {
  const { teacher, partner, demonstrator, at } = pupil.company.value;
  const copy = pupil.copy.value;
  const go = (to: 'partner' | typeof DEMONSTRATION): void => {
    if (app.play.peek()) app.go(null);
    app.dialog.value = null;
    pupil.go(to);
  };
  const agree = { icon: Check, label: t('live.yes'), press: () => pupil.allow(true) };
  const { declined } = pupil;
  // A lesson is not interrupted twice, but on the map the child may think again.
  const isInvited =
    demonstrator !== null && at === 'own' && declined.value !== (app.play.value ? 'bench' : 'map');
  return (
    <>
      {teacher?.doing === 'asking' && app.play.value && (
        <Question text={t('live.asks', { name: teacher.name })} yes={agree} no={() => pupil.allow(false)} />
      )}
      {teacher?.doing === 'knocking' && (
        <Question text={t('live.knocks', { name: teacher.name })} yes={agree} no={() => pupil.allow(false)} />
      )}
      {partner?.bench === 'theirs' && at !== 'partner' && (
        <Question
          text={t('live.invited', { name: partner.name })}
          yes={{ icon: Users, label: t('live.join'), press: () => go('partner') }}
          no={() => pupil.end('partner')}
        />
      )}
      {partner?.bench === 'mine' && at === 'own' && !app.play.value && (
        <p class="remark card live-question">{t('live.awaited', { name: partner.name })}</p>
      )}
      {isInvited && (
        <Question
          text={t('live.demonstrates', { name: demonstrator })}
          yes={{ icon: Presentation, label: t('live.watch'), press: () => go(DEMONSTRATION) }}
          no={() => (declined.value = app.play.peek() ? 'bench' : 'map')}
        />
      )}
      {copy && (
        <Question
          text={t('live.copy')}
          yes={{ icon: PackageOpen, label: t('live.takeCopy'), press: () => void takeCopy(app, pupil, copy) }}
          no={() => pupil.settleCopy()}
        />
      )}
    </>
  );
}

export function News(props: PupilProps): JSX.Element {
  const { app, pupil } = props;
  const nameOf = (id: string): string | undefined =>
    pupil.at.value === 'own' ? ownThings(app).find((thing) => thing.id === id)?.name : pupil.visit.nameOf(id);
  return (
    <div
      class="live-news"
      role="log"
      aria-label={t('live.news')}
      style={{ '--stage-top': `${app.stage.value?.y ?? 0}px` }}
    >
      <Arrivals {...props} />
      <Remarks talk={pupil.talk} nameOf={nameOf} />
      <Questions {...props} />
    </div>
  );
}
