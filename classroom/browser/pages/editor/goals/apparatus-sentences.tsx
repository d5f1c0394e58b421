// The goals that are about apparatus, and about what was seen or noted, as sentences with gaps.
import type { JSX } from 'preact';
import { FLAME_COLOURS } from '../../../../../chemistry/index.ts';
import { apparatusOf } from '../../../../../lab/kinds.ts';
import { HUES } from '../../../../../lab/measuring/quantities.ts';
import { firstSetting } from '../../../authoring/goals.ts';
import { groupsOn } from '../../../authoring/things.ts';
import { Choice, useThings, type Options, Which } from '../fields.tsx';
import { SettingField, settingName } from '../setting-field.tsx';
import { useEditing, type GoalSpot } from '../spot.ts';
import { Ticks } from '../ticks.tsx';
import { type Sight, SIGHTS } from '../../../../../lab/sightings.ts';
import { t } from '../../../../../text/text.ts';
import { rich } from '../../rich.tsx';
import { type english } from '../../../../../text/english.ts';

export function Seen({ spot }: { spot: GoalSpot<'seen'> }): JSX.Element {
  const { what } = spot.value;
  const colours: Options =
    what === 'paper'
      ? HUES.map((hue) => [hue, t(`colour.${hue}`)])
      : what === 'flame'
        ? FLAME_COLOURS.map((colour) => [
            colour,
            t(`flameColour.${colour as keyof typeof english.flameColour}`),
          ])
        : [];
  return (
    <>
      {rich('desk.editor.goal.seen', {
        thing: (
          <Choice
            inline
            label={t('desk.editor.common.thing')}
            spot={spot.at('item')}
            options={[['', t('desk.editor.goal.anything')], ...useThings('movable')]}
          />
        ),
        sight: (
          <Choice
            inline
            label={t('desk.editor.common.whatWasSeen')}
            spot={spot.at('what')}
            options={SIGHTS.map((sight) => [sight, t(`desk.editor.sight.${sight}`)])}
            onPick={(picked) => spot.set({ ...spot.value, what: picked as Sight, colours: undefined })}
          />
        ),
      })}
      {colours.length > 0 && (
        <Ticks label={t('desk.editor.goal.anyTheseColours')} spot={spot.at('colours')} options={colours} />
      )}
    </>
  );
}

export function Setting({ spot }: { spot: GoalSpot<'setting'> }): JSX.Element {
  const things = groupsOn(useEditing().file.bench).settable;
  const { kind = '' } = things.find(({ id }) => id === spot.value.item) ?? {};
  const names = Object.keys(apparatusOf(kind).settings ?? {});
  const [name = ''] = Object.keys(spot.value.settings);
  const choose = (item: string, setting?: string): void =>
    spot.set({
      ...spot.value,
      item,
      settings: firstSetting(things.find(({ id }) => id === item)?.kind, setting),
    });
  return rich('desk.editor.goal.setting', {
    thing: (
      <Choice
        inline
        label={t('desk.editor.common.thing')}
        spot={spot.at('item')}
        options={useThings('settable')}
        onPick={(id) => choose(id)}
      />
    ),
    setting: (
      <Choice
        inline
        label={t('desk.editor.common.setting')}
        spot={spot.at('settings').holding(name)}
        options={names.map((each) => [each, settingName(kind, each)])}
        onPick={(picked) => choose(spot.value.item, picked)}
      />
    ),
    value: names.includes(name) && (
      <SettingField inline {...{ kind, name }} spot={spot.at('settings').at(name)} />
    ),
  });
}

export function Fitted({ spot }: { spot: GoalSpot<'fitted'> }): JSX.Element {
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

export function Joined({ spot }: { spot: GoalSpot<'joined'> }): JSX.Element {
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

export function Noted({ spot }: { spot: GoalSpot<'noted'> }): JSX.Element {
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
