import type { JSX } from 'preact';
import type { QuestionFile } from '../../authoring/file.ts';
import { firstQuantity } from '../../authoring/goals.ts';
import { dependOn, isReagentList, unknownsOf } from '../../authoring/unknowns.ts';
import { Action, More, Remove } from './actions.tsx';
import { Amount, Choice, type Options, Which, Words } from './fields.tsx';
import { Tick } from './ticks.tsx';
import { QuantityForm } from './quantity-form.tsx';
import { append, each, type Spot, useEditing } from './spot.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { CheckboxGroup } from '../../../../ui/forms/checkbox-group.tsx';
import { type ParseKeys } from 'i18next';
import { t, words } from '../../../../text/text.ts';
import { rich } from '../rich.tsx';
import { ChoiceList } from './lists.tsx';

type Of<Type extends QuestionFile['type']> = Extract<QuestionFile, { type: Type }>;
const MOST_MISTAKES = 8;

/** A choice is right, or wrong, or right for some of the reagents that an unknown may be. */
function CorrectnessField({ spot }: { spot: Spot<boolean | string | undefined> }): JSX.Element {
  const { file, root, change } = useEditing();
  const [, name, field] = /^\{(\w+)\.(\w+)\}$/.exec(String(spot.value)) ?? [];
  const lists = unknownsOf(file).filter(([other, unknown]) => other === name || isReagentList(unknown));
  if (lists.length === 0 && typeof spot.value !== 'string')
    return <Tick label={t('desk.editor.common.right')} spot={spot} />;
  const options: Options = [
    ['no', t('desk.editor.question.wrong')],
    ['yes', t('desk.editor.common.right')],
    ...lists.map(
      ([other]) => [`{${other}}`, t('desk.editor.question.dependsOnName', { name: other })] as const,
    ),
  ];
  const pick = (picked: string): void =>
    picked.startsWith('{')
      ? change((old) => dependOn(old, spot.path, picked.slice(1, -1)))
      : spot.set(picked === 'yes' || undefined);
  return (
    <>
      <Choice
        label={t('desk.editor.question.markedAs')}
        spot={spot.holding(name ? `{${name}}` : spot.value ? 'yes' : 'no')}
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

function PredictionField({ spot }: { spot: Spot<Prediction['happens']> }): JSX.Element {
  const { value } = spot;
  if (Array.isArray(value)) return <small>{t('desk.editor.question.whetherHappensJudged')}</small>;
  return <Tick label={t('desk.editor.question.whatHappens')} spot={spot.holding(value)} />;
}

function MarkedChoices({ spot }: { spot: Spot<Of<'choice'>['choices']> }): JSX.Element {
  return (
    <ChoiceList spot={spot}>
      {(choice) => (
        <>
          <Words long optional label={t('desk.editor.common.replyOptional')} spot={choice.at('reply')} />
          <CorrectnessField spot={choice.at('correct')} />
        </>
      )}
    </ChoiceList>
  );
}

function Predictions({ spot }: { spot: Spot<Prediction[]> }): JSX.Element {
  return (
    <>
      <ChoiceList spot={spot}>{(choice) => <PredictionField spot={choice.at('happens')} />}</ChoiceList>
      <p class="aside">{t('desk.editor.question.anyAnswerDo')}</p>
    </>
  );
}

function Calculation({ spot, lead }: { spot: Spot<Of<'number'>['answer']>; lead: ParseKeys }): JSX.Element {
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
            <Amount inline label={t('desk.editor.question.number')} usual={1} spot={spot.at('times')} />
          ),
        })}
      </div>
      {parts.flatMap(([part, sign]) =>
        each(spot.at(part)).map((quantity, i) => (
          <div key={`${part}${i}`} class="sentence">
            <strong>{sign}</strong> <QuantityForm spot={quantity} />{' '}
            <Remove of={t('desk.editor.question.thisMeasurement')} spot={quantity} />
          </div>
        )),
      )}
      <div class="row">
        {first &&
          parts.map(([part, , label]) => (
            <Action key={part} label={label} onClick={() => append(spot.at(part), first)} />
          ))}
      </div>
    </>
  );
}

function NumberForm({ spot }: { spot: Spot<Of<'number'>> }): JSX.Element {
  const mistakes = spot.at('mistakes');
  return (
    <>
      <div class="part stack" role="group" aria-label={t('desk.editor.question.theRightAnswer')}>
        <Calculation lead="desk.editor.question.rightIs" spot={spot.at('answer')} />
        <small>{t('desk.editor.question.workedOutEach')}</small>
      </div>
      <div class="row">
        <Words
          optional
          label={t('desk.editor.question.unitOptional')}
          example="mol/L"
          spot={spot.at('unit')}
        />
        <Amount
          label={t('desk.editor.common.allow')}
          unit="%"
          usual={2}
          spot={spot.at('tolerance_percent')}
        />
        <Amount
          label={t('desk.editor.question.muchIfMore')}
          usual={0}
          unit={spot.value.unit}
          temperature="change"
          spot={spot.at('tolerance')}
        />
      </div>
      <More title={t('desk.editor.question.repliesCommonMistakes')}>
        <Words long optional label={t('desk.editor.common.whenRight')} spot={spot.at('reply')} />
        {each(mistakes).map((mistake, i) => (
          <div
            key={i}
            class="part stack"
            role="group"
            aria-label={t('desk.editor.common.mistakeNumber', { number: i + 1 })}
          >
            <Calculation lead="desk.editor.question.ifAnswered" spot={mistake} />
            <div class="row">
              <Words long label={t('desk.editor.common.say')} spot={mistake.at('reply')} />
              <Remove of={t('desk.editor.common.mistakeNumberInline', { number: i + 1 })} spot={mistake} />
            </div>
          </div>
        ))}
        {each(mistakes).length < MOST_MISTAKES && (
          <Action
            label={t('desk.editor.common.addCommonMistake')}
            onClick={() => append(mistakes, { ...spot.value.answer, reply: '' })}
          />
        )}
        <Tick
          label={t('desk.editor.question.measureWhenLast')}
          help={t('desk.editor.question.thenTouchingBench')}
          spot={spot.at('fixed')}
        />
      </More>
    </>
  );
}

export function QuestionForm({ spot }: { spot: Spot<QuestionFile> }): JSX.Element {
  const question = spot.value;
  if (question.type === 'number') return <NumberForm spot={spot.holding(question)} />;
  if (question.type === 'choice') return <MarkedChoices spot={spot.holding(question).at('choices')} />;
  if (question.type === 'prediction') return <Predictions spot={spot.holding(question).at('choices')} />;
  return (
    <div class="part sentence">
      {rich('desk.editor.question.volumeIn', {
        vessel: (
          <Which
            label={t('desk.editor.common.vessel')}
            among="holders"
            spot={spot.holding(question).at('item')}
          />
        ),
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="mL"
            spot={spot.holding(question).at('tolerance_mL')}
          />
        ),
      })}
    </div>
  );
}
