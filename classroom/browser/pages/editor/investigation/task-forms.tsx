// What is asked on paper, before the runs and after them.
import { ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shape, Skill } from '../../../../../levels/investigation/terms.ts';
import workbook from '../../../../../text/en/workbook.json';
import '../../../../../text/workbook-words.ts';
import { TextField } from '../../../../../ui/forms/text-field.tsx';
import { freeName, type TaskFile, takenNames } from '../../../authoring/investigation.ts';
import { Action, More, Remove } from '../actions.tsx';
import { Amount, Choice, type Options, Words } from '../fields.tsx';
import { append, each, type Binding, useEditing } from '../binding.ts';
import { Tick } from '../ticks.tsx';
import { Card, type PartProps, ShortName, MOST_HINTS } from './fields.tsx';
import { keysOf } from '../keys.ts';
import { desk } from '../../../../../text/desk-words.ts';
import { t } from '../../../../../text/text.ts';
import { ChoiceList, Hints } from '../lists.tsx';
import { swapped } from '../../../authoring/file.ts';

type Of<Type extends TaskFile['type']> = PartProps & { binding: Binding<Extract<TaskFile, { type: Type }>> };

export const skillNames = (): Options =>
  keysOf(workbook.writeUp.skill satisfies Record<Skill, string>).map((skill) => [
    skill,
    t(`writeUp.skill.${skill}`),
  ]);

const WHEN = {
  before: { types: ['predict', 'choice', 'calculate', 'write'], most: 4 },
  after: { types: ['graph', 'calculate', 'choice', 'write'], most: 12 },
} as const;

/** A choice is simply right or wrong, unless a sum on the child's own results decides that. */
function Truth({
  label,
  condition,
  binding,
}: {
  label: string;
  condition: string;
  binding: Binding<boolean | string | undefined>;
}): JSX.Element {
  const { value } = binding;
  return (
    <>
      {typeof value !== 'string' && <Tick label={label} binding={binding} />}
      <More title={t('desk.editor.task.decideByResults')}>
        <Words
          optional
          formula
          label={condition}
          example="gradient(graph) > 0"
          binding={binding.holding(typeof value === 'string' ? value : undefined)}
        />
      </More>
    </>
  );
}

function GraphForm({ part, binding }: Of<'graph'>): JSX.Element {
  const { variables = [], columns, change } = part.value;
  const axes: Options = [...variables.filter(({ id }) => id === change), ...columns].map(({ id, label }) => [
    id,
    label || id,
  ]);
  return (
    <div class="row">
      <Choice
        label={t('desk.editor.task.alongTheBottom')}
        binding={binding.at('x')}
        options={[['', t('desk.editor.task.whatIsChanged')], ...axes]}
      />
      <Choice
        label={t('desk.editor.task.upTheSide')}
        binding={binding.at('y')}
        options={[['', t('desk.editor.task.theResult')], ...axes]}
      />
      <Choice
        label={t('desk.editor.task.throughThePoints')}
        binding={binding.at('fit')}
        options={keysOf(desk.editor.fit satisfies Record<Shape, string>).map((fit) => [
          fit,
          t(`desk.editor.fit.${fit}`),
        ])}
        onPick={(fit) => binding.set({ ...binding.value, fit: fit as Shape, tangent: undefined })}
      />
      {binding.value.fit === 'curve' && (
        <Amount
          plain
          label={t('desk.editor.task.aTangentAt')}
          usual={t('desk.editor.common.none')}
          binding={binding.at('tangent')}
        />
      )}
      <ShortName part={part} name={binding.value.id} />
    </div>
  );
}

const unitsIn = (text: string): string[] => text.split(/[,،、，]/).flatMap((unit) => unit.trim() || []);

function WrongUnits({ binding }: { binding: Binding<string[] | undefined> }): JSX.Element {
  // What was typed is shown only while it agrees with the file, which an undo or a move may change.
  const [typed, setTyped] = useState('');
  const stored = binding.value?.join(', ') ?? '';
  return (
    <TextField
      label={t('desk.editor.task.wrongUnitsChoose')}
      value={unitsIn(typed).join(', ') === stored ? typed : stored}
      onInput={(text) => {
        setTyped(text);
        binding.set(unitsIn(text), true);
      }}
    />
  );
}

