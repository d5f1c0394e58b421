import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import type { Stage } from '../../../authoring/draft.ts';
import { blankPart, editedThrough, partPath, partView } from '../../../authoring/investigation.ts';
import { Action } from '../actions.tsx';
import { BenchStage } from '../bench/bench-stage.tsx';
import { append, type Change, EditingContext, Binding, useEditing } from '../binding.ts';
import { MethodStage } from './method-stage.tsx';
import { PlanStage } from './plan-stage.tsx';
import { ResultsStage } from './results-stage.tsx';
import { isWithin } from '../../../authoring/file.ts';

const MOST_PARTS = 5;

interface Props {
  stage: Stage;
  index: number;
  onIndex: (index: number) => void;
}

/** The stages that are about one part of an investigation. Their forms see that part's bench as the file's own. */
export function PartStages({ stage, index: wanted, onIndex }: Props): JSX.Element {
  const { file, root, faults, change } = useEditing();
  const parts = file.investigation?.parts ?? [];
  const list = root.at('investigation').at('parts');
  const index = Math.min(wanted, parts.length - 1);
  const view = partView(file, index);
  const changeView: Change = (edit, typing) =>
    change((old) => editedThrough(old, index, edit), typing && `${index} ${typing}`);
  const viewRoot = new Binding(view, [], changeView);
  const bench = [...partPath(index), 'bench'];
  const viewFaults = faults.map((fault) =>
    isWithin(fault.path, bench) ? { ...fault, path: fault.path.slice(3) } : fault,
  );
  const part = viewRoot.at('investigation').at('parts').at(index);
  const add = (): void => {
    append(list, blankPart(file));
    onIndex(parts.length);
  };
  return (
    <>
      {(parts.length > 1 || stage === 'Plan') && (
        <div
          class={stage === 'Bench' ? 'row' : 'row narrow'}
          role="group"
          aria-label={t('desk.editor.parts.parts')}
        >
          {parts.map(({ title }, i) => (
            <button key={i} type="button" class="chip" aria-pressed={i === index} onClick={() => onIndex(i)}>
              {t(title ? 'desk.editor.parts.titled' : 'desk.editor.parts.partNumber', {
                number: i + 1,
                title,
              })}
            </button>
          ))}
          {stage === 'Plan' && parts.length < MOST_PARTS && (
            <Action label={t('desk.editor.parts.addAPart')} onClick={add} />
          )}
          {stage === 'Plan' && parts.length > 1 && (
            <Action
              label={t('desk.editor.parts.removeThisPart')}
              icon={Trash2}
              onClick={() => list.at(index).remove()}
            />
          )}
        </div>
      )}
      <EditingContext.Provider
        key={index}
        value={{ file: view, root: viewRoot, faults: viewFaults, change: changeView }}
      >
        {stage === 'Plan' && <PlanStage part={part} />}
        {stage === 'Bench' && <BenchStage />}
        {stage === 'Method' && <MethodStage part={part} />}
        {stage === 'Results' && <ResultsStage part={part} />}
      </EditingContext.Provider>
    </>
  );
}
