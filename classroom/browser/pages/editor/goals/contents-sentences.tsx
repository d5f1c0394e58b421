// The goals that are about what a vessel holds, as sentences with gaps.
import type { JSX } from 'preact';
import { LIQUID_NAMES } from '../../../../../lab/liquids.ts';
import { HUES } from '../../../../../lab/measuring/quantities.ts';
import { t } from '../../../../../text/text.ts';
import { isReactive } from '../../../authoring/goals.ts';
import { rich } from '../../rich.tsx';
import { Action, Remove } from '../actions.tsx';
import { Amount, Choice, FaultAt, type Options, useThings, Which } from '../fields.tsx';
import { Ticks } from '../ticks.tsx';
import { append, each, useEditing, type GoalSpot } from '../spot.ts';

const liquids = (): Options => LIQUID_NAMES.map((name) => [name, t(`desk.editor.liquid.${name}`)]);
const clearness = (): Options => [
  ['', t('desk.editor.goal.clearOrCloudy')],
  ['false', t('desk.editor.goal.clear')],
  ['true', t('desk.editor.goal.cloudy')],
];

export function Volume({ spot }: { spot: GoalSpot<'volume' | 'at-least' | 'at-most'> }): JSX.Element {
  const { file } = useEditing();
  const goal = spot.value;
  const volume = <Amount inline label={t('desk.editor.column.volume')} unit="mL" spot={spot.at('mL')} />;
  const liquid = (
    <Choice
      inline
      label={t('desk.editor.goal.liquid')}
      spot={spot.at('liquid')}
      options={[['', t('desk.editor.goal.anyLiquid')], ...liquids()]}
    />
  );
  const parts = {
    vessel: <Which label={t('desk.editor.common.vessel')} among="holders" spot={spot.at('item')} />,
    amount:
      (goal.liquid ?? !isReactive(file.bench))
        ? rich('desk.editor.goal.volumeOf', { volume, liquid })
        : volume,
  };
  if (goal.type !== 'volume')
    return rich(
      goal.type === 'at-least' ? 'desk.editor.goal.holdsAtLeast' : 'desk.editor.goal.holdsAtMost',
      parts,
    );
  return rich('desk.editor.goal.holds', {
    ...parts,
    tolerance: (
      <Amount
        inline
        label={t('desk.editor.common.giveOrTake')}
        unit="mL"
        spot={spot.holding(goal).at('tolerance_mL')}
      />
    ),
  });
}

export function Colour({ spot }: { spot: GoalSpot<'colour'> }): JSX.Element {
  const recipe = spot.at('recipe');
  const mixture = (
    <>
      {each(recipe).map((part, i) => (
        <span class="sentence whole" key={i}>
          {rich('desk.editor.goal.volumeOf', {
            volume: <Amount inline label={t('desk.editor.column.volume')} unit="mL" spot={part.at('mL')} />,
            liquid: (
              <Choice
                inline
                label={t('desk.editor.goal.liquid')}
                spot={part.at('liquid')}
                options={liquids()}
              />
            ),
          })}
          <Remove
            of={t('desk.editor.goal.fromMixture', {
              liquid: liquids().find(([id]) => id === part.value.liquid)?.[1] ?? part.value.liquid,
            })}
            spot={part}
          />
        </span>
      ))}
      <FaultAt path={recipe.path} />
      <Action
        label={t('desk.editor.goal.addALiquid')}
        onClick={() => append(recipe, { liquid: 'water', mL: 50 })}
      />
    </>
  );
  return (
    <>
      {rich('desk.editor.goal.colour', {
        vessel: <Which label={t('desk.editor.common.vessel')} among="holders" spot={spot.at('item')} />,
        mixture,
        closeness: <Amount inline label={t('desk.editor.goal.closeness')} spot={spot.at('tolerance')} />,
      })}
      <small>{t('desk.editor.goal.veryCloseFair')}</small>
    </>
  );
}

export function Looks({ spot }: { spot: GoalSpot<'looks'> }): JSX.Element {
  const cloudy = spot.at('cloudy');
  return (
    <>
      {rich('desk.editor.goal.looks', {
        vessel: <Which label={t('desk.editor.common.vessel')} among="holders" spot={spot.at('item')} />,
        clearness: (
          <Choice
            inline
            label={t('desk.editor.goal.clearOrCloudyTitle')}
            spot={cloudy.holding(cloudy.value?.toString())}
            options={clearness()}
            onPick={(picked) => cloudy.set(picked ? picked === 'true' : undefined)}
          />
        ),
      })}
      <Ticks
        label={t('desk.editor.goal.anyTheseColoursInline')}
        spot={spot.at('hues')}
        options={HUES.map((hue) => [hue, t(`colour.${hue}`)])}
      />
    </>
  );
}

export function Added({ spot }: { spot: GoalSpot<'added'> }): JSX.Element {
  const [to, early, unit] = [spot.at('to'), spot.at('early'), spot.value.unit ?? 'mL'];
  const others = early.value
    ? [[String(early.value), t('desk.editor.goal.upStepsEarly', { count: Number(early.value) })] as const]
    : [];
  return rich('desk.editor.goal.added', {
    least: (
      <Amount inline label={t('desk.editor.goal.atLeast')} usual={0} unit={unit} spot={spot.at('min')} />
    ),
    most: (
      <Amount
        inline
        label={t('desk.editor.common.atMost')}
        usual={t('desk.editor.common.any')}
        unit={unit}
        spot={spot.at('max')}
      />
    ),
    measure: (
      <Choice
        inline
        label={t('desk.editor.goal.measuredBy')}
        usual="mL"
        spot={spot.at('unit')}
        options={[
          ['mL', t('desk.editor.goal.byVolume')],
          ['g', t('desk.editor.goal.byMass')],
        ]}
      />
    ),
    from: <Which label={t('desk.editor.common.from')} among="holders" spot={spot.at('from')} />,
    to: (
      <Choice
        inline
        label={t('desk.editor.common.into')}
        spot={to}
        options={[...useThings('vessels'), ['', t('desk.editor.goal.puddleBench')]]}
        onPick={(id) => to.set(id || null)}
      />
    ),
    when: (
      <Choice
        inline
        label={t('desk.editor.common.when')}
        spot={early.holding(early.value?.toString())}
        options={[
          ['', t('desk.editor.goal.stepBefore')],
          ['0', t('desk.editor.goal.notBeforeStep')],
          ...others,
        ]}
        onPick={(picked) => early.set(picked ? Number(picked) : undefined)}
      />
    ),
  });
}
