import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../../ui/controls/dialog.tsx';
import { t } from '../../../../../text/text.ts';
import type { GoalFile } from '../../../authoring/file.ts';
import { goalsFor } from '../../../authoring/goals.ts';
import { Action, More, Remove } from '../actions.tsx';
import { FaultAt, Words } from '../fields.tsx';
import { GoalSentence } from './goal-sentence.tsx';
import { append, each, type Binding, useEditing } from '../binding.ts';

function Replies({ binding }: { binding: Binding<GoalFile> }): JSX.Element {
  const goal = binding.value;
  return (
    <More title={t('desk.editor.goals.whatSayIf')}>
      <Words
        long
        optional
        label={t('desk.editor.goals.ifNotMet')}
        help={t('desk.editor.goals.saidAfterIm')}
        binding={binding.at('reply')}
      />
      {(goal.type === 'value' || goal.type === 'added') && (
        <>
          <Words
            long
            optional
            label={t('desk.editor.goals.ifTooLow')}
            binding={binding.holding(goal).at('tooLow')}
          />
          <Words
            long
            optional
            label={t('desk.editor.goals.ifTooHigh')}
            binding={binding.holding(goal).at('tooHigh')}
          />
        </>
      )}
    </More>
  );
}

/** A step's goals have `replies`, and a star's have none. */
export function GoalsForm({
  binding,
  replies,
}: {
  binding: Binding<GoalFile[] | undefined>;
  replies?: boolean;
}): JSX.Element {
  const { bench, investigation } = useEditing().file;
  // An investigation has a table in place of the notebook, and nothing may announce its end points.
  const offers = goalsFor(bench).filter(
    ({ value }) => !investigation || !['noted', 'end-point'].includes(value.type),
  );
  const [choosing, setChoosing] = useState(false);
  const add = (goal: GoalFile): void => {
    append(binding, goal);
    setChoosing(false);
  };
  return (
    <>
      {each(binding).map((goal, i) => (
        <div
          key={i}
          class="part stack"
          role="group"
          aria-label={t('desk.editor.goals.goalNumber', { number: i + 1 })}
        >
          <div class="heading">
            <div class="sentence">
              <GoalSentence binding={goal} />
            </div>
            <Remove of={t('desk.editor.goals.goalNumberInline', { number: i + 1 })} binding={goal} />
          </div>
          <FaultAt path={goal.path} />
          {replies && <Replies binding={goal} />}
        </div>
      ))}
      <Action label={t('desk.editor.goals.addAGoal')} onClick={() => setChoosing(true)} />
      {choosing && (
        <Dialog title={t('desk.editor.goals.whatMustTrue')} class="offers" onClose={() => setChoosing(false)}>
          <ul>
            {offers.map(({ title, value }) => (
              <li key={title}>
                <button type="button" onClick={() => add(value)}>
                  {title}
                </button>
              </li>
            ))}
          </ul>
          <p class="aside">
            {offers.length > 0
              ? t('desk.editor.goals.theseSuitYour')
              : t('desk.editor.goals.putSomethingBench')}
          </p>
        </Dialog>
      )}
    </>
  );
}
