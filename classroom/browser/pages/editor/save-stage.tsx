import { Copy, Play, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../text/text.ts';
import { NoAnswer, Refused } from '../client.ts';
import { Action } from './actions.tsx';
import { ProofReport, type ReportProps } from './proof/proof-report.tsx';
import { useEditing } from './binding.ts';

/** What to do if another version has been saved meanwhile: refuse, replace it, or keep both. */
export type OnConflict = 'if-unchanged' | 'over' | 'beside';

export function SaveStage({
  save,
  ...props
}: ReportProps & { save: (way: OnConflict) => Promise<void> }): JSX.Element {
  const { file, faults } = useEditing();
  const [state, setState] = useState<'ready' | 'saving' | Error>('ready');
  const outcome = faults.length === 0 ? props.proving.proof?.outcome : undefined;
  const size = file.investigation
    ? t('desk.editor.save.countParts', { count: file.investigation.parts.length })
    : t('desk.editor.save.countSteps', { count: file.steps.length });
  const clash = state instanceof Refused ? { 404: 'deleted', 409: 'changed' }[state.status] : undefined;
  const send = (way: OnConflict): void => {
    setState('saving');
    save(way).then(
      () => setState('ready'),
      (error: unknown) => setState(error instanceof Error ? error : new Error(String(error))),
    );
  };
  return (
    <section class="card stack narrow">
      <div>
        <h3>{file.title.trim() || t('desk.editor.save.untitled')}</h3>
        <p class="aside">
          {file.summary} {size}
        </p>
      </div>
      <ProofReport {...props} />
      <div class="row">
        <Action
          main
          label={t('desk.editor.save.saveTheExperiment')}
          icon={Save}
          disabled={state === 'saving' || (outcome !== 'proved' && outcome !== 'nothing-to-solve')}
          onClick={() => send('if-unchanged')}
        />
        {(outcome === 'unplayed' || outcome === 'stuck' || outcome === 'too-long') && (
          <Action label={t('desk.editor.save.goPlay')} icon={Play} onClick={() => props.goTo(['solution'])} />
        )}
      </div>
      {state instanceof Error && (
        <p class="fault" role="alert">
          {state instanceof NoAnswer
            ? t('desk.editor.save.unanswered', { cause: state.message })
            : t('desk.editor.save.refused', {
                cause: clash === 'deleted' ? t('desk.editor.save.experimentBeenDeleted') : state.message,
              })}
        </p>
      )}
      {clash && (
        <div class="row">
          <Action
            label={t('desk.editor.save.saveSeparateExperiment')}
            icon={Copy}
            onClick={() => send('beside')}
          />
          {clash === 'changed' && (
            <Action
              label={t('desk.editor.save.replaceOtherVersion')}
              icon={Save}
              onClick={() => send('over')}
            />
          )}
        </div>
      )}
      <p class="aside">{t('desk.editor.save.childWhoPart')}</p>
    </section>
  );
}
