import type { JSX } from 'preact';
import type { QuestionFile } from '../../authoring/file.ts';
import { firstQuantity } from '../../authoring/goals.ts';
import { dependOn, isReagentList, unknownsOf } from '../../authoring/unknowns.ts';
import { Action, More, Remove } from './actions.tsx';
import { Amount, Choice, type Options, ThingChoice, Words } from './fields.tsx';
import { Tick } from './ticks.tsx';
import { QuantityForm } from './quantity-form.tsx';
import { append, each, type Binding, useEditing } from './binding.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { CheckboxGroup } from '../../../../ui/forms/checkbox-group.tsx';
import { type ParseKeys } from 'i18next';
import { t, words } from '../../../../text/text.ts';
import { rich } from '../rich.tsx';
import { ChoiceList } from './lists.tsx';

type Of<Type extends QuestionFile['type']> = Extract<QuestionFile, { type: Type }>;
const MOST_MISTAKES = 8;

/** A choice is right, or wrong, or right for some of the reagents that an unknown may be. */
function CorrectnessField({ binding }: { binding: Binding<boolean | string | undefined> }): JSX.Element {
  const { file, root, change } = useEditing();
  const [, name, field] = /^\{(\w+)\.(\w+)\}$/.exec(String(binding.value)) ?? [];
  const lists = unknownsOf(file).filter(([other, unknown]) => other === name || isReagentList(unknown));
  if (lists.length === 0 && typeof binding.value !== 'string')
    return <Tick label={t('desk.editor.common.right')} binding={binding} />;
  const options: Options = [
    ['no', t('desk.editor.question.wrong')],
    ['yes', t('desk.editor.common.right')],
    ...lists.map(
      ([other]) => [`{${other}}`, t('desk.editor.question.dependsOnName', { name: other })] as const,
    ),
  ];
  const pick = (picked: string): void =>
    picked.startsWith('{')
      ? change((old) => dependOn(old, binding.path, picked.slice(1, -1)))
      : binding.set(picked === 'yes' || undefined);
  return (
    <>
      <Choice
        label={t('desk.editor.question.markedAs')}
        binding={binding.holding(name ? `{${name}}` : binding.value ? 'yes' : 'no')}
        options={options}
        onPick={pick}
      />
      {name && (
        <CheckboxGroup legend={t('desk.editor.question.rightWhen', { name })}>
          {each(root.at('unknowns').at(name).at('options')).map((row, i) => (
            <Checkbox
              key={i}
              label={
                row.value.name === undefined
                  ? t('desk.editor.question.caseNumber', { number: i + 1 })
                  : words(String(row.value.name))
              }
              checked={row.value[field] === true}
              onChange={(on) => row.at(field).set(on)}
            />
          ))}
        </CheckboxGroup>
      )}
    </>
  );
}

type Prediction = Of<'prediction'>['choices'][number];

function PredictionField({ binding }: { binding: Binding<Prediction['happens']> }): JSX.Element {
  const { value } = binding;
  if (Array.isArray(value)) return <small>{t('desk.editor.question.whetherHappensJudged')}</small>;
  return <Tick label={t('desk.editor.question.whatHappens')} binding={binding.holding(value)} />;
}

function MarkedChoices({ binding }: { binding: Binding<Of<'choice'>['choices']> }): JSX.Element {
  return (
    <ChoiceList binding={binding}>
      {(choice) => (
        <>
          <Words long optional label={t('desk.editor.common.replyOptional')} binding={choice.at('reply')} />
          <CorrectnessField binding={choice.at('correct')} />
        </>
      )}
    </ChoiceList>
  );
}

function Predictions({ binding }: { binding: Binding<Prediction[]> }): JSX.Element {
  return (
    <>
      <ChoiceList binding={binding}>
        {(choice) => <PredictionField binding={choice.at('happens')} />}
      </ChoiceList>
      <p class="aside">{t('desk.editor.question.anyAnswerDo')}</p>
    </>
  );
}

