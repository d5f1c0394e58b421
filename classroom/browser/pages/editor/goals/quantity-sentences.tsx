// The goals that keep a quantity within limits, as sentences with gaps.
import type { JSX } from 'preact';
import { t } from '../../../../../text/text.ts';
import { rich } from '../../rich.tsx';
import { states, substances } from '../bench/bench-options.tsx';
import { Amount, Choice, useThings } from '../fields.tsx';
import { measureOf } from './measure.ts';
import { useEditing, type GoalSpot } from '../spot.ts';

export function Limits({
  spot,
  quantity,
}: {
  spot: GoalSpot<'value' | 'matter'>;
  quantity: JSX.Element;
}): JSX.Element {
  const measure = measureOf(spot.value.of, useEditing().file);
  return rich('desk.editor.goal.limits', {
    quantity,
    least: (
      <Amount
        inline
        label={t('desk.editor.goal.atLeast')}
        usual={t('desk.editor.common.any')}
        {...measure}
        spot={spot.at('min')}
      />
    ),
    most: (
      <Amount
        inline
        label={t('desk.editor.common.atMost')}
        usual={t('desk.editor.common.any')}
        {...measure}
        spot={spot.at('max')}
      />
    ),
  });
}

export function Matter({ spot }: { spot: GoalSpot<'matter'> }): JSX.Element {
  const { of } = spot.value;
  const blocks = useThings('blocks');
  const { molecules } = useEditing().file.bench;
  return (
    <>
      {of && (
        <span class="sentence whole">
          <Limits
            spot={spot}
            quantity={rich(`desk.editor.ofMatter.${of}`, {
              block: (
                <Choice
                  inline
                  label={t('desk.editor.goal.block')}
                  spot={spot.at('block')}
                  options={[['', t('desk.editor.goal.anyBlock')], ...blocks]}
                />
              ),
            })}
          />
        </span>
      )}
      {molecules && !molecules.pair && (
        <>
          {rich(of ? 'desk.editor.goal.whileBoxHolds' : 'desk.editor.goal.boxHolds', {
            substance: (
              <Choice
                inline
                label={t('desk.editor.common.substance')}
                spot={spot.at('substance')}
                options={[['', t('desk.editor.goal.anythingInline')], ...substances()]}
              />
            ),
            state: (
              <Choice
                inline
                label={t('desk.editor.goal.state')}
                spot={spot.at('state')}
                options={[['', t('desk.editor.goal.anyState')], ...states()]}
              />
            ),
          })}
          {spot.value.not &&
            rich('desk.editor.goal.butNot', {
              state: (
                <Choice
                  inline
                  label={t('desk.editor.goal.notThisState')}
                  spot={spot.at('not')}
                  options={[['', t('desk.editor.goal.noException')], ...states()]}
                />
              ),
            })}
        </>
      )}
      {spot.value.held && <span>{t('desk.editor.goal.moleculeHand')}</span>}
      {spot.value.touching && (
        <span>
          {rich('desk.editor.goal.touches', {
            number: (
              <Amount plain inline label={t('desk.editor.goal.neighbours')} spot={spot.at('touching')} />
            ),
          })}
        </span>
      )}
    </>
  );
}
