import { signal } from '@preact/signals';
import { Check, Delete, Space } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { figure, t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';

/** The text box that a switch has chosen. */
export const keypadFor = signal<HTMLInputElement | null>(null);

const DIGITS = ['01234', '56789'];
const LETTERS = ['abcdefg', 'hijklmn', 'opqrstu', 'vwxyz'];

function rowsOfNumber({ dataset }: HTMLInputElement): string[] {
  const marks = `${figure(0.5)[1]}-`;
  return dataset.number === 'sums' ? [...DIGITS, `${marks}+×÷`, '^()'] : [...DIGITS, marks];
}

/** Buttons that type, for a learner with no keyboard. */
export function Keypad({ input }: { input: HTMLInputElement }): JSX.Element {
  const [typed, setTyped] = useState(input.value);
  const type = (text: string): void => {
    input.value = text;
    input.dispatchEvent(new Event('input', { bubbles: true }));
    setTyped(text);
  };
  const close = (): void => void (keypadFor.value = null);
  const done = (): void => {
    close();
    if (input.form?.querySelectorAll('input').length === 1) input.form.requestSubmit();
  };
  const forNumber = input.matches('[inputmode=decimal], [data-number]');
  const rows = forNumber ? rowsOfNumber(input) : [...LETTERS, ...DIGITS];
  return (
    <Dialog title={input.labels?.[0]?.innerText ?? t('access.keypad')} class="keypad" onClose={close}>
      <output dir="auto">{typed}</output>
      {rows.map((row) => (
        // From right to left, a bracket's key would show the other bracket.
        <div key={row} class="tools" dir="ltr">
          {[...row].map((letter) => (
            <button key={letter} class="knob" onClick={() => type(typed + letter)}>
              {letter}
            </button>
          ))}
        </div>
      ))}
      <div class="tools">
        <Button variant="primary" icon={Check} label={t('access.typed')} onClick={done} />
        {!forNumber && <Button icon={Space} label={t('study.space')} onClick={() => type(`${typed} `)} />}
        <Button icon={Delete} label={t('access.rubOut')} onClick={() => type(typed.slice(0, -1))} />
      </div>
    </Dialog>
  );
}
