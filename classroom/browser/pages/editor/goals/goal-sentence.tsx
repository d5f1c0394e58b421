// Each type of goal, as a sentence with gaps.
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import type { GoalFile } from '../../../authoring/file.ts';
import { rich } from '../../rich.tsx';
import { Amount, Which } from '../fields.tsx';
import { QuantityForm } from '../quantity-form.tsx';
import type { Spot } from '../spot.ts';
import { Seen, Setting, Fitted, Joined, Noted } from './apparatus-sentences.tsx';
import { Volume, Colour, Looks, Added } from './contents-sentences.tsx';
import { Limits, Matter } from './quantity-sentences.tsx';

export function GoalSentence({ spot }: { spot: Spot<GoalFile> }): JSX.Element {
  const goal = spot.value;
  const vessel = 'item' in goal && (
    <Which label={t('desk.editor.common.vessel')} among="holders" spot={spot.holding(goal).at('item')} />
  );
  const thing = 'item' in goal && (
    <Which label={t('desk.editor.common.thing')} among="movable" spot={spot.holding(goal).at('item')} />
  );
  switch (goal.type) {
    case 'volume':
    case 'at-least':
    case 'at-most':
      return <Volume spot={spot.holding(goal)} />;
    case 'colour':
      return <Colour spot={spot.holding(goal)} />;
    case 'looks':
      return <Looks spot={spot.holding(goal)} />;
    case 'matter':
      return <Matter spot={spot.holding(goal)} />;
    case 'fitted':
      return <Fitted spot={spot.holding(goal)} />;
    case 'joined':
      return <Joined spot={spot.holding(goal)} />;
    case 'seen':
      return <Seen spot={spot.holding(goal)} />;
    case 'setting':
      return <Setting spot={spot.holding(goal)} />;
    case 'added':
      return <Added spot={spot.holding(goal)} />;
    case 'noted':
      return <Noted spot={spot.holding(goal)} />;
    case 'zeroed':
      return rich('desk.editor.goal.zeroed', {
        balance: (
          <Which
            label={t('desk.editor.goal.balance')}
            among="instruments"
            spot={spot.holding(goal).at('instrument')}
          />
        ),
      });
    case 'value':
      return (
        <Limits spot={spot.holding(goal)} quantity={<QuantityForm spot={spot.holding(goal).at('of')} />} />
      );
    case 'mass':
      return rich('desk.editor.goal.holds', {
        vessel,
        amount: (
          <Amount inline label={t('desk.editor.column.mass')} unit="g" spot={spot.holding(goal).at('g')} />
        ),
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="g"
            spot={spot.holding(goal).at('tolerance_g')}
          />
        ),
      });
    case 'end-point':
      return rich('desk.editor.goal.endPoint', {
        vessel,
        burette: (
          <Which label={t('desk.editor.goal.burette')} among="taps" spot={spot.holding(goal).at('from')} />
        ),
        pH: <Amount inline label="pH" spot={spot.holding(goal).at('pH')} />,
        tolerance: (
          <Amount
            inline
            label={t('desk.editor.common.giveOrTake')}
            unit="mL"
            spot={spot.holding(goal).at('within_mL')}
          />
        ),
      });
    case 'wave':
    case 'vortex':
      return rich(goal.type === 'wave' ? 'desk.editor.goal.wave' : 'desk.editor.goal.vortex', {
        vessel,
        size: (
          <Amount inline label={t('desk.editor.goal.size')} unit="mm" spot={spot.holding(goal).at('mm')} />
        ),
      });
    case 'aimed':
      return rich('desk.editor.goal.aimed', {
        thing,
        vessel: (
          <Which
            label={t('desk.editor.common.vessel')}
            among="vessels"
            spot={spot.holding(goal).at('target')}
          />
        ),
      });
    case 'on-mat':
      return rich('desk.editor.goal.onMat', {
        thing,
        place: (
          <Which label={t('desk.editor.common.place')} among="mats" spot={spot.holding(goal).at('mat')} />
        ),
      });
    case 'spilt-at-most':
      return rich('desk.editor.goal.spiltAtMost', {
        volume: (
          <Amount inline label={t('desk.editor.goal.spilt')} unit="mL" spot={spot.holding(goal).at('mL')} />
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
