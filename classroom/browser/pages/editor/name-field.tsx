import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameSchema } from '../../../../levels/investigation/terms.ts';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { takenNames } from '../../authoring/investigation.ts';
import { useEditing } from './binding.ts';

interface Props {
  label: string;
  name: string;
  /** What to say of a name that is taken, or is not one word. */
  fault: string;
  onRename: (name: string) => void;
}

/**
 * The name by which formulas and blanks know something. It changes only when the field is left, because a half-typed
 * name may be the name of something else.
 */
export function NameField({ label, name, fault, onRename }: Props): JSX.Element {
  const { file } = useEditing();
  const [typed, setTyped] = useState<string | null>(null);
  const wanted = typed ?? name;
  const isAllowed = nameSchema.safeParse(wanted).success && !takenNames(file).includes(wanted);
  return (
    <TextField
      label={label}
      value={wanted}
      fault={isAllowed || wanted === name ? undefined : fault}
      spellcheck={false}
      autocapitalize="off"
      onInput={setTyped}
      onBlur={() => {
        if (isAllowed && wanted !== name) onRename(wanted);
        setTyped(null);
      }}
    />
  );
}