function CalculationForm({ part, binding }: Of<'calculate'>): JSX.Element {
  const { file } = useEditing();
  const [mistakes, also] = [binding.at('mistakes'), binding.at('also')];
  const names = [...new Set(takenNames(file))].filter((name) => name !== binding.value.id);
  return (
    <>
      <div class="row">
        <Words
          label={t('desk.editor.common.whatItIs')}
          example={t('desk.editor.task.gradientLine')}
          binding={binding.at('label')}
        />
        <Words optional label={t('desk.editor.common.unit')} binding={binding.at('unit')} />
        <ShortName part={part} name={binding.value.id} />
      </div>
      <Words
        formula
        label={t('desk.editor.task.rightAnswer')}
        example="gradient(graph)"
        binding={binding.at('formula')}
        help={t('desk.editor.task.workedOutFrom', { list: names.join(', ') })}
      />
      <div class="row">
        <Amount
          plain
          label={t('desk.editor.task.significantFigures')}
          usual={t('desk.editor.common.any')}
          binding={binding.at('figures')}
        />
        <Amount
          plain
          label={t('desk.editor.common.allow')}
          unit="%"
          usual={2}
          binding={binding.at('tolerance_percent')}
        />
        <Choice
          label={t('desk.editor.task.skill')}
          usual="calculate"
          binding={binding.at('skill')}
          options={skillNames()}
        />
      </div>
      <More title={t('desk.editor.task.unitsOtherMethods')}>
        <WrongUnits binding={binding.at('otherUnits')} />
        {each(also).map((formula, i) => (
          <div key={i} class="row">
            <Words formula label={t('desk.editor.task.alsoAccept')} binding={formula} />
            <Remove of={t('desk.editor.task.methodNumber', { number: i + 1 })} binding={formula} />
          </div>
        ))}
        <Action label={t('desk.editor.task.acceptAnotherMethod')} onClick={() => append(also, '')} />
        {each(mistakes).map((mistake, i) => (
          <div
            key={i}
            class="part row"
            role="group"
            aria-label={t('desk.editor.common.mistakeNumber', { number: i + 1 })}
          >
            <Words formula label={t('desk.editor.task.ifWorkOut')} binding={mistake.at('formula')} />
            <Words long label={t('desk.editor.common.say')} binding={mistake.at('reply')} />
            <Remove of={t('desk.editor.common.mistakeNumberInline', { number: i + 1 })} binding={mistake} />
          </div>
        ))}
        <Action
          label={t('desk.editor.common.addCommonMistake')}
          onClick={() => append(mistakes, { formula: '', reply: '' })}
        />
        <Words long optional label={t('desk.editor.common.whenRight')} binding={binding.at('reply')} />
      </More>
    </>
  );
}

function TaskForm({ part, binding }: PartProps & { binding: Binding<TaskFile> }): JSX.Element {
  const task = binding.value;
  switch (task.type) {
    case 'graph':
      return <GraphForm part={part} binding={binding.holding(task)} />;
    case 'calculate':
      return <CalculationForm part={part} binding={binding.holding(task)} />;
    case 'write':
      return (
        <Words
          label={t('desk.editor.task.headingWriteUp')}
          help={t('desk.editor.task.whatWriteComes')}
          binding={binding.holding(task).at('label')}
        />
      );
    case 'predict':
      return (
        <ChoiceList binding={binding.holding(task).at('choices')}>
          {(choice) => (
            <Truth
              label={t('desk.editor.task.happens')}
              condition={t('desk.editor.task.happensIf')}
              binding={choice.at('happens')}
            />
          )}
        </ChoiceList>
      );
    case 'choice':
      return (
        <>
          <ChoiceList binding={binding.holding(task).at('choices')}>
            {(choice) => (
              <>
                <Words
                  long
                  optional
                  label={t('desk.editor.common.replyOptional')}
                  binding={choice.at('reply')}
                />
                <Truth
                  label={t('desk.editor.common.right')}
                  condition={t('desk.editor.task.rightIf')}
                  binding={choice.at('correct')}
                />
              </>
            )}
          </ChoiceList>
          <Choice
            label={t('desk.editor.task.skill')}
            usual="conclude"
            binding={binding.holding(task).at('skill')}
            options={skillNames()}
          />
        </>
      );
  }
}

export function TaskList({ part, when }: PartProps & { when: keyof typeof WHEN }): JSX.Element {
  const { file } = useEditing();
  const { types, most } = WHEN[when];
  const tasks: TaskFile[] = part.value[when] ?? [];
  const list = part.at(when).holding<TaskFile[] | undefined>(tasks);
  const blanks: Record<TaskFile['type'], TaskFile> = {
    predict: { type: 'predict', say: '', choices: [{ text: '', happens: true }, { text: '' }] },
    choice: { type: 'choice', say: '', choices: [{ text: '', correct: true }, { text: '' }] },
    graph: { type: 'graph', id: freeName(file, 'graph'), say: '', fit: 'line' },
    calculate: { type: 'calculate', id: freeName(file, 'answer'), say: '', label: '', formula: '' },
    write: { type: 'write', say: '', label: '' },
  };
  // The conclusion stays last.
  const add = (task: TaskFile): void =>
    list.set(
      tasks.toSpliced(
        task.type === 'write' ? tasks.length : tasks.findLastIndex(({ type }) => type !== 'write') + 1,
        0,
        task,
      ),
    );
  return (
    <Card
      title={when === 'before' ? t('desk.editor.task.beforeTheyPlan') : t('desk.editor.task.afterTheRuns')}
    >
      {each(list).map((binding, i) => (
        <div
          key={`${i} of ${tasks.length} ${binding.value.type}`}
          class="stack divided"
          role="group"
          aria-label={`${i + 1}. ${t(`desk.editor.taskKind.${binding.value.type}`)}`}
        >
          <div class="heading">
            <h4>
              {i + 1}. {t(`desk.editor.taskKind.${binding.value.type}`)}
            </h4>
            {i > 0 && (
              <Action
                label={t('desk.editor.common.moveUp')}
                spoken={t('desk.editor.task.moveUpQuestion', { number: i + 1 })}
                icon={ArrowUp}
                onClick={() => list.set(swapped(tasks, i, i - 1))}
              />
            )}
            <Remove of={t('desk.editor.task.questionNumber', { number: i + 1 })} binding={binding} />
          </div>
          <Words long label={t('desk.editor.task.ask')} binding={binding.at('say')} />
          <TaskForm part={part} binding={binding} />
          {binding.value.type !== 'predict' && (
            <Hints most={MOST_HINTS} binding={binding.holding(binding.value).at('hints')} />
          )}
        </div>
      ))}
      {tasks.length < most && (
        <div class="row divided">
          {types.map((type) => (
            <Action key={type} label={t(`desk.editor.taskKind.${type}`)} onClick={() => add(blanks[type])} />
          ))}
        </div>
      )}
    </Card>
  );
}
