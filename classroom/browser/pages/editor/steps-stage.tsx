import { ArrowDown, ArrowUp, ChevronDown, CircleAlert, Star } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../../../text/text.ts';
import { type StarFile, type StepFile, swapped } from '../../authoring/file.ts';
import { questionsFor } from '../../authoring/goals.ts';
import { inExample } from '../../authoring/samples.ts';
import { Action, More, Remove } from './actions.tsx';
import { FaultAt, useThings, Words } from './fields.tsx';
import { Tick, Ticks } from './ticks.tsx';
import { GoalsForm } from './goals/goals-form.tsx';
import { QuestionForm } from './question-form.tsx';
import { append, each, type Binding, useEditing } from './binding.ts';
import { Hints } from './lists.tsx';

const [MOST_STEPS, MOST_HINTS, MOST_STARS] = [50, 5, 2];

function StepForm({ binding }: { binding: Binding<StepFile> }): JSX.Element {
  const { question } = binding.value;
  const things = useThings('all');
  const form = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (binding.value.say || form.current?.querySelector('textarea')?.focus()), []);
  return (
    <div class="stack" ref={form}>
      <Words
        long
        label={question ? t('desk.editor.steps.question') : t('desk.editor.common.instruction')}
        binding={binding.at('say')}
      />
      {question ? (
        <QuestionForm binding={binding.at('question').holding(question)} />
      ) : (
        <>
          <h4>{t('desk.editor.steps.doneWhen')}</h4>
          <GoalsForm binding={binding.at('goals')} replies />
          <Tick
            label={t('desk.editor.common.waitImDone')}
            help={t('desk.editor.steps.otherwiseMovesSoon')}
            binding={binding.at('confirm')}
          />
        </>
      )}
      <FaultAt path={binding.path} />
      <FaultAt path={binding.at('question').path} />
      <Hints binding={binding.at('hints')} most={MOST_HINTS} />
      {things.length > 0 && (
        <More title={t('desk.editor.steps.pointThingsBench')}>
          <Ticks label={t('desk.editor.steps.highlight')} binding={binding.at('point')} options={things} />
        </More>
      )}
    </div>
  );
}

function StarForm({ binding, number }: { binding: Binding<StarFile>; number: number }): JSX.Element {
  return (
    <div class="stack divided" role="group" aria-label={t('desk.editor.common.starNumber', { number })}>
      <div class="row">
        <Words
          label={t('desk.editor.common.star', { number })}
          example={t('desk.editor.steps.keepBenchDry')}
          binding={binding.at('say')}
        />
        <Remove of={t('desk.editor.steps.starNumber', { number })} binding={binding} />
      </div>
      <Tick label={t('desk.editor.steps.everyQuestionRight')} binding={binding.at('firstTry')} />
      <GoalsForm binding={binding.at('goals')} />
      <FaultAt path={binding.path} />
    </div>
  );
}

/** `first` is the step that is open to begin with. */
export function StepsStage({ first }: { first?: number }): JSX.Element {
  const { root, file, faults } = useEditing();
  const [steps, stars] = [root.at('steps'), root.at('stars')];
  const [open, setOpen] = useState(first ?? (file.steps.length === 1 ? 0 : -1));
  const add = (step: StepFile): void => {
    append(steps, step);
    setOpen(file.steps.length);
  };
  const move = (from: number, to: number): void => {
    steps.set(swapped(file.steps, from, to));
    setOpen(to);
  };
  return (
    <div class="stack narrow">
      <ol class="stack">
        {each(steps).map((step, i) => (
          <li key={i} class="card stack step-form">
            <h3>
              <button type="button" aria-expanded={i === open} onClick={() => setOpen(i === open ? -1 : i)}>
                <span class="number-badge">{i + 1}</span>
                <span>
                  <small>{t(`desk.editor.stepKind.${step.value.question?.type ?? 'task'}`)}</small>
                  {i !== open && inExample(file, step.value.say)}
                </span>
                {faults.some(({ path }) => path[0] === 'steps' && path[1] === i) && (
                  <CircleAlert class="alert" role="img" aria-label={t('desk.editor.steps.needsAttention')} />
                )}
                <ChevronDown aria-hidden />
              </button>
            </h3>
            {i === open && (
              <>
                <StepForm binding={step} />
                <div class="row divided">
                  <Action
                    label={t('desk.editor.common.moveUp')}
                    icon={ArrowUp}
                    disabled={i === 0}
                    onClick={() => move(i, i - 1)}
                  />
                  <Action
                    label={t('desk.editor.steps.moveDown')}
                    icon={ArrowDown}
                    disabled={i === file.steps.length - 1}
                    onClick={() => move(i, i + 1)}
                  />
                  <Remove of={t('desk.editor.common.stepNumber', { number: i + 1 })} binding={step} />
                </div>
              </>
            )}
          </li>
        ))}
      </ol>
      {file.steps.length < MOST_STEPS && (
        <section class="card stack">
          <h3>{t('desk.editor.common.addAStep')}</h3>
          <div class="row">
            <Action
              main
              label={t('desk.editor.steps.taskBench')}
              onClick={() => add({ say: '', goals: [] })}
            />
            {questionsFor(file.bench).map(({ title, value }) => (
              <Action key={title} label={title} onClick={() => add({ say: '', question: value })} />
            ))}
          </div>
        </section>
      )}
      {useThings('vessels').length > 0 && (
        <section class="card stack">
          <h3>{t('desk.editor.common.slips')}</h3>
          <Tick
            label={t('desk.editor.steps.stopChildWho')}
            help={t('desk.editor.steps.toldWhatWent')}
            binding={root.at('strict')}
          />
        </section>
      )}
      <section class="card stack">
        <h3>{t('desk.editor.common.stars')}</h3>
        <p class="aside">{t('desk.editor.steps.finishingEarnsFirst')}</p>
        {each(stars).map((star, i) => (
          <StarForm key={i} binding={star} number={i + 2} />
        ))}
        {each(stars).length < MOST_STARS && (
          <Action
            label={t('desk.editor.steps.addAChallenge')}
            icon={Star}
            onClick={() =>
              append(
                stars,
                file.stars?.some(({ firstTry }) => firstTry)
                  ? { say: '' }
                  : { say: t('desk.editor.steps.answerRightFirst'), firstTry: true },
              )
            }
          />
        )}
      </section>
    </div>
  );
}
