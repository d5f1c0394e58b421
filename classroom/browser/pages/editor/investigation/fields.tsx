// The fields that only an investigation has.
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Fault } from '../../../../../ui/forms/fault.tsx';
import { TextField } from '../../../../../ui/forms/text-field.tsx';
import { readNumber } from '../../../../../ui/numbers.ts';
import { isWithin, type Path } from '../../../authoring/file.ts';
import type { PartFile } from '../../../authoring/investigation.ts';
import type { FieldProps } from '../fields.tsx';
import { type Binding, useEditing, useFault } from '../binding.ts';
import { decimalMark, figure, t } from '../../../../../text/text.ts';
import { renameInPart } from '../../../authoring/renaming.ts';
import { NameField } from '../name-field.tsx';

export interface PartProps {
  part: Binding<PartFile>;
}

export const MOST_HINTS = 4;

export function Card({
  title,
  help,
  children,
}: {
  title: string;
  help?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class="card stack">
      <h3>{title}</h3>
      {help && <p class="aside">{help}</p>}
      {children}
    </section>
  );
}

export function ShortName({ name, part }: PartProps & { name: string }): JSX.Element {
  const { change } = useEditing();
  return (
    <NameField
      label={t('desk.editor.fields.shortName')}
      name={name}
      fault={t('desk.editor.fields.useOneWord')}
      onRename={(to) => change((old) => renameInPart(old, Number(part.path.at(-1)), name, to))}
    />
  );
}

const written = (values: readonly (number | string)[]): string =>
  values
    .map((value) => (typeof value === 'number' ? figure(value) : value))
    .join(decimalMark() === ',' ? '; ' : ', ');

/** Numbers with commas between, or semicolons where the comma is the decimal mark. One that cannot be read stays as text, so that it is not lost. */
export function NumberList({
  label,
  help,
  binding,
  unit,
}: FieldProps<(number | string)[]> & { unit?: string }): JSX.Element {
  const [typed, setTyped] = useState('');
  const read = (text: string): (number | string)[] =>
    text
      .split(decimalMark() === ',' ? /;|,\s|\s(?=[\d.-])/ : /[,;،؛、，]|\s(?=[\d.-])/)
      .filter((part) => part.trim())
      .map((part) => readNumber(part, { unit, impossible: 0 }) ?? part.trim());
  const unread = binding.value.find((value) => typeof value === 'string');
  const fault = useFault(binding.path);
  return (
    <TextField
      class={binding.value.length === 0 ? 'wide blank' : 'wide'}
      label={label}
      hint={help}
      dir="ltr"
      placeholder={written([10, 20, 30, 40, 50])}
      value={read(typed).join() === binding.value.join() ? typed : written(binding.value)}
      fault={unread === undefined ? fault : t('desk.editor.fields.notNumber', { text: unread })}
      onInput={(text) => {
        setTyped(text);
        binding.set(read(text), true);
      }}
    />
  );
}

/** The faults in something, other than those in fields that show their own. */
export function FaultsIn({ path, but = [] }: { path: Path; but?: readonly string[] }): JSX.Element {
  const fault = useEditing().faults.find(
    (each) => isWithin(each.path, path) && !but.includes(String(each.path.at(-1))),
  );
  return <Fault text={fault?.message} />;
}
