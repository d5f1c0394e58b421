// The ways into a session.
import { ArrowRight, LogIn, Map, UsersRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tidyStudyCode } from '../../../studies/sync.ts';
import { t } from '../../../text/text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Problem } from '../../../ui/controls/problem.tsx';
import { CodeField } from '../../../ui/forms/code-field.tsx';
import type { Refusal } from '../admit.ts';
import type { StudyRunner } from '../runner.ts';
import { Flask } from './flask.tsx';
import { useLeaveWhenIdle } from './idle.ts';
import { Sheet } from './sheet.tsx';
import { CODE_LENGTH, showCode } from '../../../events/card-code.ts';

interface EntryProps {
  runner: StudyRunner;
}

export function CodeSheet({
  runner,
  code,
  resuming,
}: EntryProps & { code?: string; resuming?: boolean }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  useLeaveWhenIdle(runner, typed !== '');
  const open = async (tidy: string): Promise<void> => {
    setTrouble(null);
    setBusy(true);
    setTrouble(await runner.open(tidy));
    setBusy(false);
  };
  useEffect(() => {
    if (!code) return;
    setTyped(showCode(code.slice(0, 2 * CODE_LENGTH)));
    void open(code);
  }, [code]);
  return (
    <Sheet
      title={t('study.code.title')}
      picture={<Flask mood={3} />}
      onSubmit={() => busy || void open(tidyStudyCode(typed))}
      buttons={
        <>
          <Button
            type="submit"
            variant="primary"
            icon={LogIn}
            label={t('study.code.open')}
            unavailable={busy}
          />
          <Button icon={Map} label={t('study.toMap')} onClick={() => runner.leave()} />
        </>
      }
    >
      <p>{t(resuming ? 'study.code.resuming' : 'study.code.about')}</p>
      <CodeField
        label={t('study.code.label')}
        value={typed}
        aria-invalid={trouble === 'wrong' || trouble === 'length'}
        onInput={setTyped}
      />
      <Problem text={trouble && t(`study.trouble.${trouble}`, { letters: CODE_LENGTH })} />
    </Sheet>
  );
}

export function BackSheet({
  runner,
  code,
  entered = false,
}: EntryProps & { code: string; entered?: boolean }): JSX.Element {
  const [busy, setBusy] = useState(false);
  useLeaveWhenIdle(runner, entered);
  const carryOn = async (): Promise<void> => {
    setBusy(true);
    const trouble = await runner.open(code);
    if (trouble) runner.end({ why: 'closed', trouble });
  };
  return (
    <Sheet
      title={t('study.back.title')}
      picture={<Flask mood={4} />}
      onSubmit={() => busy || void carryOn()}
      buttons={
        <>
          <Button
            type="submit"
            variant="primary"
            icon={ArrowRight}
            label={t('study.back.yes')}
            unavailable={busy}
          />
          <Button icon={UsersRound} label={t('study.back.no')} onClick={() => runner.leave()} />
        </>
      }
    >
      <p>{entered ? t('study.back.begun') : t('study.back.about', { letters: code.slice(-2) })}</p>
    </Sheet>
  );
}
