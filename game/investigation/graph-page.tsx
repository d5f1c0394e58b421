import { ArrowRight, Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Shape } from '../../levels/investigation/terms.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { RadioGroup } from '../../ui/forms/radio-group.tsx';
import { type DrawingProps, Plotting, Ruling, Touching } from './drawing.tsx';
import type { PageProps } from './page-props.ts';
import { ResultsGraph } from './results-graph.tsx';
import { ResultsTable } from './results-table.tsx';
import { headingInWords } from './wording.ts';
import { Spoken } from '../access/spoken.tsx';

/** The shapes that a learner is offered, each with a sketch. */
const SKETCHES = { line: 'M4 26L36 4', curve: 'M4 26Q10 5 36 4', 'two-lines': 'M4 26L20 5L36 14' };
const isSketched = (shape: Shape): shape is keyof typeof SKETCHES => shape in SKETCHES;

function Axes({ task, send, reply }: PageProps<'graph'>): JSX.Element {
  const [axes, setAxes] = useState<{ x?: string; y?: string }>({});
  const { x, y } = axes;
  return (
    <div class="task">
      {(['x', 'y'] as const).map((axis) => (
        <RadioGroup
          key={axis}
          class="pills listed"
          legend={t(`workbook.graph.${axis}`)}
          options={task.columns.map((column) => [column.id, headingInWords(column)])}
          value={axes[axis]}
          onChange={(id) => setAxes({ ...axes, [axis]: id })}
        />
      ))}
      {reply}
      <Button
        variant="primary"
        icon={Check}
        label={t('workbook.graph.drawAxes')}
        unavailable={!x || !y}
        onClick={() => x && y && send({ type: 'axes', x, y })}
      />
    </div>
  );
}

function Shapes({ task, graph, send, reply }: DrawingProps): JSX.Element {
  return (
    <>
      <Spoken class="ask" text={t('workbook.graph.shape')} />
      <ResultsGraph graph={graph} />
      <div class="drawing-tools">
        <div class="answers" role="group">
          {task.shapes.filter(isSketched).map((shape) => (
            <button key={shape} type="button" onClick={() => send({ type: 'shape', shape })}>
              <svg class="sketch" viewBox="0 0 40 30" aria-hidden>
                <path d={SKETCHES[shape]} />
              </svg>
              {t(`workbook.graph.shapes.${shape}`)}
            </button>
          ))}
        </div>
        {reply}
      </div>
    </>
  );
}

function Finished({ graph, send, reply }: DrawingProps): JSX.Element {
  return (
    <>
      <Spoken class="ask" text={t('workbook.graph.done')} />
      <ResultsGraph graph={graph} />
      <div class="drawing-tools">
        <Button
          variant="primary"
          icon={ArrowRight}
          label={t('workbook.next')}
          onClick={() => send({ type: 'check' })}
        />
        {reply}
      </div>
    </>
  );
}

const PHASES = { plot: Plotting, shape: Shapes, line: Ruling, tangent: Touching, done: Finished };

export function GraphPage(props: PageProps<'graph'>): JSX.Element {
  const { phase, graph, line } = props.task;
  const table = (
    <div class="findings">
      <ResultsTable table={props.view.table} />
    </div>
  );
  if (phase === 'axes' || !graph)
    return (
      <>
        <Axes {...props} />
        {table}
      </>
    );
  const Phase = PHASES[phase];
  return (
    <>
      <div class="task on-paper">
        <Phase key={line} {...props} graph={graph} />
      </div>
      {table}
    </>
  );
}
