// The lists of hints and of choices, which lessons and investigations both have.
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../../text/text.ts';
import { Action, Remove } from './actions.tsx';
import { FaultAt, Words } from './fields.tsx';
import { append, each, type Spot } from './spot.ts';

const FEWEST_CHOICES = 2;
const MOST_CHOICES = 5;

export function Hints({ spot, most }: { spot: Spot<string[] | undefined>; most: number }): JSX.Element {
  return (
    <>
      {each(spot).map((hint, i) => (
        <div class="row" key={i}>
          <Words long label={t('desk.editor.common.hintNumber', { number: i + 1 })} spot={hint} />
          <Remove of={t('desk.editor.common.hintNumberInline', { number: i + 1 })} spot={hint} />
        </div>
      ))}
      {each(spot).length < most && (
        <Action label={t('desk.editor.common.addAHint')} onClick={() => append(spot, '')} />
      )}
    </>
  );
}

/** Choices, each with its words. `children` gives the rest of one choice's fields. */
export function ChoiceList<Own extends { text: string }>({
  spot,
  children,
}: {
  spot: Spot<Own[] | undefined>;
  children: (choice: Spot<Own>) => ComponentChildren;
}): JSX.Element {
  const choices = each(spot);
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
            spot={choice.holding<{ text: string }>(choice.value).at('text')}
          />
          {children(choice)}
          {choices.length > FEWEST_CHOICES && (
            <Remove of={t('desk.editor.common.choiceNumberInline', { number: i + 1 })} spot={choice} />
          )}
        </div>
      ))}
      <FaultAt path={spot.path} />
      {choices.length < MOST_CHOICES && (
        <Action
          label={t('desk.editor.common.addAChoice')}
          onClick={() => append(spot, { text: '' } as Own)}
        />
      )}
    </>
  );
}
