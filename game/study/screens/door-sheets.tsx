// The ways in and out.
import { ArrowRight, Check, CloudOff, LogIn, Map, UsersRound } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CODE_LENGTH, showCode } from '../../../events/sync.ts';
import { tidyStudyCode } from '../../../studies/sync.ts';
import { t, words } from '../../text/text.ts';
import { Tool } from '../../ui/parts.tsx';
import type { Refusal } from '../admit.ts';
import type { Sitting } from '../sitting.ts';
import type { Usher } from '../usher.ts';
import { Flask } from './flask.tsx';
import { Sheet } from './sheet.tsx';

interface DoorProps {
  usher: Usher;
}

function ToMap({ usher, class: name }: DoorProps & { class: string }): JSX.Element {
  return <Tool class={name} icon={Map} label={t('study.toMap')} onClick={() => usher.leave()} />;
}

export function CodeSheet({
  usher,
  code,
  resuming,
}: DoorProps & { code?: string; resuming?: boolean }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [trouble, setTrouble] = useState<Refusal | null>(null);
  const [busy, setBusy] = useState(false);
  const open = async (tidy: string): Promise<void> => {
    setTrouble(null);
    setBusy(true);
    setTrouble(await usher.open(tidy));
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
          <Tool
            type="submit"
            class="primary"
            icon={LogIn}
            label={t('study.code.open')}
            aria-disabled={busy}
          />
          <ToMap usher={usher} class="link" />
        </>
      }
    >
      <p>{t(resuming ? 'study.code.resuming' : 'study.code.about')}</p>
      <label class="field">
        {t('study.code.label')}
        <input
          class="code"
          value={typed}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          aria-invalid={trouble === 'wrong' || trouble === 'length'}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      {trouble && (
        <p class="note warm" role="alert">
          {t(`study.trouble.${trouble}`, { letters: CODE_LENGTH })}
        </p>
      )}
    </Sheet>
  );
}

export function BackSheet({ usher, code }: DoorProps & { code: string }): JSX.Element {
  const [busy, setBusy] = useState(false);
  const carryOn = async (): Promise<void> => {
    setBusy(true);
    const trouble = await usher.open(code);
    if (trouble) usher.leave(t(`study.trouble.${trouble}`, { letters: CODE_LENGTH }));
  };
  return (
    <Sheet
      title={t('study.back.title')}
      picture={<Flask mood={4} />}
      onSubmit={() => busy || void carryOn()}
      buttons={
        <>
          <Tool
            type="submit"
            class="primary"
            icon={ArrowRight}
            label={t('study.back.yes')}
            aria-disabled={busy}
          />
          <Tool class="link" icon={UsersRound} label={t('study.back.no')} onClick={() => usher.leave()} />
        </>
      }
    >
      <p>{t('study.back.about', { letters: code.slice(-2) })}</p>
    </Sheet>
  );
}

function Delivery({ usher, of, what }: DoorProps & { of: string; what: 'thanks' | 'erased' }): JSX.Element {
  const delivered = usher.post.delivered.value.has(of);
  const Icon = delivered ? Check : CloudOff;
  return (
    <p class="note" role="status">
      <Icon aria-hidden />
      {t(`study.${what}.${delivered ? 'there' : 'waiting'}`)}
    </p>
  );
}

export function ThanksSheet({ usher, sitting }: DoorProps & { sitting: Sitting }): JSX.Element {
  const { thanks } = sitting.study;
  return (
    <Sheet
      title={thanks ? words(thanks) : t('study.thanks.title')}
      picture={<Flask mood={5} />}
      buttons={<ToMap usher={usher} class="primary" />}
    >
      <p>{t('study.thanks.about')}</p>
      <Delivery usher={usher} of={sitting.participant.id} what="thanks" />
    </Sheet>
  );
}

export function ErasedSheet({ usher, participant }: DoorProps & { participant: string }): JSX.Element {
  return (
    <Sheet
      title={t('study.erased.title')}
      picture={<Flask mood={3} />}
      buttons={<ToMap usher={usher} class="primary" />}
    >
      <p>{t('study.erased.about')}</p>
      <Delivery usher={usher} of={participant} what="erased" />
    </Sheet>
  );
}
