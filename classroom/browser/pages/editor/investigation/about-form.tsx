import { ListOrdered, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../../text/text.ts';
import { asInvestigation, asSteps } from '../../../authoring/investigation.ts';
import { ConfirmLoss } from '../actions.tsx';
import { Choice, type Options, Words } from '../fields.tsx';
import { useEditing } from '../binding.ts';

const levels = (): Options => [
  ['', t('desk.editor.about.setWhenAssigned')],
  ['guided', t('desk.editor.about.guidedGoodPlan')],
  ['prompted', t('desk.editor.about.promptedWarnedPoor')],
  ['open', t('desk.editor.about.openFindsOut')],
];

/** Whether it is a list of steps or an investigation; and for an investigation, its question. */
export function InvestigationForm(): JSX.Element {
  const { file, root, change } = useEditing();
  const [asking, setAsking] = useState(false);
  const investigating = file.investigation !== undefined;
  const written =
    file.steps.length > 0 || file.investigation?.parts.some(({ say, method }) => say || method.length > 0);
  const turn = (): void => {
    change(investigating ? asSteps : asInvestigation);
    setAsking(false);
  };
  const kinds = [
    [false, ListOrdered, t('desk.editor.about.stepsToFollow')],
    [true, Search, t('desk.editor.about.anInvestigation')],
  ] as const;
  return (
    <>
      <div class="row" role="group" aria-label={t('desk.editor.about.kindOfExperiment')}>
        {kinds.map(([own, Icon, name]) => (
          <button
            key={name}
            type="button"
            class="chip"
            aria-pressed={own === investigating}
            onClick={() => own !== investigating && (written ? setAsking(true) : turn())}
          >
            <Icon aria-hidden /> {name}
          </button>
        ))}
        <small>{t('desk.editor.about.investigationChildPlans')}</small>
      </div>
      {investigating && (
        <>
          <Words
            long
            label={t('desk.editor.about.questionInvestigate')}
            example={t('desk.editor.about.doesMoreHot')}
            binding={root.at('investigation').at('say')}
          />
          <Choice
            label={t('desk.editor.about.levelOfHelp')}
            binding={root.at('investigation').at('level')}
            options={levels()}
          />
        </>
      )}
      {asking && (
        <ConfirmLoss
          title={t('desk.editor.about.clearWhatWritten')}
          warning={t(investigating ? 'desk.editor.about.planGoes' : 'desk.editor.about.stepsGo')}
          action={t('desk.editor.common.clearIt')}
          onConfirm={turn}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
