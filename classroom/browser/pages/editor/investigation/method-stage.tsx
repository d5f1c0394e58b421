// The steps of each run: what is done, and what is read.
import { ArrowUp } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import { type ColumnFile, fixedAt, freeName, type PartFile } from '../../../authoring/investigation.ts';
import {
  actionsFor,
  columnsFilledBy,
  type MethodFile,
  type ReadFile,
  type SeriesFile,
  sourcesOn,
  type WorkFile,
} from '../../../authoring/method.ts';
import { swapped, withValue } from '../../../authoring/file.ts';
import { rich } from '../../rich.tsx';
import { Action, More, Remove } from '../actions.tsx';
import { Amount, Choice, FaultAt, type Options, Words } from '../fields.tsx';
import { GoalsForm } from '../goals/goals-form.tsx';
import { append, each, EditingContext, type Binding, useEditing } from '../binding.ts';
import { Tick } from '../ticks.tsx';
import { ActionSentence } from './action-sentence.tsx';
import { FaultsIn, NumberList, type PartProps, MOST_HINTS } from './fields.tsx';
import { Flaws, Slips } from './slips-form.tsx';
import { ChoiceList, Hints } from '../lists.tsx';

const TIMINGS = ['at_s', 'after_s', 'steady'] as const;
const moments = (): Options => [
  ['', t('desk.editor.method.atOnce')],
  ['steady', t('desk.editor.method.onceSteady')],
  ['after_s', t('desk.editor.method.afterWait')],
  ['at_s', t('desk.editor.method.whenStopwatchShows')],
];

const stepsOf = ({ method }: PartFile): MethodFile[] => method as unknown as MethodFile[];

/** A column goes when the last step that fills it does. */
function withColumnsInUse(part: PartFile): PartFile {
  const filled = columnsFilledBy(stepsOf(part));
  return {
    ...part,
    columns: part.columns.filter(({ id, formula }) => formula !== undefined || filled.includes(id)),
  };
}

/** The heading of the column that a step fills. */
function Heading({ part, id, label }: PartProps & { id: string; label: string }): JSX.Element | null {
  const column = each(part.at('columns')).find(({ value }) => value.id === id);
  return column ? (
    <div class="row">
      <Words label={label} binding={column.at('label')} />
      <Words optional label={t('desk.editor.common.unit')} binding={column.at('unit')} />
    </div>
  ) : null;
}

function WorkForm({ binding }: { binding: Binding<WorkFile> }): JSX.Element {
  const actions = binding.at('do');
  const offers = actionsFor(useEditing().file.bench);
  return (
    <>
      {each(actions).map((action, i) => (
        <div
          key={i}
          class="part heading"
          role="group"
          aria-label={t('desk.editor.method.actionNumber', { number: i + 1 })}
        >
          <div class="sentence">
            <ActionSentence binding={action} />
          </div>
          <Remove of={t('desk.editor.method.actionNumberInline', { number: i + 1 })} binding={action} />
        </div>
      ))}
      <div class="row" role="group" aria-label={t('desk.editor.method.addAnAction')}>
        {offers.map(([title, action]) => (
          <Action key={title} label={title} onClick={() => append(actions, action)} />
        ))}
      </div>
      <Tick label={t('desk.editor.method.afterFirstRun')} binding={binding.at('routine')} />
      <More title={t('desk.editor.method.goalsAndTiming')}>
        <p class="aside">{t('desk.editor.method.stepEndsWhen')}</p>
        <GoalsForm binding={binding.at('goals')} replies />
        <Tick
          label={t('desk.editor.common.waitImDone')}
          help={t('desk.editor.method.tickWhereChild')}
          binding={binding.at('confirm')}
        />
        <Tick label={t('desk.editor.method.startStopwatchStep')} binding={binding.at('clock')} />
        <Tick
          label={t('desk.editor.method.timePassesOnly')}
          help={t('desk.editor.method.slowHandsThen')}
          binding={binding.at('patient')}
        />
      </More>
    </>
  );
}

function ReadForm({ part, binding }: PartProps & { binding: Binding<ReadFile> }): JSX.Element {
  const step = binding.value;
  const sources = sourcesOn(useEditing().file.bench);
  const when = TIMINGS.find((key) => key in step);
  const choose = (picked: string): void => {
    const rest = Object.entries(step).filter(([key]) => !TIMINGS.some((own) => own === key));
    binding.set({
      ...(Object.fromEntries(rest) as ReadFile),
      ...(picked && { [picked]: picked === 'steady' || 10 }),
    });
  };
  return (
    <>
      <div class="part sentence">
        {rich(step.choices ? 'desk.editor.method.observe' : 'desk.editor.method.read', {
          instrument: typeof step.from === 'string' && (
            <Choice
              inline
              label={t('desk.editor.common.instrument')}
              binding={binding.at('from').holding(step.from)}
              options={sources.map(({ id, name }) => [id, name])}
            />
          ),
          when: (
            <Choice
              inline
              label={t('desk.editor.common.when')}
              binding={binding.at('steady').holding(when)}
              options={moments()}
              onPick={choose}
            />
          ),
          time: when && when !== 'steady' && (
            <Amount
              inline
              label={t('desk.editor.method.seconds')}
              unit="s"
              binding={binding.through((own) => ({ [when]: '', ...own })).at(when)}
            />
          ),
        })}
      </div>
      <Heading part={part} id={step.read} label={t('desk.editor.method.headingTable')} />
      {step.choices && (
        <>
          <p class="aside">{t('desk.editor.method.whatSeenFirst')}</p>
          <ChoiceList binding={binding.at('choices')}>
            {(choice) => <GoalsForm binding={choice.at('when')} />}
          </ChoiceList>
        </>
      )}
      <Tick label={t('desk.editor.method.startStopwatchStep')} binding={binding.at('clock')} />
    </>
  );
}

