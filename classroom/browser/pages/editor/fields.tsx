// These tie the kit's fields to the lesson file. Each changes one value in the file, and shows that value's fault.
import type { JSX } from 'preact';
import { Fault } from '../../../../ui/forms/fault.tsx';
import { Field, type FieldProps as KitFieldProps } from '../../../../ui/forms/field.tsx';
import { type Options as KitOptions, SelectField } from '../../../../ui/forms/select-field.tsx';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { useNumberInput } from '../../../../ui/forms/use-number-input.ts';
import type { TemperatureSense } from '../../../../numbers/units.ts';
import { figure, t } from '../../../../text/text.ts';
import type { Path } from '../../authoring/file.ts';
import { type Group, groupsOn } from '../../authoring/things.ts';
import { inExample } from '../../authoring/samples.ts';
import { unknownInWords, unknownsOf } from '../../authoring/unknowns.ts';
import { type Binding, useEditing, useFault } from './binding.ts';

export interface FieldProps<T> {
  label: string;
  binding: Binding<T>;
  /** An inline field stands in a sentence that says what it is. */
  inline?: boolean;
  help?: string;
}
export type Options = KitOptions;

export const isUnknown = (value: unknown): value is string =>
  typeof value === 'string' && /^\{[\w.]+\}$/.test(value);

export function FaultAt({ path }: { path: Path }): JSX.Element {
  return <Fault text={useFault(path)} />;
}

/** Gives the label, hint and fault of a value's field. A field that is still `blank` shows its fault gently. */
function useFieldProps({ label, binding, inline, help }: FieldProps<unknown>, className = ''): KitFieldProps {
  return {
    label,
    inline,
    hint: help,
    fault: useFault(binding.path),
    class: binding.value === '' ? `${className} blank` : className,
  };
}

export function Words({
  optional,
  long,
  formula,
  example,
  ...props
}: FieldProps<string | undefined> & {
  optional?: boolean;
  long?: boolean;
  formula?: boolean;
  example?: string;
}): JSX.Element {
  const { binding } = props;
  const { file } = useEditing();
  const read = inExample(file, binding.value ?? '');
  const filled =
    binding.value &&
    read !== binding.value &&
    t(file.investigation ? 'desk.editor.fields.eachRun' : 'desk.editor.fields.eachChild', { read });
  return (
    <TextField
      dir={formula ? 'ltr' : binding.value ? 'auto' : undefined}
      {...useFieldProps({ ...props, help: filled || props.help }, 'wide')}
      rows={long ? 2 : undefined}
      placeholder={example}
      value={binding.value ?? ''}
      onInput={(text) => binding.set(optional && !text ? undefined : text, true)}
    />
  );
}

/** Takes a number or, unless it is `plain`, one of the unknowns that are numbers. A blank stands for `usual`. */
export function Amount({
  unit,
  temperature,
  usual,
  plain,
  ...props
}: FieldProps<number | string | undefined> & {
  unit?: string;
  temperature?: TemperatureSense;
  usual?: number | string;
  plain?: boolean;
}): JSX.Element {
  const { binding } = props;
  const label =
    unit && !props.inline ? t('desk.editor.fields.withUnit', { label: props.label, unit }) : props.label;
  const { file } = useEditing();
  const field = useFieldProps(props);
  const named = isUnknown(binding.value) ? binding.value : '';
  const number = useNumberInput(named ? undefined : binding.value, { unit, temperature }, (value) =>
    binding.set(value, true),
  );
  const numbers = plain
    ? []
    : unknownsOf(file).flatMap(([name, { options }]) => (options ? [] : `{${name}}`));
  const unknowns = [...new Set([...numbers, ...(named ? [named] : [])])];
  return (
    <Field
      {...field}
      label={label}
      hint={number.conversion ?? field.hint}
      fault={number.fault ?? field.fault}
    >
      {(control) => (
        <>
          {!named && (
            <input
              type="text"
              class="number"
              // A tablet's decimal keypad may have no minus sign, and no letters for a unit.
              autocapitalize="off"
              autocorrect="off"
              spellcheck={false}
              autocomplete="off"
              {...control}
              placeholder={typeof usual === 'number' ? figure(usual) : usual}
              value={number.text}
              onInput={({ currentTarget }) => number.onInput(currentTarget.value)}
            />
          )}
          {!named && props.inline && unit}
          {unknowns.length > 0 && (
            <select
              {...(named ? control : { 'aria-label': t('desk.editor.fields.fixedUnknown', { label }) })}
              class={named ? 'unknown' : 'quiet'}
              value={named}
              onChange={({ currentTarget: { value } }) => binding.set(value || number.lastTyped)}
            >
              <option value="">{t('desk.editor.fields.fixed')}</option>
              {unknowns.map((name) => (
                <option key={name} value={name}>
                  {file.investigation
                    ? t('desk.editor.fields.run', { name: name.slice(1, -1) })
                    : unknownInWords(name)}
                </option>
              ))}
            </select>
          )}
          {named && props.inline && unit}
        </>
      )}
    </Field>
  );
}

/** The option "" stands for leaving the field out. A value that is not among the options is shown, and kept. */
export function Choice({
  options,
  usual = '',
  onPick,
  ...props
}: FieldProps<string | null | undefined> & {
  options: Options;
  usual?: string;
  onPick?: (value: string) => void;
}): JSX.Element {
  const { binding } = props;
  const value = binding.value ?? usual;
  return (
    <SelectField
      {...useFieldProps(props)}
      options={options}
      value={value}
      onChange={onPick ?? ((picked) => binding.set(picked || undefined))}
      unlistedLabel={isUnknown(value) ? unknownInWords(value) : t('desk.editor.common.choose')}
    />
  );
}

export function useThings(group: Group): Options {
  return groupsOn(useEditing().file.bench)[group].map(({ id, name }) => [id, name]);
}

/** Chooses one of the things on the bench. */
export function ThingChoice({
  among,
  ...props
}: FieldProps<string | undefined> & { among: Group }): JSX.Element {
  return <Choice inline options={useThings(among)} {...props} />;
}
