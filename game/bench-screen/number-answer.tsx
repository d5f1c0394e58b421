import './number-answer.css';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { readAloud } from '../access/speech.ts';
import { figure, t, words } from '../../text/text.ts';
import { readAs, readNumber } from '../../ui/numbers.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Spoken } from '../access/spoken.tsx';
import { replyToUnread } from '../calculator.ts';
import { type NumberQuestion, wantedBy } from './wanted-unit.ts';

interface Props {
  question: NumberQuestion;
  disabled: boolean;
  /** The worked solution's answer, while that is being shown. */
  suggested: number | null;
  /** Gets the answer in the question's own unit. */
  onAnswer: (value: number) => void;
}

/** The box in which a number is given. What cannot be read is explained, and does not count as a try. */
export function NumberAnswer({ question, disabled, suggested, onAnswer }: Props): JSX.Element {
  // Each press makes a new object, so that the same text sent twice is shown its fault twice.
  const [sent, setSent] = useState<{ typed: string } | null>(null);
  const field = useRef<HTMLInputElement>(null);
  const wanted = wantedBy(question);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = field.current?.value ?? '';
    const value = readNumber(typed, wanted);
    setSent({ typed });
    if (value === null) readAloud(replyToUnread(typed, wanted) ?? '');
    else onAnswer(value);
  };
  const [fault, conversion] =
    sent === null ? [] : [replyToUnread(sent.typed, wanted), readAs(sent.typed, wanted)];
  // On a small screen the message would be below the card's edge, and the press would seem to do nothing.
  useEffect(
    () => void field.current?.form?.querySelector('.unread')?.scrollIntoView({ block: 'nearest' }),
    [sent],
  );
  return (
    <form class="reading" onSubmit={submit}>
      <label>
        {question.type === 'reading'
          ? t('play.reading')
          : t(question.unit ? 'play.answerIn' : 'play.yourAnswer', { unit: words(question.unit) })}
        <input
          ref={field}
          type="text"
          // A phone's decimal keypad has no minus sign or letters, which a worked-out answer may need.
          inputMode={question.type === 'reading' ? 'decimal' : 'text'}
          data-number
          enterkeyhint="done"
          autocorrect="off"
          spellcheck={false}
          autocomplete="off"
          autocapitalize="off"
          aria-invalid={fault !== undefined}
          placeholder={suggested === null ? '' : figure(suggested)}
          disabled={disabled}
        />
      </label>
      <Button variant="primary" type="submit" icon={Check} label={t('play.answer')} disabled={disabled} />
      {fault && <Spoken key={sent} class="feedback unread" text={fault} />}
      {conversion && <Spoken class="feedback hint" text={conversion} />}
    </form>
  );
}
