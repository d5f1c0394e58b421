// The goals that are about what a vessel holds, as sentences with gaps.
import type { JSX } from 'preact';
import { LIQUID_NAMES } from '../../../../../lab/liquids.ts';
import { HUES } from '../../../../../lab/measuring/quantities.ts';
import { t } from '../../../../../text/text.ts';
import { isReactive } from '../../../authoring/goals.ts';
import { rich } from '../../rich.tsx';
import { Action, Remove } from '../actions.tsx';
import { Amount, Choice, FaultAt, type Options, useThings, ThingChoice } from '../fields.tsx';
import { Ticks } from '../ticks.tsx';
import { append, each, useEditing, type GoalBinding } from '../binding.ts';

const liquids = (): Options => LIQUID_NAMES.map((name) => [name, t(`desk.editor.liquid.${name}`)]);
const clearness = (): Options => [
  ['', t('desk.editor.goal.clearOrCloudy')],
  ['false', t('desk.editor.goal.clear')],
  ['true', t('desk.editor.goal.cloudy')],
];

export function Volume({
  binding,
}: {
  binding: GoalBinding<'volume' | 'at-least' | 'at-most'>;
}): JSX.Element {
  const { file } = useEditing();
  const goal = binding.value;
  const volume = (
    <Amount inline label={t('desk.editor.column.volume')} unit="mL" binding={binding.at('mL')} />
  );
  const liquid = (
    <Choice
      inline
      label={t('desk.editor.goal.liquid')}
      binding={binding.at('liquid')}
      options={[['', t('desk.editor.goal.anyLiquid')], ...liquids()]}
    />
  );
  const parts = {
    vessel: (
      <ThingChoice label={t('desk.editor.common.vessel')} among="holders" binding={binding.at('item')} />
    ),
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
        binding={binding.holding(goal).at('tolerance_mL')}
      />
    ),
  });
}

export function Colour({ binding }: { binding: GoalBinding<'colour'> }): JSX.Element {
  const recipe = binding.at('recipe');
  const mixture = (
    <>
      {each(recipe).map((part, i) => (
        <span class="sentence whole" key={i}>
          {rich('desk.editor.goal.volumeOf', {
            volume: (
              <Amount inline label={t('desk.editor.column.volume')} unit="mL" binding={part.at('mL')} />
            ),
            liquid: (
              <Choice
                inline
                label={t('desk.editor.goal.liquid')}
                binding={part.at('liquid')}
                options={liquids()}
              />
            ),
          })}
          <Remove
            of={t('desk.editor.goal.fromMixture', {
              liquid: liquids().find(([id]) => id === part.value.liquid)?.[1] ?? part.value.liquid,
            })}
            binding={part}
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
        vessel: (
          <ThingChoice label={t('desk.editor.common.vessel')} among="holders" binding={binding.at('item')} />
        ),
        mixture,
        closeness: (
          <Amount inline label={t('desk.editor.goal.closeness')} binding={binding.at('tolerance')} />
        ),
      })}
      <small>{t('desk.editor.goal.veryCloseFair')}</small>
    </>
  );
}

export function Looks({ binding }: { binding: GoalBinding<'looks'> }): JSX.Element {
  const cloudy = binding.at('cloudy');
  return (
    <>
      {rich('desk.editor.goal.looks', {
        vessel: (
          <ThingChoice label={t('desk.editor.common.vessel')} among="holders" binding={binding.at('item')} />
        ),
        clearness: (
          <Choice
            inline
            label={t('desk.editor.goal.clearOrCloudyTitle')}
            binding={cloudy.holding(cloudy.value?.toString())}
            options={clearness()}
            onPick={(picked) => cloudy.set(picked ? picked === 'true' : undefined)}
          />
        ),
      })}
      <Ticks
        label={t('desk.editor.goal.anyTheseColoursInline')}
        binding={binding.at('hues')}
        options={HUES.map((hue) => [hue, t(`colour.${hue}`)])}
      />
    </>
  );
}

export function Added({ binding }: { binding: GoalBinding<'added'> }): JSX.Element {
  const [to, early, unit] = [binding.at('to'), binding.at('early'), binding.value.unit ?? 'mL'];
  const others = early.value
    ? [[String(early.value), t('desk.editor.goal.upStepsEarly', { count: Number(early.value) })] as const]
    : [];
  return rich('desk.editor.goal.added', {
    least: (
      <Amount
        inline
        label={t('desk.editor.goal.atLeast')}
        usual={0}
        unit={unit}
        binding={binding.at('min')}
      />
    ),
    most: (
      <Amount
        inline
        label={t('desk.editor.common.atMost')}
        usual={t('desk.editor.common.any')}
        unit={unit}
        binding={binding.at('max')}
      />
    ),
    measure: (
      <Choice
        inline
        label={t('desk.editor.goal.measuredBy')}
        usual="mL"
        binding={binding.at('unit')}
        options={[
          ['mL', t('desk.editor.goal.byVolume')],
          ['g', t('desk.editor.goal.byMass')],
        ]}
      />
    ),
    from: <ThingChoice label={t('desk.editor.common.from')} among="holders" binding={binding.at('from')} />,
    to: (
      <Choice
        inline
        label={t('desk.editor.common.into')}
        binding={to}
        options={[...useThings('vessels'), ['', t('desk.editor.goal.puddleBench')]]}
        onPick={(id) => to.set(id || null)}
      />
    ),
    when: (
      <Choice
        inline
        label={t('desk.editor.common.when')}
        binding={early.holding(early.value?.toString())}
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
