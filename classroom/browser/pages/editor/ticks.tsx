import type { JSX } from 'preact';
import { unknownInWords, unknownTitle } from '../../authoring/unknowns.ts';
import { FaultAt, type FieldProps, isUnknown, type Options } from './fields.tsx';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { CheckboxGroup } from '../../../../ui/forms/checkbox-group.tsx';
import { t } from '../../../../text/text.ts';

/** A checkbox for one value of the file, which is left out while it is the `usual` one. */
export function Tick({
  binding,
  usual = false,
  label,
  help,
}: FieldProps<boolean | string | undefined> & { usual?: boolean }): JSX.Element {
  const { value = usual } = binding;
  return (
    <Checkbox
      label={label}
      hint={isUnknown(value) ? t('desk.editor.ticks.setBy', { unknown: unknownInWords(value) }) : help}
      checked={value === true}
      onChange={(on) => binding.set(on === usual ? undefined : on)}
    />
  );
}

/** A checkbox for each option, of which any number may be chosen. */
export function Ticks({
  label,
  binding,
  options,
}: FieldProps<string[] | undefined> & { options: Options }): JSX.Element {
  const { value = [] } = binding;
  const others = value
    .filter((each) => !options.some(([known]) => known === each))
    .map((each) => [each, isUnknown(each) ? unknownTitle(each) : each] as const);
  return (
    <CheckboxGroup legend={label}>
      {[...options, ...others].map(([known, words]) => (
        <Checkbox
          key={known}
          label={words}
          checked={value.includes(known)}
          onChange={(on) => binding.set(on ? [...value, known] : value.filter((each) => each !== known))}
        />
      ))}
      <FaultAt path={binding.path} />
    </CheckboxGroup>
  );
}
