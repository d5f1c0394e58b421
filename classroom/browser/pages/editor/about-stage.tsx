import type { JSX } from 'preact';
import { t } from '../../../../text/text.ts';
import { Action, Remove } from './actions.tsx';
import { Choice, type Options, Words } from './fields.tsx';
import { InvestigationForm } from './investigation/about-form.tsx';
import { PracticalsForm } from './practicals-form.tsx';
import { append, each, useEditing } from './binding.ts';
import { UnknownsForm } from './unknowns-form.tsx';

const topics = (): Options => [
  ['chemistry', t('desk.editor.about.chemistry')],
  ['pouring', t('desk.editor.about.pouringAndMeasuring')],
  ['touch', t('desk.editor.about.byFeelSpring')],
  ['matter', t('desk.editor.about.moleculesAndMaterials')],
];
function ageBand(pair: string): Options[number] {
  const [youngest, oldest] = pair.split(',');
  return [pair, t('desk.editor.about.ageBand', { youngest, oldest })];
}
const AGES = ['5,8', '8,11', '11,14', '14,16', '16,18'];
const MOST_POINTS = 6;

export function AboutStage(): JSX.Element {
  const { root, file } = useEditing();
  const [ages, curriculum] = [root.at('ages'), root.at('curriculum')];
  const pair = file.ages?.join();
  const bands = pair && !AGES.includes(pair) ? [pair, ...AGES] : AGES;
  const setAges = (chosen: string): void => {
    const [youngest, oldest] = chosen.split(',').map(Number);
    ages.set(chosen ? [youngest, oldest] : undefined);
  };
  return (
    <div class="stack narrow">
      <section class="card stack">
        <Words
          label={t('desk.editor.about.title')}
          binding={root.at('title')}
          example={t('desk.editor.about.acidOrAlkali')}
        />
        <Words
          long
          label={t('desk.editor.about.inOneSentence')}
          binding={root.at('summary')}
          example={t('desk.editor.about.useIndicatorTest')}
          help={t('desk.editor.about.childrenSeeMap')}
        />
        <InvestigationForm />
        <div class="row">
          <Choice label={t('desk.editor.about.topic')} binding={root.at('topic')} options={topics()} />
          <Choice
            label={t('desk.editor.about.ages')}
            binding={ages.holding(pair)}
            options={[['', t('desk.editor.about.anyAge')], ...bands.map(ageBand)]}
            onPick={setAges}
          />
        </div>
        <Words
          label={t('desk.editor.about.whatLearnedOptional')}
          long
          optional
          binding={root.at('learned')}
          help={t('desk.editor.about.shownWhenFinish')}
        />
        <PracticalsForm />
        {each(curriculum).map((point, i) => (
          <div class="row" key={i}>
            <Words label={t('desk.editor.about.curriculumPointNumber', { number: i + 1 })} binding={point} />
            <Remove
              of={t('desk.editor.about.curriculumPointNumberInline', { number: i + 1 })}
              binding={point}
            />
          </div>
        ))}
        {each(curriculum).length < MOST_POINTS && (
          <Action label={t('desk.editor.about.addCurriculumPoint')} onClick={() => append(curriculum, '')} />
        )}
      </section>
      {file.investigation && <UnknownsForm />}
    </div>
  );
}
