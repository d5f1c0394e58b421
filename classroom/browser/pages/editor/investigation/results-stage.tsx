import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import { freeName } from '../../../authoring/investigation.ts';
import { Action, Remove } from '../actions.tsx';
import { Amount, Choice, FaultAt, Words } from '../fields.tsx';
import { append, each, useEditing } from '../binding.ts';
import { Ticks } from '../ticks.tsx';
import { Card, type PartProps, ShortName } from './fields.tsx';
import { skillNames, TaskList } from './task-forms.tsx';

const MOST_COLUMNS = 8;

function Columns({ part }: PartProps): JSX.Element {
  const { file } = useEditing();
  const columns = part.at('columns');
  return (
    <Card title={t('desk.editor.results.theTable')} help={t('desk.editor.results.eachReadingMethod')}>
      {each(columns).map((column, i) => (
        <div
          key={i}
          class="part stack"
          role="group"
          aria-label={t('desk.editor.results.columnNumber', { number: i + 1 })}
        >
          <div class="row">
            <Words label={t('desk.editor.results.heading')} binding={column.at('label')} />
            <Words optional label={t('desk.editor.common.unit')} binding={column.at('unit')} />
            <ShortName part={part} name={column.value.id} />
            {column.value.formula !== undefined && (
              <Remove of={t('desk.editor.results.columnNumberInline', { number: i + 1 })} binding={column} />
            )}
          </div>
          {column.value.formula !== undefined && (
            <div class="row">
              <Words
                formula
                label={t('desk.editor.common.workedOutAs')}
                example="after - before"
                help={t('desk.editor.results.useShortNames')}
                binding={column.at('formula')}
              />
              <Amount
                plain
                label={t('desk.editor.results.decimalPlaces')}
                usual={t('desk.editor.common.any')}
                binding={column.at('decimals')}
              />
              <Words long optional label={t('desk.editor.results.howWorkOut')} binding={column.at('reply')} />
            </div>
          )}
        </div>
      ))}
      <FaultAt path={columns.path} />
      {columns.value.length < MOST_COLUMNS && (
        <Action
          label={t('desk.editor.results.addWorkedOut')}
          onClick={() => append(columns, { id: freeName(file, 'result'), label: '', formula: '' })}
        />
      )}
      <Choice
        label={t('desk.editor.results.resultWhichMeans')}
        binding={part.at('result')}
        options={[
          ['', t('desk.editor.results.theLastColumn')],
          ...columns.value.map(({ id, label }) => [id, label || id] as const),
        ]}
      />
    </Card>
  );
}

export function ResultsStage({ part }: PartProps): JSX.Element {
  const stars = useEditing().root.at('stars');
  return (
    <div class="stack narrow">
      <Columns part={part} />
      <TaskList part={part} when="after" />
      {each(stars).length > 0 && (
        <Card title={t('desk.editor.common.stars')} help={t('desk.editor.results.finishingAllParts')}>
          {each(stars).map((star, i) => (
            <div
              key={i}
              class="stack divided"
              role="group"
              aria-label={t('desk.editor.common.starNumber', { number: i + 2 })}
            >
              <Words label={t('desk.editor.common.star', { number: i + 2 })} binding={star.at('say')} />
              <Ticks
                label={t('desk.editor.results.skills')}
                binding={star.at('skills').holding<string[] | undefined>(star.value.skills)}
                options={skillNames()}
              />
            </div>
          ))}
        </Card>
      )}
    </div>
  );
}
