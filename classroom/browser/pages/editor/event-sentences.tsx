// The goals that are about what was seen, and about how apparatus is set, as sentences with gaps.
import type { JSX } from 'preact';
import { FLAME_COLOURS } from '../../../../chemistry/index.ts';
import { apparatusOf } from '../../../../lab/kinds.ts';
import { HUES } from '../../../../lab/measuring/quantities.ts';
import type { Sight } from '../../../../lab/sightings.ts';
import type { GoalFile } from '../../authoring/file.ts';
import { firstSetting } from '../../authoring/goals.ts';
import { groupsOn } from '../../authoring/things.ts';
import { Choice, useThings, type Options } from './fields.tsx';
import { SettingField, settingName } from './setting-field.tsx';
import { type Spot, useEditing } from './spot.ts';
import { Ticks } from './ticks.tsx';
import { SIGHTS } from '../../../../lab/sightings.ts';
import { t } from '../../../../text/text.ts';
import { rich } from '../rich.tsx';
import { type english } from '../../../../text/english.ts';

type Of<Type extends GoalFile['type']> = Spot<Extract<GoalFile, { type: Type }>>;

export function Seen({ spot }: { spot: Of<'seen'> }): JSX.Element {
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

export function Setting({ spot }: { spot: Of<'setting'> }): JSX.Element {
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
