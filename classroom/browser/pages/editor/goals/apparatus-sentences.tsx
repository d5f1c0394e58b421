// The goals that are about apparatus, and about what was seen or noted, as sentences with gaps.
import type { JSX } from 'preact';
import { FLAME_COLOURS } from '../../../../../chemistry/index.ts';
import { apparatusOf } from '../../../../../lab/kinds.ts';
import { HUES } from '../../../../../lab/measuring/quantities.ts';
import { firstSetting } from '../../../authoring/goals.ts';
import { groupsOn } from '../../../authoring/things.ts';
import { Choice, useThings, type Options, ThingChoice } from '../fields.tsx';
import { SettingField, settingName } from '../setting-field.tsx';
import { useEditing, type GoalBinding } from '../binding.ts';
import { Ticks } from '../ticks.tsx';
import { type Sight, SIGHTS } from '../../../../../lab/sightings.ts';
import { t } from '../../../../../text/text.ts';
import { rich } from '../../rich.tsx';
import { type english } from '../../../../../text/english.ts';

export function Seen({ binding }: { binding: GoalBinding<'seen'> }): JSX.Element {
  const { what } = binding.value;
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
            binding={binding.at('item')}
            options={[['', t('desk.editor.goal.anything')], ...useThings('movable')]}
          />
        ),
        sight: (
          <Choice
            inline
            label={t('desk.editor.common.whatWasSeen')}
            binding={binding.at('what')}
            options={SIGHTS.map((sight) => [sight, t(`desk.editor.sight.${sight}`)])}
            onPick={(picked) => binding.set({ ...binding.value, what: picked as Sight, colours: undefined })}
          />
        ),
      })}
      {colours.length > 0 && (
        <Ticks
          label={t('desk.editor.goal.anyTheseColours')}
          binding={binding.at('colours')}
          options={colours}
        />
      )}
    </>
  );
}

export function Setting({ binding }: { binding: GoalBinding<'setting'> }): JSX.Element {
  const things = groupsOn(useEditing().file.bench).settable;
  const { kind = '' } = things.find(({ id }) => id === binding.value.item) ?? {};
  const names = Object.keys(apparatusOf(kind).settings ?? {});
  const [name = ''] = Object.keys(binding.value.settings);
  const choose = (item: string, setting?: string): void =>
    binding.set({
      ...binding.value,
      item,
      settings: firstSetting(things.find(({ id }) => id === item)?.kind, setting),
    });
  return rich('desk.editor.goal.setting', {
    thing: (
      <Choice
        inline
        label={t('desk.editor.common.thing')}
        binding={binding.at('item')}
        options={useThings('settable')}
        onPick={(id) => choose(id)}
      />
    ),
    setting: (
      <Choice
        inline
        label={t('desk.editor.common.setting')}
        binding={binding.at('settings').holding(name)}
        options={names.map((each) => [each, settingName(kind, each)])}
        onPick={(picked) => choose(binding.value.item, picked)}
      />
    ),
    value: names.includes(name) && (
      <SettingField inline {...{ kind, name }} binding={binding.at('settings').at(name)} />
    ),
  });
}

export function Fitted({ binding }: { binding: GoalBinding<'fitted'> }): JSX.Element {
  const target = binding.at('target');
  return rich('desk.editor.goal.fitted', {
    tool: <ThingChoice label={t('desk.editor.goal.tool')} among="fittings" binding={binding.at('item')} />,
    vessel: (
      <Choice
        inline
        label={t('desk.editor.common.vessel')}
        binding={target}
        options={[['', t('desk.editor.common.nothing')], ...useThings('vessels')]}
        onPick={(id) => target.set(id || null)}
      />
    ),
  });
}

export function Joined({ binding }: { binding: GoalBinding<'joined'> }): JSX.Element {
  const target = binding.at('target');
  return rich('desk.editor.goal.joined', {
    thing: (
      <ThingChoice label={t('desk.editor.common.thing')} among="joinable" binding={binding.at('item')} />
    ),
    other: (
      <Choice
        inline
        label={t('desk.editor.common.otherEnd')}
        binding={target}
        options={[['', t('desk.editor.common.nothing')], ...useThings('joinable')]}
        onPick={(id) => target.set(id || null)}
      />
    ),
  });
}

export function Noted({ binding }: { binding: GoalBinding<'noted'> }): JSX.Element {
  const sources = useThings('holders').map(
    ([id, name]) => [id, t('desk.editor.goal.fromBeforeGoes', { name })] as const,
  );
  return rich('desk.editor.goal.noted', {
    instrument: (
      <ThingChoice
        label={t('desk.editor.common.instrument')}
        among="instruments"
        binding={binding.at('instrument')}
      />
    ),
    vessel: (
      <Choice
        inline
        label={t('desk.editor.common.vessel')}
        binding={binding.at('sample')}
        options={[['', t('desk.editor.common.anyVessel')], ...useThings('vessels')]}
      />
    ),
    when: (
      <Choice
        inline
        label={t('desk.editor.common.when')}
        binding={binding.at('before')}
        options={[['', t('desk.editor.goal.now')], ...sources]}
      />
    ),
  });
}
