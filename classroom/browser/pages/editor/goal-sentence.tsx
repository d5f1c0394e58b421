// Each type of goal, as a sentence with gaps.
import type { JSX } from 'preact';
import { LIQUID_NAMES } from '../../../../lab/liquids.ts';
import { HUES } from '../../../../lab/measuring/quantities.ts';
import { t } from '../../../../text/text.ts';
import type { GoalFile } from '../../authoring/file.ts';
import { isReactive } from '../../authoring/goals.ts';
import { rich } from '../rich.tsx';
import { states, substances } from './bench-options.tsx';
import { Action, Remove } from './actions.tsx';
import { Amount, Choice, FaultAt, type Options, useThings, Which } from './fields.tsx';
import { Ticks } from './ticks.tsx';
import { measureOf } from './measure.ts';
import { QuantityForm } from './quantity-form.tsx';
import { append, each, type Spot, useEditing } from './spot.ts';
import { Seen, Setting } from './event-sentences.tsx';

type Of<Type extends GoalFile['type']> = Spot<Extract<GoalFile, { type: Type }>>;

const liquids = (): Options => LIQUID_NAMES.map((name) => [name, t(`desk.editor.liquid.${name}`)]);
const clearness = (): Options => [
  ['', t('desk.editor.goal.clearOrCloudy')],
  ['false', t('desk.editor.goal.clear')],
  ['true', t('desk.editor.goal.cloudy')],
];

function Limits({ spot, quantity }: { spot: Of<'value' | 'matter'>; quantity: JSX.Element }): JSX.Element {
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

function Volume({ spot }: { spot: Of<'volume' | 'at-least' | 'at-most'> }): JSX.Element {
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

function Colour({ spot }: { spot: Of<'colour'> }): JSX.Element {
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

function Looks({ spot }: { spot: Of<'looks'> }): JSX.Element {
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

function Matter({ spot }: { spot: Of<'matter'> }): JSX.Element {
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

function Fitted({ spot }: { spot: Of<'fitted'> }): JSX.Element {
  const target = spot.at('target');
  return rich('desk.editor.goal.fitted', {
    tool: <Which label={t('desk.editor.goal.tool')} among="fittings" spot={spot.at('item')} />,
    vessel: (
      <Choice
        inline
        label={t('desk.editor.common.vessel')}
        spot={target}
        options={[['', t('desk.editor.common.nothing')], ...useThings('vessels')]}
        onPick={(id) => target.set(id || null)}
      />
    ),
  });
}

function Joined({ spot }: { spot: Of<'joined'> }): JSX.Element {
  const target = spot.at('target');
  return rich('desk.editor.goal.joined', {
    thing: <Which label={t('desk.editor.common.thing')} among="joinable" spot={spot.at('item')} />,
    other: (
      <Choice
        inline
        label={t('desk.editor.common.otherEnd')}
        spot={target}
        options={[['', t('desk.editor.common.nothing')], ...useThings('joinable')]}
        onPick={(id) => target.set(id || null)}
      />
    ),
  });
}

function Added({ spot }: { spot: Of<'added'> }): JSX.Element {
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

function Noted({ spot }: { spot: Of<'noted'> }): JSX.Element {
  const sources = useThings('holders').map(
    ([id, name]) => [id, t('desk.editor.goal.fromBeforeGoes', { name })] as const,
  );
  return rich('desk.editor.goal.noted', {
    instrument: (
      <Which label={t('desk.editor.common.instrument')} among="instruments" spot={spot.at('instrument')} />
    ),
    vessel: (
      <Choice
        inline
        label={t('desk.editor.common.vessel')}
        spot={spot.at('sample')}
        options={[['', t('desk.editor.common.anyVessel')], ...useThings('vessels')]}
      />
    ),
    when: (
      <Choice
        inline
        label={t('desk.editor.common.when')}
        spot={spot.at('before')}
        options={[['', t('desk.editor.goal.now')], ...sources]}
      />
    ),
  });
}

export function GoalSentence({ spot }: { spot: Spot<GoalFile> }): JSX.Element {
  const goal = spot.value;
  const vessel = 'item' in goal && (
    <Which label={t('desk.editor.common.vessel')} among="holders" spot={spot.holding(goal).at('item')} />
  );
  const thing = 'item' in goal && (
    <Which label={t('desk.editor.common.thing')} among="movable" spot={spot.holding(goal).at('item')} />
  );
  // prettier-ignore
  switch (goal.type) {
    case 'volume': case 'at-least': case 'at-most':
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
      return rich('desk.editor.goal.zeroed', { balance:  <Which label={t('desk.editor.goal.balance')} among="instruments" spot={spot.holding(goal).at('instrument')} /> });
    case 'value':
      return <Limits  spot={spot.holding(goal)} quantity={<QuantityForm spot={spot.holding(goal).at('of')} />} />;
    case 'mass':
      return rich('desk.editor.goal.holds', {
        vessel,
        amount: <Amount inline label={t('desk.editor.column.mass')} unit="g" spot={spot.holding(goal).at('g')} />,
        tolerance: <Amount inline label={t('desk.editor.common.giveOrTake')} unit="g" spot={spot.holding(goal).at('tolerance_g')} />,
      });
    case 'end-point':
      return rich('desk.editor.goal.endPoint', {
        vessel,
        burette: <Which label={t('desk.editor.goal.burette')} among="taps" spot={spot.holding(goal).at('from')} />,
        pH: <Amount inline label="pH" spot={spot.holding(goal).at('pH')} />,
        tolerance: <Amount inline label={t('desk.editor.common.giveOrTake')} unit="mL" spot={spot.holding(goal).at('within_mL')} />,
      });
    case 'wave': case 'vortex':
      return rich(goal.type === 'wave' ? 'desk.editor.goal.wave' : 'desk.editor.goal.vortex', {
        vessel,
        size: <Amount inline label={t('desk.editor.goal.size')} unit="mm" spot={spot.holding(goal).at('mm')} />,
      });
    case 'aimed':
      return rich('desk.editor.goal.aimed', { thing, vessel: <Which label={t('desk.editor.common.vessel')} among="vessels" spot={spot.holding(goal).at('target')} /> });
    case 'on-mat':
      return rich('desk.editor.goal.onMat', { thing, place: <Which label={t('desk.editor.common.place')} among="mats" spot={spot.holding(goal).at('mat')} /> });
    case 'spilt-at-most':
      return rich('desk.editor.goal.spiltAtMost', { volume: <Amount inline label={t('desk.editor.goal.spilt')} unit="mL" spot={spot.holding(goal).at('mL')} /> });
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
