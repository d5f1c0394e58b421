// What can go wrong in a run: a slip stops the child at once, and a flaw spoils only that run's result.
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import type { RuleFile } from '../../../authoring/method.ts';
import { Action, More, Remove } from '../actions.tsx';
import { FaultAt, Words } from '../fields.tsx';
import { GoalsForm } from '../goals/goals-form.tsx';
import { append, each, type Binding } from '../binding.ts';
import { Tick } from '../ticks.tsx';
import { Card, FaultsIn, type PartProps } from './fields.tsx';

const [MOST_SLIPS, MOST_FLAWS] = [20, 10];

const rulesOf = (part: PartProps['part'], list: 'slips' | 'flaws'): Binding<RuleFile[] | undefined> =>
  part.at(list).holding(part.value[list] as RuleFile[] | undefined);

function Conditions({ rule }: { rule: Binding<RuleFile> }): JSX.Element {
  const exceptions = rule.value.unless?.length ?? 0;
  return (
    <>
      <GoalsForm binding={rule.at('when')} />
      <More
        title={
          exceptions > 0
            ? t('desk.editor.slips.unlessSome', { number: exceptions })
            : t('desk.editor.slips.unlessAllThese')
        }
      >
        <GoalsForm binding={rule.at('unless')} />
      </More>
    </>
  );
}

export function Slips({ part }: PartProps): JSX.Element {
  const slips = rulesOf(part, 'slips');
  return (
    <Card title={t('desk.editor.common.slips')} help={t('desk.editor.slips.slipStopsChild')}>
      {each(slips).map((slip, i) => (
        <div
          key={i}
          class="stack divided"
          role="group"
          aria-label={t('desk.editor.slips.slipNumber', { number: i + 1 })}
        >
          <div class="row">
            <Words
              long
              label={t('desk.editor.common.say')}
              example={t('desk.editor.slips.putYourGoggles')}
              binding={slip.at('say')}
            />
            <Remove of={t('desk.editor.slips.slipNumberInline', { number: i + 1 })} binding={slip} />
          </div>
          <h4>{t('desk.editor.slips.soonAllThese')}</h4>
          <Conditions rule={slip} />
          <Tick
            label={t('desk.editor.slips.comesWaitingToo')}
            help={t('desk.editor.slips.undoThenGoes')}
            binding={slip.at('late')}
          />
          <FaultsIn path={slip.path} but={['say']} />
        </div>
      ))}
      {each(slips).length < MOST_SLIPS && (
        <Action label={t('desk.editor.slips.addASlip')} onClick={() => append(slips, { say: '' })} />
      )}
    </Card>
  );
}

export function Flaws({ part }: PartProps): JSX.Element {
  const flaws = rulesOf(part, 'flaws');
  return (
    <Card title={t('desk.editor.slips.flaws')} help={t('desk.editor.slips.flawMakesOne')}>
      {each(flaws).map((flaw, i) => (
        <div
          key={i}
          class="stack divided"
          role="group"
          aria-label={t('desk.editor.slips.flawNumber', { number: i + 1 })}
        >
          <div class="row">
            <Words
              long
              label={t('desk.editor.common.say')}
              example={t('desk.editor.slips.someSpiltResult')}
              binding={flaw.at('say')}
            />
            <Remove of={t('desk.editor.slips.flawNumberInline', { number: i + 1 })} binding={flaw} />
          </div>
          <h4>{t('desk.editor.slips.ifRunEnds')}</h4>
          <Conditions rule={flaw} />
          <Words
            optional
            formula
            label={t('desk.editor.slips.onlyIfOptional')}
            example="clock > 120"
            help={t('desk.editor.slips.useShortNames')}
            binding={flaw.at('if')}
          />
          <Tick
            label={t('desk.editor.slips.tellThemOnly')}
            help={t('desk.editor.slips.oddResultShould')}
            binding={flaw.at('hidden')}
          />
          <FaultsIn path={flaw.path} but={['say', 'if']} />
        </div>
      ))}
      <FaultAt path={flaws.path} />
      {each(flaws).length < MOST_FLAWS && (
        <Action label={t('desk.editor.slips.addAFlaw')} onClick={() => append(flaws, { say: '' })} />
      )}
    </Card>
  );
}
