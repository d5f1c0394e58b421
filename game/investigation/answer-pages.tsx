// The pages on which the learner answers from their results: with a number, a choice, or their own words.
import { ArrowRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LONGEST_SENTENCE } from '../../levels/investigation/terms.ts';
import { figure, t, words } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { RadioGroup } from '../../ui/forms/radio-group.tsx';
import { TextField } from '../../ui/forms/text-field.tsx';
import { buttonsOnly } from '../storage/settings.ts';
import { Findings } from './findings.tsx';
import { NumberForm } from './number-form.tsx';
import type { PageProps } from './page-props.ts';
import { useTyped } from './use-typed.ts';
import { headingInWords } from './wording.ts';
import { Spoken } from '../access/spoken.tsx';

/** ms without a key, after which a sentence goes into the attempt. */
const TYPING_PAUSE = 1500;

function Next({ label = t('workbook.next'), onClick }: { label?: string; onClick: () => void }): JSX.Element {
  return <Button variant="primary" icon={ArrowRight} label={label} onClick={onClick} />;
}

export function CalculatePage({ task, view, send, place, reply }: PageProps<'calculate'>): JSX.Element {
  const { units, figures, lastWrong, answerable } = task;
  const [unit, setUnit] = useState<string>();
  return (
    <>
      <div class="task">
        {answerable ? (
          <NumberForm
            place={place}
            label={headingInWords(task)}
            hint={`${figures ? t('workbook.figures', { figures }) : ''} ${t('workbook.sums')}`.trim()}
            wanted={{ unit: unit ?? (task.unit || units.at(0)), temperature: 'unknown' }}
            lacking={units.length > 0 && !unit ? t('workbook.chooseUnit') : undefined}
            reply={reply}
            onAnswer={(value, typed) =>
              send({ type: 'calculate', value, figures: typed, ...(unit && { unit }) })
            }
          >
            {units.length > 0 && (
              <RadioGroup
                legend={t('workbook.unit')}
                options={units.map((each) => [each, words(each)])}
                value={unit}
                onChange={setUnit}
              />
            )}
          </NumberForm>
        ) : (
          <>
            <Spoken class="reply" text={t('workbook.noAnswer')} />
            <Next onClick={() => send({ type: 'check' })} />
          </>
        )}
        {lastWrong !== null && (
          <Button
            icon={ArrowRight}
            label={t('workbook.keep', { value: figure(lastWrong) })}
            onClick={() => send({ type: 'keep-answer' })}
          />
        )}
      </div>
      <Findings view={view} traced />
    </>
  );
}

export function QuestionPage({
  view,
  send,
  reply,
  choices,
}: PageProps<'question'> & { choices: readonly string[] }): JSX.Element {
  const [tried, setTried] = useState<number[]>([]);
  const answer = (value: number): void => {
    setTried([...tried, value]);
    send({ type: 'answer', value });
  };
  return (
    <>
      <div class="task">
        <div class="answers" role="group">
          {choices.map((text, i) => (
            <button
              key={i}
              type="button"
              class={tried.includes(i) ? 'tried' : undefined}
              onClick={() => answer(i)}
            >
              {words(text)}
            </button>
          ))}
        </div>
        {reply}
      </div>
      <Findings view={view} />
    </>
  );
}

export function WritePage({ task, view, send, place }: PageProps<'write'>): JSX.Element {
  const [text, setText] = useTyped(place, task.text);
  const keep = (): void => void (text !== task.text && send({ type: 'write', text }));
  useEffect(() => {
    const timer = setTimeout(keep, TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text]);
  const finish = (): void => {
    keep();
    send({ type: 'check' });
  };
  return (
    <>
      <div class="task">
        <TextField
          label={words(task.label)}
          hint={t('workbook.unmarked')}
          // A switch's keypad types into a box of one line.
          rows={buttonsOnly() ? undefined : 5}
          maxLength={LONGEST_SENTENCE}
          spellcheck={false}
          value={text}
          onInput={setText}
          onBlur={keep}
        />
        <Next label={t(text.trim() ? 'workbook.next' : 'workbook.leaveBlank')} onClick={finish} />
      </div>
      <Findings view={view} />
    </>
  );
}
