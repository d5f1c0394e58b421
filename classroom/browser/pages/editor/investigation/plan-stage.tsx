// What a child chooses among when they plan: variables, what to measure, and how to stay safe.
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CheckboxGroup } from '../../../../../ui/forms/checkbox-group.tsx';
import { Checkbox } from '../../../../../ui/forms/checkbox.tsx';
import { SelectField } from '../../../../../ui/forms/select-field.tsx';
import { figure, t, words } from '../../../../../text/text.ts';
import { freeName, type PartFile, type VariableFile } from '../../../authoring/investigation.ts';
import { Action, More, Remove } from '../actions.tsx';
import { Amount, Choice, FaultAt, Words } from '../fields.tsx';
import { ReagentShelf } from '../reagent-shelf.tsx';
import { append, each, type Binding, useEditing } from '../binding.ts';
import { Tick } from '../ticks.tsx';
import { Card, NumberList, type PartProps, ShortName } from './fields.tsx';
import { TaskList } from './task-forms.tsx';
import { ChoiceList } from '../lists.tsx';
import { ReagentChips } from '../reagent-chips.tsx';

const [MOST_VARIABLES, MOST_RISKS] = [6, 4];
const TWO_CHOICES = [{ text: '', correct: true }, { text: '' }];

type Values = VariableFile['values'];
type Category = Extract<Values[number], object>;

const cellsOf = (values: Values = []): (number | string)[] =>
  values.map((value) => (typeof value === 'object' ? value.text : value));

const cellInWords = (cell: number | string): string =>
  typeof cell === 'number' ? figure(cell) : words(cell);

/** Takes out of a part whatever names a value that has gone. */
function tidied(part: PartFile): PartFile {
  const variables = part.variables?.map(({ usual, ...variable }) =>
    usual !== undefined && cellsOf(variable.values).includes(usual) ? { ...variable, usual } : variable,
  );
  const changed = variables?.find(({ id }) => id === part.change);
  const { change, use = [], ...rest } = part;
  const used = use.filter((value) => cellsOf(changed?.values).includes(value));
  return { ...rest, variables, ...(changed && { change }), ...(used.length > 0 && { use: used }) };
}

function Reagents({ binding }: { binding: Binding<Category[]> }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  return (
    <div class="row">
      <ReagentChips binding={binding} nameOf={({ text }: Category) => words(text)} />
      <Action label={t('desk.editor.common.addAReagent')} onClick={() => setChoosing(true)} />
      <FaultAt path={binding.path} />
      {choosing && (
        <ReagentShelf
          onClose={() => setChoosing(false)}
          onPick={(reagent) =>
            typeof reagent !== 'string' && append(binding, { text: reagent.name, id: reagent.id })
          }
        />
      )}
    </div>
  );
}

function VariableForm({
  part,
  binding,
  number,
}: PartProps & { binding: Binding<VariableFile>; number: number }): JSX.Element {
  const { id, values, usual, unit } = binding.value;
  const named = values.some((value) => typeof value === 'object');
  const cells = cellsOf(values);
  return (
    <div class="part stack" role="group" aria-label={t('desk.editor.plan.variableNumber', { number })}>
      <div class="row">
        <Words
          label={t('desk.editor.common.whatItIs')}
          example={t('desk.editor.plan.volumeHotWater')}
          binding={binding.at('label')}
        />
        {!named && (
          <Words optional label={t('desk.editor.common.unit')} example="mL" binding={binding.at('unit')} />
        )}
        <ShortName part={part} name={id} />
        <Remove of={t('desk.editor.plan.variableNumberInline', { number })} binding={binding} />
      </div>
      {!named && (
        <NumberList
          label={t('desk.editor.plan.valuesChooseFrom')}
          unit={unit}
          binding={binding.at('values').holding(cells)}
        />
      )}
      {(named || values.length === 0) && (
        <Reagents
          binding={binding.at('values').holding(values.filter((value) => typeof value === 'object'))}
        />
      )}
      <small>
        {named ? t('desk.editor.plan.putVesselUnder') : t('desk.editor.plan.underBenchMethod')}{' '}
        {t('desk.editor.common.showAnyText', { blank: `{${id}}` })}
      </small>
      {id !== part.value.change && cells.length > 0 && (
        <div class="row">
          <SelectField
            label={t('desk.editor.plan.fairTestKeeps')}
            options={cells.map((cell) => [cell, cellInWords(cell)])}
            value={usual ?? cells[0]}
            onChange={(cell) => binding.at('usual').set(cell)}
          />
          <Words long optional label={t('desk.editor.plan.whyMustKept')} binding={binding.at('reply')} />
        </div>
      )}
    </div>
  );
}

