import { Play, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from './actions.tsx';
import { ProofReport, type ReportProps } from './proof-report.tsx';
import { useEditing } from './spot.ts';

export function SaveStage({ save, ...props }: ReportProps & { save: () => Promise<void> }): JSX.Element {
  const { file, faults } = useEditing();
  const [state, setState] = useState<'ready' | 'saving' | Error>('ready');
  const outcome = faults.length === 0 ? props.proving.proof?.outcome : undefined;
  const { length } = file.steps;
  const send = (): void => {
    setState('saving');
    save().then(
      () => setState('ready'),
      (error: unknown) => setState(error instanceof Error ? error : new Error(String(error))),
    );
  };
  return (
    <section class="card stack narrow">
      <div>
        <h3>{file.title.trim() || 'Untitled'}</h3>
        <p class="aside">
          {file.summary} {length} {length === 1 ? 'step' : 'steps'}.
        </p>
      </div>
      <ProofReport {...props} />
      <div class="row">
        <Action
          main
          label="Save the experiment"
          icon={Save}
          disabled={state === 'saving' || (outcome !== 'proved' && outcome !== 'nothing-to-solve')}
          onClick={send}
        />
        {(outcome === 'unplayed' || outcome === 'stuck' || outcome === 'too-long') && (
          <Action label="Go and play it" icon={Play} onClick={() => props.goTo(['solution'])} />
        )}
      </div>
      {state instanceof Error && (
        <p class="fault" role="alert">
          It was not saved. {state.message} Your work is still here.
        </p>
      )}
      <p class="aside">
        A child who is part of the way through carries on with the version that they started.
      </p>
    </section>
  );
}
