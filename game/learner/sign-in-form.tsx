import { LogIn } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { App } from '../app.ts';
import { askForStudyCode } from '../study/start.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Problem } from '../../ui/controls/problem.tsx';
import { CodeField } from '../../ui/forms/code-field.tsx';
import type { SignInTrouble } from './requests.ts';
import { CODE_LENGTH, showCode, tidyCode } from '../../events/card-code.ts';

/** Takes a card's code as it is typed, or at once if it came in the card's link. */
export function SignInForm({ app }: { app: App }): JSX.Element {
  const [typed, setTyped] = useState('');
  const [trouble, setTrouble] = useState<SignInTrouble | 'length' | null>(null);
  const [busy, setBusy] = useState(false);

  const signIn = async (code: string): Promise<void> => {
    if (code.length !== CODE_LENGTH) return setTrouble('length');
    setTrouble(null);
    setBusy(true);
    const failed = await app.classroom.signIn(code);
    setBusy(false);
    if (failed === 'study') return askForStudyCode(app, code);
    setTrouble(failed);
    if (failed) return;
    app.linked.value = {};
    app.dialog.value = null;
  };
  const { code } = app.linked.value;
  useEffect(() => {
    if (code === undefined) return;
    setTyped(showCode(code.slice(0, 2 * CODE_LENGTH)));
    void signIn(code);
  }, [code]);
  useEffect(() => () => void (app.linked.peek().code !== undefined && (app.linked.value = {})), []);

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!busy) void signIn(tidyCode(typed));
  };
  return (
    <form class="sign-in" onSubmit={submit}>
      <CodeField
        label={t('who.code')}
        hint={t('who.orScan')}
        value={typed}
        aria-invalid={trouble === 'wrong' || trouble === 'length'}
        onInput={setTyped}
      />
      <Button type="submit" variant="primary" icon={LogIn} label={t('who.signIn')} unavailable={busy} />
      <Problem text={trouble && t(`who.trouble.${trouble}`, { letters: CODE_LENGTH })} />
    </form>
  );
}