/** Its steps can use the row's value, and how far that is from the last. */
function SeriesForm({ part, binding }: PartProps & { binding: Binding<SeriesFile> }): JSX.Element {
  const editing = useEditing();
  const { file } = editing;
  const name = binding.value.for;
  const unknowns = { ...file.unknowns, [name]: fixedAt(0), [`${name}.step`]: fixedAt(0) };
  return (
    <>
      <Heading part={part} id={name} label={t('desk.editor.method.whatGoesUp')} />
      <NumberList
        label={t('desk.editor.method.itsValues')}
        help={t('desk.editor.method.stepsBelowDone', { blank: `{${name}}` })}
        binding={binding.at('in')}
      />
      <EditingContext.Provider value={{ ...editing, file: { ...file, unknowns } }}>
        <Steps part={part} list={binding.at('steps')} inSeries />
      </EditingContext.Provider>
    </>
  );
}

function StepForm({ part, binding }: PartProps & { binding: Binding<MethodFile> }): JSX.Element {
  const step = binding.value;
  if ('for' in step) return <SeriesForm part={part} binding={binding.holding(step)} />;
  const own = binding.holding(step);
  return (
    <>
      <Words long label={t('desk.editor.common.instruction')} binding={own.at('say')} />
      {'read' in step ? (
        <ReadForm part={part} binding={binding.holding(step)} />
      ) : (
        <WorkForm binding={binding.holding(step)} />
      )}
      <FaultsIn path={binding.path} but={['say']} />
      <More title={t('desk.editor.method.hintsFewerWords')}>
        <Words long optional label={t('desk.editor.method.instructionOpenLevel')} binding={own.at('brief')} />
        <Hints most={MOST_HINTS} binding={own.at('hints')} />
      </More>
    </>
  );
}

function Steps({
  part,
  list,
  inSeries,
}: PartProps & { list: Binding<MethodFile[]>; inSeries?: boolean }): JSX.Element {
  const { file } = useEditing();
  const steps = list.value;
  const add = (column: ColumnFile, stepFor: (id: string) => MethodFile): void => {
    const id = freeName(file, column.id);
    const { columns } = part.value;
    const at = columns.findLastIndex(({ formula }) => formula === undefined) + 1;
    const own = { ...part.value, columns: columns.toSpliced(at, 0, { ...column, id }) };
    part.set(withValue(own, list.path.slice(part.path.length), [...steps, stepFor(id)]));
  };
  const [source] = sourcesOn(file.bench);
  const nameOf = (index: number): string =>
    t(inSeries ? 'desk.editor.method.repeatedStepNumber' : 'desk.editor.common.stepNumberTitle', {
      number: index + 1,
    });
  const Title = inSeries ? 'h4' : 'h3';
  return (
    <>
      {each(list).map((step, i) => (
        <div key={i} class={inSeries ? 'stack divided' : 'card stack'} role="group" aria-label={nameOf(i)}>
          <div class="heading">
            <Title>{nameOf(i)}</Title>
            {i > 0 && (
              <Action
                label={t('desk.editor.common.moveUp')}
                spoken={t('desk.editor.method.moveUpStep', { number: i + 1 })}
                icon={ArrowUp}
                onClick={() => list.set(swapped(steps, i, i - 1))}
              />
            )}
            <Remove of={t('desk.editor.common.stepNumber', { number: i + 1 })} binding={step} />
          </div>
          <StepForm part={part} binding={step} />
        </div>
      ))}
      <div
        class={inSeries ? 'row divided' : 'card row'}
        role="group"
        aria-label={inSeries ? t('desk.editor.method.addRepeatedStep') : t('desk.editor.common.addAStep')}
      >
        <Action
          main={!inSeries}
          label={t('desk.editor.method.somethingToDo')}
          onClick={() => append(list, { say: '', do: [] })}
        />
        <Action
          label={t('desk.editor.method.aReading')}
          onClick={() => add(source.column, (read) => ({ say: '', read, from: source.id }))}
        />
        <Action
          label={t('desk.editor.method.anObservation')}
          onClick={() =>
            add({ id: 'seen', label: t('desk.editor.common.whatWasSeen') }, (read) => ({
              say: '',
              read,
              choices: [{ text: '' }, { text: '' }],
            }))
          }
        />
        {!inSeries && !steps.some((step) => 'for' in step) && (
          <Action
            label={t('desk.editor.method.seriesReadings')}
            onClick={() =>
              add({ id: 'time', label: t('desk.editor.column.time'), unit: 's' }, (id) => ({
                for: id,
                in: [],
                steps: [],
              }))
            }
          />
        )}
        <FaultAt path={list.path} />
      </div>
    </>
  );
}

export function MethodStage({ part: whole }: PartProps): JSX.Element {
  const part = whole.through(withColumnsInUse);
  return (
    <div class="stack narrow">
      <p class="aside">{t('desk.editor.method.theseStepsDone')}</p>
      <Steps part={part} list={part.at('method').holding(stepsOf(part.value))} />
      <Slips part={part} />
      <Flaws part={part} />
    </div>
  );
}