function GoodPlan({ part }: PartProps): JSX.Element {
  const { variables = [], change, use, agree } = part.value;
  const all = cellsOf(variables.find(({ id }) => id === change)?.values);
  const used = use ?? all;
  return (
    <Card title={t('desk.editor.plan.aGoodPlan')} help={t('desk.editor.plan.guidedChildStarts')}>
      <div class="row">
        <Choice
          label={t('desk.editor.plan.itChanges')}
          binding={part.at('change')}
          options={[
            ['', t('desk.editor.plan.nothingSameRun')],
            ...variables.map(({ id, label }) => [id, label || id] as const),
          ]}
        />
        <Amount plain label={t('desk.editor.plan.runsEachValue')} usual={1} binding={part.at('repeats')} />
      </div>
      {all.length > 0 && (
        <CheckboxGroup legend={t('desk.editor.plan.itUses')}>
          {all.map((cell) => (
            <Checkbox
              key={cell}
              label={cellInWords(cell)}
              checked={used.includes(cell)}
              onChange={(on) =>
                part.at('use').set(all.filter((each) => (each === cell ? on : used.includes(each))))
              }
            />
          ))}
          <FaultAt path={part.at('use').path} />
        </CheckboxGroup>
      )}
      <Checkbox
        label={t('desk.editor.plan.repeatUntilResults')}
        checked={agree !== undefined}
        onChange={(on) => part.at('agree').set(on ? { within: 0.1 } : undefined)}
      />
      {agree && (
        <div class="row">
          <Amount
            plain
            label={t('desk.editor.plan.howManyMust')}
            usual={2}
            binding={part.at('agree').at('count')}
          />
          <Amount plain label={t('desk.editor.plan.toWithin')} binding={part.at('agree').at('within')} />
        </div>
      )}
    </Card>
  );
}

function MarkedChoices({ binding }: { binding: Binding<PartFile['measures']> }): JSX.Element {
  return (
    <ChoiceList binding={binding}>
      {(choice) => (
        <>
          <Words long optional label={t('desk.editor.common.replyOptional')} binding={choice.at('reply')} />
          <Tick label={t('desk.editor.common.right')} binding={choice.at('correct')} />
        </>
      )}
    </ChoiceList>
  );
}

function WorkedOutValues({ part }: PartProps): JSX.Element {
  const { file } = useEditing();
  const lets = part.at('let');
  return (
    <More title={t('desk.editor.plan.valuesWorkedOut')}>
      <p class="aside">{t('desk.editor.plan.exampleWaterMakes')}</p>
      {Object.keys(lets.value ?? {}).map((name, i) => (
        <div key={i} class="row" role="group" aria-label={t('desk.editor.plan.valueName', { name })}>
          <ShortName part={part} name={name} />
          <Words
            formula
            label={t('desk.editor.common.workedOutAs')}
            example="50 - amount"
            binding={lets.at(name)}
          />
          <Remove of={name} binding={lets.at(name)} />
        </div>
      ))}
      <Action
        label={t('desk.editor.plan.addWorkedOut')}
        onClick={() => lets.at(freeName(file, 'value')).set('')}
      />
    </More>
  );
}

export function PlanStage({ part: whole }: PartProps): JSX.Element {
  const { file } = useEditing();
  const part = whole.through(tidied);
  const [variables, measures, risks] = [part.at('variables'), part.at('measures'), part.at('risks')];
  return (
    <div class="stack narrow">
      <Card title={t('desk.editor.plan.thisPart')}>
        <Words
          label={t('desk.editor.plan.itsTitle')}
          example={t('desk.editor.plan.hotAndCold')}
          binding={part.at('title')}
        />
        <Words
          long
          label={t('desk.editor.plan.whatToPlan')}
          example={t('desk.editor.plan.planFairTest')}
          binding={part.at('say')}
        />
      </Card>
      <Card title={t('desk.editor.plan.variables')} help={t('desk.editor.plan.childChoosesOne')}>
        {each(variables).map((variable, i) => (
          <VariableForm key={i} part={part} binding={variable} number={i + 1} />
        ))}
        {each(variables).length < MOST_VARIABLES && (
          <Action
            label={t('desk.editor.plan.addAVariable')}
            onClick={() => append(variables, { id: freeName(file, 'other'), label: '', values: [] })}
          />
        )}
        <WorkedOutValues part={part} />
      </Card>
      <GoodPlan part={part} />
      <Card title={t('desk.editor.plan.whatYouMeasure')}>
        {measures.value ? (
          <>
            <MarkedChoices binding={measures} />
            <Action label={t('desk.editor.plan.doNotAsk')} icon={Trash2} onClick={() => measures.remove()} />
          </>
        ) : (
          <Action label={t('desk.editor.plan.askThis')} onClick={() => measures.set(TWO_CHOICES)} />
        )}
      </Card>
      <Card title={t('desk.editor.plan.risks')} help={t('desk.editor.plan.eachHazardChild')}>
        {each(risks).map((risk, i) => (
          <div
            key={i}
            class="stack divided"
            role="group"
            aria-label={t('desk.editor.plan.riskNumber', { number: i + 1 })}
          >
            <div class="row">
              <Words
                long
                label={t('desk.editor.plan.theHazard')}
                example={t('desk.editor.plan.hotWaterCan')}
                binding={risk.at('text')}
              />
              <Remove of={t('desk.editor.plan.riskNumberInline', { number: i + 1 })} binding={risk} />
            </div>
            <MarkedChoices binding={risk.at('choices')} />
          </div>
        ))}
        {each(risks).length < MOST_RISKS && (
          <Action
            label={t('desk.editor.plan.addARisk')}
            onClick={() => append(risks, { text: '', choices: TWO_CHOICES })}
          />
        )}
      </Card>
      <TaskList part={part} when="before" />
    </div>
  );
}
