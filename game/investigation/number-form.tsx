import { Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { figuresIn, type Wanted } from '../../numbers/read.ts';
import { decimalMark, t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { TextField } from '../../ui/forms/text-field.tsx';
import { readNumber } from '../../ui/numbers.ts';
import { readAloud } from '../access/speech.ts';
import { replyToUnread } from '../calculator.ts';
import { useTyped } from './use-typed.ts';
import { Spoken } from '../access/spoken.tsx';

interface Props {
  /** Names the box, so that what is typed in it outlasts a reload. Give it as the key too. */
  place: string;
  label: string;
  hint?: string;
  wanted: Wanted;
  /** A reading needs only a phone's keypad for decimals. Any other box takes sums as well. */
  reading?: boolean;
  /** Why no answer can be given yet. */
  lacking?: string;
  /** The reply to the last answer. */
  reply: ComponentChildren;
  onAnswer: (value: number, figures: number) => void;
  children?: ComponentChildren;
}

/** A number that is typed anywhere on the page goes into the box. Focusing it sooner would open a phone's keypad. */
function catchTyping(form: HTMLFormElement): () => void {
  const page = form.closest('dialog');
  const onKey = ({ key, target, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent): void => {
    const inBox = target instanceof Element && target.matches('textarea, select, input:not([type=checkbox])');
    if (inBox || defaultPrevented || ctrlKey || metaKey || altKey) return;
    if (/^[\p{Nd}.,-]$/u.test(key)) form.querySelector('input')?.focus();
  };
  page?.addEventListener('keydown', onKey);
  return () => page?.removeEventListener('keydown', onKey);
}

/** A box for one number. What cannot be read is explained, and does not count as a try. */
export function NumberForm({
  place,
  label,
  hint,
  wanted,
  reading,
  lacking,
  reply,
  onAnswer,
  children,
}: Props): JSX.Element {
  const [text, setText] = useTyped(place);
  // Each press makes a new object, so that the same fault twice over is brought into sight twice.
  const [said, setSaid] = useState<{ fault: string } | null>(null);
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => void (said && status.current?.scrollIntoView({ block: 'nearest' })), [said]);
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => (form.current ? catchTyping(form.current) : undefined), []);
  const submit = (event: Event): void => {
    event.preventDefault();
    // Zeros after the decimal mark are significant figures here, and never thousands.
    const own = text.includes(decimalMark()) ? { ...wanted, impossible: 0 } : wanted;
    const value = readNumber(text, own);
    const fault = replyToUnread(text, own) ?? lacking;
    setSaid(fault ? { fault } : null);
    if (fault) readAloud(fault);
    else if (value !== null) onAnswer(value, Math.min(30, figuresIn(text)));
  };
  return (
    <form ref={form} class="number-form" onSubmit={submit}>
      <TextField
        label={label}
        hint={hint}
        value={text}
        onInput={setText}
        maxLength={100}
        // That keypad has no minus sign, which a temperature may need.
        inputMode={reading && wanted.unit !== '°C' ? 'decimal' : undefined}
        data-number={reading ? true : 'sums'}
        autocapitalize="off"
        spellcheck={false}
      />
      {children}
      <Button
        variant="primary"
        type="submit"
        icon={Check}
        label={t(reading ? 'investigation.record' : 'workbook.check')}
      />
      <div ref={status} class="reply-place">
        {said && <Spoken key={said} class="reply" text={said.fault} />}
      </div>
      {!said && reply}
    </form>
  );
}
