// One thing that is done in a step of a method, as a sentence with gaps.
import type { JSX } from 'preact';
import { apparatusOf } from '../../../../../lab/kinds.ts';
import { t } from '../../../../../text/text.ts';
import { firstSetting } from '../../../authoring/goals.ts';
import type { ActionFile } from '../../../authoring/method.ts';
import { groupsOn } from '../../../authoring/things.ts';
import { rich } from '../../rich.tsx';
import { Amount, Choice, type Options, useThings, ThingChoice } from '../fields.tsx';
import { SettingField, settingName } from '../setting-field.tsx';
import { type Binding, useEditing } from '../binding.ts';

const MEASURES = { mL: 'mL', g: 'g', near: 'mL' } as const;
const measures = (): Options => [
  ['', t('desk.editor.action.all')],
  ['mL', t('desk.editor.action.aVolume')],
  ['g', t('desk.editor.action.aMass')],
  ['near', t('desk.editor.action.muchJudge')],
];

function Pour({ binding }: { binding: Binding<ActionFile<'pour'>> }): JSX.Element {
  const pour = binding.value;
  const measure = (['mL', 'g', 'near'] as const).find((key) => key in pour);
  const tools = groupsOn(useEditing().file.bench).movable.filter(
    ({ kind }) => apparatusOf(kind).traits.draws,
  );
  const choose = (picked: string): void => {
    const rest = Object.entries(pour).filter(([key]) => key !== measure);
    binding.set({
      ...(Object.fromEntries(rest) as typeof pour),
      ...(picked && { [picked]: picked === 'g' ? 1 : 10 }),
    });
  };
  // A blank amount stays as text, or the sentence would turn into "Pour all" while it is being retyped.
  const amount = measure && binding.through((own) => ({ [measure]: '', ...own })).at(measure);
  return rich(measure === 'near' ? 'desk.editor.action.pourJudged' : 'desk.editor.action.pour', {
    share: (
      <Choice
        inline
        label={t('desk.editor.action.howMuch')}
        binding={binding.at('mL').holding(measure)}
        options={measures()}
        onPick={choose}
      />
    ),
    amount: amount && (
      <Amount inline label={t('desk.editor.common.amount')} unit={MEASURES[measure]} binding={amount} />
    ),
    from: <ThingChoice label={t('desk.editor.common.from')} among="holders" binding={binding.at('pour')} />,
    to: <ThingChoice label={t('desk.editor.common.into')} among="holders" binding={binding.at('into')} />,
    tool: tools.length > 0 && (
      <Choice
        inline
        label={t('desk.editor.action.with')}
        binding={binding.at('with')}
        options={[
          ['', t('desk.editor.action.directly')],
          ...tools.map(({ id, name }) => [id, t('desk.editor.action.withName', { name })] as const),
        ]}
      />
    ),
  });
}

function Setting({ binding }: { binding: Binding<ActionFile<'set'>> }): JSX.Element {
  const { all, settable } = groupsOn(useEditing().file.bench);
  const kindOf = (item: string): string => all.find(({ id }) => id === item)?.kind ?? '';
  const kind = kindOf(binding.value.set);
  const names = Object.keys(apparatusOf(kind).settings ?? {});
  const [name = ''] = Object.keys(binding.value.to);
  const choose = (set: string, setting?: string): void =>
    binding.set({ ...binding.value, set, to: firstSetting(kindOf(set), setting) });
  const things = useThings('settable');
  if (!settable.some(({ id }) => id === binding.value.set) || !names.includes(name))
    return (
      <>
        {t('desk.editor.action.press', {
          name,
          thing: all.find(({ id }) => id === binding.value.set)?.name ?? binding.value.set,
        })}
      </>
    );
  return rich('desk.editor.action.set', {
    thing: (
      <Choice
        inline
        label={t('desk.editor.common.thing')}
        binding={binding.at('set')}
        options={things}
        onPick={(id) => choose(id)}
      />
    ),
    setting: (
      <Choice
        inline
        label={t('desk.editor.common.setting')}
        binding={binding.at('to').holding(name)}
        options={names.map((each) => [each, settingName(kind, each)])}
        onPick={(picked) => choose(binding.value.set, picked)}
      />
    ),
    value: <SettingField inline {...{ kind, name }} binding={binding.at('to').at(name)} />,
  });
}

export function ActionSentence({ binding }: { binding: Binding<ActionFile> }): JSX.Element {
  const action = binding.value;
  if ('pour' in action) return <Pour binding={binding.holding(action)} />;
  if ('set' in action) return <Setting binding={binding.holding(action)} />;
  if ('put' in action)
    return rich('desk.editor.action.put', {
      thing: (
        <ThingChoice
          label={t('desk.editor.common.thing')}
          among="fittings"
          binding={binding.holding(action).at('put')}
        />
      ),
      vessel: (
        <ThingChoice
          label={t('desk.editor.common.vessel')}
          among="holders"
          binding={binding.holding(action).at('in')}
        />
      ),
    });
  if ('stand' in action)
    return rich('desk.editor.action.stand', {
      thing: (
        <ThingChoice
          label={t('desk.editor.common.thing')}
          among="movable"
          binding={binding.holding(action).at('stand')}
        />
      ),
      place: (
        <ThingChoice
          label={t('desk.editor.common.place')}
          among="mats"
          binding={binding.holding(action).at('on')}
        />
      ),
    });
  if ('join' in action)
    return rich('desk.editor.action.join', {
      thing: (
        <ThingChoice
          label={t('desk.editor.common.thing')}
          among="joinable"
          binding={binding.holding(action).at('join')}
        />
      ),
      other: (
        <ThingChoice
          label={t('desk.editor.common.otherEnd')}
          among="all"
          binding={binding.holding(action).at('to')}
        />
      ),
    });
  if ('stir' in action)
    return rich('desk.editor.action.swirl', {
      vessel: (
        <ThingChoice
          label={t('desk.editor.common.vessel')}
          among="vessels"
          binding={binding.holding(action).at('stir')}
        />
      ),
      time: (
        <Amount
          plain
          inline
          label={t('desk.editor.action.for')}
          unit="s"
          usual={3}
          binding={binding.holding(action).at('s')}
        />
      ),
    });
  if ('wait' in action)
    return rich('desk.editor.action.wait', {
      time: (
        <Amount
          plain
          inline
          label={t('desk.editor.common.atMost')}
          unit="s"
          binding={binding
            .holding(action)
            .through((own) => ({ ...own, wait: own.wait ?? '' }))
            .at('wait')}
        />
      ),
    });
  return (
    <>
      {'goggles' in action ? t('desk.editor.action.putOnGoggles') : t('desk.editor.action.preparedMoveWhich')}
    </>
  );
}