function Calculation({
  binding,
  lead,
}: {
  binding: Binding<Of<'number'>['answer']>;
  lead: ParseKeys;
}): JSX.Element {
  const first = firstQuantity(useEditing().file.bench);
  const parts = [
    ['product', '×', t('desk.editor.question.multiplyByMeasurement')],
    ['over', '÷', t('desk.editor.question.divideByMeasurement')],
  ] as const;
  return (
    <>
      <div class="sentence">
        {rich(lead, {
          number: (
            <Amount inline label={t('desk.editor.question.number')} usual={1} binding={binding.at('times')} />
          ),
        })}
      </div>
      {parts.flatMap(([part, sign]) =>
        each(binding.at(part)).map((quantity, i) => (
          <div key={`${part}${i}`} class="sentence">
            <strong>{sign}</strong> <QuantityForm binding={quantity} />{' '}
            <Remove of={t('desk.editor.question.thisMeasurement')} binding={quantity} />
          </div>
        )),
      )}
      <div class="row">
        {first &&
          parts.map(([part, , label]) => (
            <Action key={part} label={label} onClick={() => append(binding.at(part), first)} />
          ))}
      </div>
    </>
  );
}

function NumberForm({ binding }: { binding: Binding<Of<'number'>> }): JSX.Element {
  const mistakes = binding.at('mistakes');
  return (
    <>
      <div class="part stack" role="group" aria-label={t('desk.editor.question.theRightAnswer')}>
        <Calculation lead="desk.editor.question.rightIs" binding={binding.at('answer')} />
        <small>{t('desk.editor.question.workedOutEach')}</small>
      </div>
      <div class="row">
        <Words
          optional
          label={t('desk.editor.question.unitOptional')}
          example="mol/L"
          binding={binding.at('unit')}
        />
        <Amount
          label={t('desk.editor.common.allow')}
          unit="%"
          usual={2}
          binding={binding.at('tolerance_percent')}
        />
        <Amount
          label={t('desk.editor.question.muchIfMore')}
          usual={0}
          unit={binding.value.unit}
          temperature="change"
          binding={binding.at('tolerance')}
        />
      </div>
      <More title={t('desk.editor.question.repliesCommonMistakes')}>
        <Words long optional label={t('desk.editor.common.whenRight')} binding={binding.at('reply')} />
        {each(mistakes).map((mistake, i) => (
          <div
            key={i}
            class="part stack"
            role="group"
            aria-label={t('desk.editor.common.mistakeNumber', { number: i + 1 })}
          >
            <Calculation lead="desk.editor.question.ifAnswered" binding={mistake} />
            <div class="row">
              <Words long label={t('desk.editor.common.say')} binding={mistake.at('reply')} />
              <Remove of={t('desk.editor.common.mistakeNumberInline', { number: i + 1 })} binding={mistake} />
            </div>
          </div>
        ))}
        {each(mistakes).length < MOST_MISTAKES && (
          <Action
            label={t('desk.editor.common.addCommonMistake')}
            onClick={() => append(mistakes, { ...binding.value.answer, reply: '' })}
          />
        )}
        <Tick
          label={t('desk.editor.question.measureWhenLast')}
          help={t('desk.editor.question.thenTouchingBench')}
          binding={binding.at('fixed')}
        />
      </More>
    </>
  );
}

export function QuestionForm({ binding }: { binding: Binding<QuestionFile> }): JSX.Element {
  const question = binding.value;
  if (question.type === 'number') return <NumberForm binding={binding.holding(question)} />;
  if (question.type === 'choice') return <MarkedChoices binding={binding.holding(question).at('choices')} />;
  if (question.type === 'prediction')
    return <Predictions binding={binding.holding(question).at('choices')} />;
  return (
    <div class="part sentence">
      {rich('desk.editor.question.volumeIn', {
        vessel: (
          <ThingChoice
            label={t('desk.editor.common.vessel')}
            among="holders"
            binding={binding.holding(question).at('item')}
          />
        ),
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="mL"
            binding={binding.holding(question).at('tolerance_mL')}
          />
        ),
      })}
    </div>
  );
}
