// The lists of hints and of choices, which lessons and investigations both have.
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../../text/text.ts';
import { Action, Remove } from './actions.tsx';
import { FaultAt, Words } from './fields.tsx';
import { append, each, type Binding } from './binding.ts';

const FEWEST_CHOICES = 2;
const MOST_CHOICES = 5;

export function Hints({
  binding,
  most,
}: {
  binding: Binding<string[] | undefined>;
  most: number;
}): JSX.Element {
  return (
    <>
      {each(binding).map((hint, i) => (
        <div class="row" key={i}>
          <Words long label={t('desk.editor.common.hintNumber', { number: i + 1 })} binding={hint} />
          <Remove of={t('desk.editor.common.hintNumberInline', { number: i + 1 })} binding={hint} />
        </div>
      ))}
      {each(binding).length < most && (
        <Action label={t('desk.editor.common.addAHint')} onClick={() => append(binding, '')} />
      )}
    </>
  );
}

/** Choices, each with its words. `children` gives the rest of one choice's fields. */
export function ChoiceList<Own extends { text: string }>({
  binding,
  children,
}: {
  binding: Binding<Own[] | undefined>;
  children: (choice: Binding<Own>) => ComponentChildren;
}): JSX.Element {
  const choices = each(binding);
  return (
    <>
      {choices.map((choice, i) => (
        <div
          key={i}
          class="part row"
          role="group"
          aria-label={t('desk.editor.common.choiceNumber', { number: i + 1 })}
        >
          <Words
            long
            label={t('desk.editor.common.choiceNumber', { number: i + 1 })}
            binding={choice.holding<{ text: string }>(choice.value).at('text')}
          />
          {children(choice)}
          {choices.length > FEWEST_CHOICES && (
            <Remove of={t('desk.editor.common.choiceNumberInline', { number: i + 1 })} binding={choice} />
          )}
        </div>
      ))}
      <FaultAt path={binding.path} />
      {choices.length < MOST_CHOICES && (
        <Action
          label={t('desk.editor.common.addAChoice')}
          onClick={() => append(binding, { text: '' } as Own)}
        />
      )}
    </>
  );
}
