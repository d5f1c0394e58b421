// What works on the laptop and its network, and what to do about the rest.
import {
  ArrowRight,
  CircleCheck,
  CircleDashed,
  OctagonX,
  RefreshCw,
  TriangleAlert,
  Volume2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { speak, startSpeech, voice } from '../../../../game/access/speech.ts';
import { sentence } from '../../../../text/sentence.ts';
import { t } from '../../../../text/text.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import type { Check } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { Page } from '../layout.tsx';
import { Loaded, useLoad } from '../loading.tsx';
import { linkTo } from '../location.ts';
import { say } from '../wording.ts';
import './checkup.css';

/** The states, with what needs doing first. */
const ORDER: Check['state'][] = ['problem', 'warning', 'ok', 'untried'];
const ICONS = { problem: OctagonX, warning: TriangleAlert, ok: CircleCheck, untried: CircleDashed };

/** The page on which a finding is put right. */
const REMEDIES: Partial<Record<string, 'settings' | 'tablets'>> = {
  'desk.checkup.backups.unreadable': 'settings',
  'desk.checkup.copy.old': 'settings',
  'desk.checkup.copy.never': 'settings',
  'desk.checkup.network.closed': 'tablets',
  'desk.checkup.certificate.moved': 'tablets',
  'desk.checkup.name.unanswered': 'tablets',
};

/** Only this browser knows its voices. The host can say no more than why it may have none. */
function withVoice(fromHost: Check): Check {
  const name = voice()?.name;
  if (name) return { topic: 'speech', state: 'ok', says: sentence('desk.checkup.speech.works', { name }) };
  if (fromHost.state === 'warning') return fromHost;
  return { topic: 'speech', state: 'warning', says: sentence('desk.checkup.speech.noVoice') };
}

function Row({ check: { topic, state, says } }: { check: Check }): JSX.Element {
  const Icon = ICONS[state];
  const remedy = REMEDIES[says.key];
  return (
    <li data-state={state}>
      <Icon aria-hidden />
      <h2>
        {t(`desk.checkup.${topic}.title`)} <span>{t(`desk.checkup.state.${state}`)}</span>
      </h2>
      <p>{say(says)}</p>
      {remedy && <Link icon={ArrowRight} label={t(`desk.common.${remedy}`)} to={linkTo(remedy)} />}
      {topic === 'speech' && state === 'ok' && (
        <Button
          icon={Volume2}
          label={t('desk.checkup.listen')}
          onClick={() => speak(t('desk.checkup.sample'))}
        />
      )}
    </li>
  );
}

function Checks({ fromHost }: { fromHost: Check[] }): JSX.Element {
  const checks = fromHost.map((check) => (check.topic === 'speech' ? withVoice(check) : check));
  const rows = ORDER.flatMap((state) => checks.filter((check) => check.state === state));
  return (
    <ul class="card sheet checks">
      {rows.map((check) => (
        <Row key={check.topic} check={check} />
      ))}
    </ul>
  );
}

let isListening = false;

/** A browser lists its voices some time after it is first asked. */
function listenForVoices(): void {
  if (!isListening) startSpeech();
  isListening = true;
}

export function CheckupPage(): JSX.Element {
  useEffect(listenForVoices, []);
  const [round, setRound] = useState(0);
  const checks = useLoad(`checkup ${round}`, () => ask('checkup', {}));
  const isChecking = !checks.value && !checks.problem;
  const again = (
    <Button
      icon={RefreshCw}
      label={t('desk.checkup.again')}
      unavailable={isChecking}
      onClick={() => isChecking || setRound(round + 1)}
    />
  );
  return (
    <Page title={t('desk.checkup.title')} tools={again}>
      <p role="status">{t(isChecking ? 'desk.checkup.checking' : 'desk.checkup.about')}</p>
      {!isChecking && <Loaded from={checks}>{(found) => <Checks fromHost={found} />}</Loaded>}
    </Page>
  );
}
