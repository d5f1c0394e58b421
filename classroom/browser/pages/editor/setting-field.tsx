// A field for one setting of a piece of apparatus. Its schema says what sort of field that is.
import type { JSX } from 'preact';
import { z } from 'zod';
import type { SettingValue } from '../../../../lab/definition/piece.ts';
import { apparatusOf } from '../../../../lab/kinds.ts';
import { kindWord } from '../../../../text/apparatus-names.ts';
import { t } from '../../../../text/text.ts';

import { Amount, Choice } from './fields.tsx';
import type { Binding } from './binding.ts';

interface Props {
  kind: string;
  name: string;
  binding: Binding<SettingValue | undefined>;
  inline?: boolean;
}

export const settingName = (kind: string, name: string): string => kindWord(kind, `settings.${name}`) || name;

/** A choice is called by the kind's word `choices.SETTING.VALUE`. */
function valueInWords(kind: string, name: string, value: SettingValue): string {
  if (typeof value === 'boolean')
    return value ? t('desk.editor.settingField.yes') : t('desk.editor.settingField.no');
  return kindWord(kind, `choices.${name}.${value}`);
}

export function SettingField({ kind, name, binding, inline }: Props): JSX.Element {
  const { schema, unit, initial = '' } = apparatusOf(kind).settings?.[name] ?? {};
  const label = settingName(kind, name);
  if (typeof initial === 'number')
    return (
      <Amount
        {...{ label, unit, inline }}
        usual={initial}
        binding={binding.holding(binding.value as number | undefined)}
      />
    );
  const values: SettingValue[] = schema instanceof z.ZodEnum ? schema.options : [true, false];
  return (
    <Choice
      {...{ label, inline }}
      binding={binding.holding(String(binding.value ?? initial))}
      options={values.map((value) => [String(value), valueInWords(kind, name, value)])}
      onPick={(picked) => binding.set(values.find((value) => String(value) === picked))}
    />
  );
}
