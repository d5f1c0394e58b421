// Each type of goal, as a sentence with gaps.
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import type { GoalFile } from '../../../authoring/file.ts';
import { rich } from '../../rich.tsx';
import { Amount, ThingChoice } from '../fields.tsx';
import { QuantityForm } from '../quantity-form.tsx';
import type { Binding } from '../binding.ts';
import { Seen, Setting, Fitted, Joined, Noted } from './apparatus-sentences.tsx';
import { Volume, Colour, Looks, Added } from './contents-sentences.tsx';
import { Limits, Matter } from './quantity-sentences.tsx';

export function GoalSentence({ binding }: { binding: Binding<GoalFile> }): JSX.Element {
  const goal = binding.value;
  const vessel = 'item' in goal && (
    <ThingChoice
      label={t('desk.editor.common.vessel')}
      among="holders"
      binding={binding.holding(goal).at('item')}
    />
  );
  const thing = 'item' in goal && (
    <ThingChoice
      label={t('desk.editor.common.thing')}
      among="movable"
      binding={binding.holding(goal).at('item')}
    />
  );
  switch (goal.type) {
    case 'volume':
    case 'at-least':
    case 'at-most':
      return <Volume binding={binding.holding(goal)} />;
    case 'colour':
      return <Colour binding={binding.holding(goal)} />;
    case 'looks':
      return <Looks binding={binding.holding(goal)} />;
    case 'matter':
      return <Matter binding={binding.holding(goal)} />;
    case 'fitted':
      return <Fitted binding={binding.holding(goal)} />;
    case 'joined':
      return <Joined binding={binding.holding(goal)} />;
    case 'seen':
      return <Seen binding={binding.holding(goal)} />;
    case 'setting':
      return <Setting binding={binding.holding(goal)} />;
    case 'added':
      return <Added binding={binding.holding(goal)} />;
    case 'noted':
      return <Noted binding={binding.holding(goal)} />;
    case 'zeroed':
      return rich('desk.editor.goal.zeroed', {
        balance: (
          <ThingChoice
            label={t('desk.editor.goal.balance')}
            among="instruments"
            binding={binding.holding(goal).at('instrument')}
          />
        ),
      });
    case 'value':
      return (
        <Limits
          binding={binding.holding(goal)}
          quantity={<QuantityForm binding={binding.holding(goal).at('of')} />}
        />
      );
    case 'mass':
      return rich('desk.editor.goal.holds', {
        vessel,
        amount: (
          <Amount
            inline
            label={t('desk.editor.column.mass')}
            unit="g"
            binding={binding.holding(goal).at('g')}
          />
        ),
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="g"
            binding={binding.holding(goal).at('tolerance_g')}
          />
        ),
      });
    case 'end-point':
      return rich('desk.editor.goal.endPoint', {
        vessel,
        burette: (
          <ThingChoice
            label={t('desk.editor.goal.burette')}
            among="taps"
            binding={binding.holding(goal).at('from')}
          />
        ),
        pH: <Amount inline label="pH" binding={binding.holding(goal).at('pH')} />,
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="mL"
            binding={binding.holding(goal).at('within_mL')}
          />
        ),
      });
    case 'wave':
    case 'vortex':
      return rich(goal.type === 'wave' ? 'desk.editor.goal.wave' : 'desk.editor.goal.vortex', {
        vessel,
        size: (
          <Amount
            inline
            label={t('desk.editor.goal.size')}
            unit="mm"
            binding={binding.holding(goal).at('mm')}
          />
        ),
      });
    case 'aimed':
      return rich('desk.editor.goal.aimed', {
        thing,
        vessel: (
          <ThingChoice
            label={t('desk.editor.common.vessel')}
            among="vessels"
            binding={binding.holding(goal).at('target')}
          />
        ),
      });
    case 'on-mat':
      return rich('desk.editor.goal.onMat', {
        thing,
        place: (
          <ThingChoice
            label={t('desk.editor.common.place')}
            among="mats"
            binding={binding.holding(goal).at('mat')}
          />
        ),
      });
    case 'spilt-at-most':
      return rich('desk.editor.goal.spiltAtMost', {
        volume: (
          <Amount
            inline
            label={t('desk.editor.goal.spilt')}
            unit="mL"
            binding={binding.holding(goal).at('mL')}
          />
        ),
      });
    case 'holding':
      return rich('desk.editor.goal.holding', { thing });
    case 'mixed':
      return rich('desk.editor.goal.mixed', { vessel });
    case 'stirring':
      return rich('desk.editor.goal.stirring', { vessel });
    case 'looking':
      return rich('desk.editor.goal.looking', { vessel });
    case 'goggles':
      return <>{t('desk.editor.goal.goggles')}</>;
  }
}
