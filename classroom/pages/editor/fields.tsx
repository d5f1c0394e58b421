// The editor's inputs. Each shows the fault, if any, of its own place in the file.
import { CircleAlert, type LucideIcon, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { readNumber } from '../../../game/ui/numbers.ts';
import type { Path } from '../../authoring/file.ts';
import { type Group, groupsOn } from '../../authoring/things.ts';
import { unknownsOf } from '../../authoring/unknowns.ts';
import { type Spot, useEditing, useFault } from './spot.ts';

interface Props<T> {
  label: string;
  spot: Spot<T>;
  /** In a sentence, where the words round it say what it is. */
  inline?: boolean;
  help?: string;
}
type Control = { id: string; 'aria-invalid': boolean; 'aria-describedby': string };
export type Options = readonly (readonly [value: string, words: string])[];

const isUnknown = (value: unknown): value is string =>
  typeof value === 'string' && /^\{[\w.]+\}$/.test(value);

export function FaultAt({ path }: { path: Path }): JSX.Element | null {
  const fault = useFault(path);
  return fault ? (
    <span class="fault">
      <CircleAlert aria-hidden />
      {fault}
    </span>
  ) : null;
}

function Field({
  label,
  spot,
  inline,
  help,
  wide,
  children,
}: Props<unknown> & { wide?: boolean; children: (control: Control) => ComponentChildren }): JSX.Element {
  const id = useId();
  const fault = useFault(spot.path);
  return (
    <span class={`field${inline ? ' inline' : ''}${wide ? ' wide' : ''}${spot.value === '' ? ' blank' : ''}`}>
      <label for={id} class={inline ? 'unseen' : ''}>
        {label}
      </label>
      <span class="control">
        {children({ id, 'aria-invalid': fault !== undefined, 'aria-describedby': `${id}-note` })}
      </span>
      <span id={`${id}-note`} class="note" aria-live="polite">
        {help && <small>{help}</small>}
        <FaultAt path={spot.path} />
      </span>
    </span>
  );
}

export function Words({
  optional,
  long,
  example,
  ...props
}: Props<string | undefined> & { optional?: boolean; long?: boolean; example?: string }): JSX.Element {
  const { spot } = props;
  const shared = {
    value: spot.value ?? '',
    placeholder: example,
    onInput: ({ currentTarget: { value } }: { currentTarget: { value: string } }) =>
      spot.set(optional && !value ? undefined : value, true),
  };
  return (
    <Field {...props} wide>
      {(control) =>
        long ? (
          <textarea rows={2} {...control} {...shared} />
        ) : (
          <input type="text" autocomplete="off" {...control} {...shared} />
        )
      }
    </Field>
  );
}

const numberIn = (text: string): number | string | undefined =>
  text.trim() ? (readNumber(text) ?? text) : undefined;

/** A number; or, unless it is `plain`, one of the unknowns that are numbers. `usual` is what a blank stands for. */
export function Amount({
  unit,
  usual,
  plain,
  ...props
}: Props<number | string | undefined> & {
  unit?: string;
  usual?: number | string;
  plain?: boolean;
}): JSX.Element {
  const { spot } = props;
  const label = unit && !props.inline ? `${props.label} (${unit})` : props.label;
  const { file } = useEditing();
  // "0." and "1,5" are kept as they were typed.
  const [typed, setTyped] = useState('');
  const named = isUnknown(spot.value) ? spot.value : '';
  const numbers = plain
    ? []
    : unknownsOf(file).flatMap(([name, { options }]) => (options ? [] : `{${name}}`));
  const unknowns = [...new Set([...numbers, ...(named ? [named] : [])])];
  return (
    <Field {...props} label={label}>
      {(control) => (
        <>
          {!named && (
            <input
              type="text"
              class="number"
              inputMode="decimal"
              autocomplete="off"
              {...control}
              placeholder={usual === undefined ? undefined : String(usual)}
              value={numberIn(typed) === spot.value ? typed : String(spot.value ?? '')}
              onInput={({ currentTarget: { value } }) => {
                setTyped(value);
                spot.set(numberIn(value), true);
              }}
            />
          )}
          {!named && props.inline && unit}
          {unknowns.length > 0 && (
            <select
              {...(named ? control : { 'aria-label': `${label}: fixed or unknown` })}
              class={named ? 'unknown' : 'quiet'}
              value={named}
              onChange={({ currentTarget: { value } }) => spot.set(value || numberIn(typed))}
            >
              <option value="">fixed</option>
              {unknowns.map((name) => (
                <option key={name}>{name}</option>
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
}: Props<string | null | undefined> & {
  options: Options;
  usual?: string;
  onPick?: (value: string) => void;
}): JSX.Element {
  const { spot } = props;
  const value = spot.value ?? usual;
  return (
    <Field {...props}>
      {(control) => (
        <select
          {...control}
          value={value}
          onChange={({ currentTarget }) =>
            onPick ? onPick(currentTarget.value) : spot.set(currentTarget.value || undefined)
          }
        >
          {!options.some(([known]) => known === value) && (
            <option value={value}>{isUnknown(value) ? value : 'Choose…'}</option>
          )}
          {options.map(([known, words]) => (
            <option key={known} value={known}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function useThings(group: Group): Options {
  return groupsOn(useEditing().file.bench)[group].map(({ id, name }) => [id, name]);
}

export function Which({ among, ...props }: Props<string | undefined> & { among: Group }): JSX.Element {
  return <Choice inline options={useThings(among)} {...props} />;
}

export function Box({
  label,
  help,
  checked,
  disabled,
  onTick,
}: {
  label: string;
  help?: string;
  checked: boolean;
  disabled?: boolean;
  onTick: (on: boolean) => void;
}): JSX.Element {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onTick(currentTarget.checked)}
      />
      <span>
        {label} {help && <small>{help}</small>}
      </span>
    </label>
  );
}

export function Tick({
  spot,
  usual = false,
  label,
  help,
}: Props<boolean | string | undefined> & { usual?: boolean }): JSX.Element {
  const { value = usual } = spot;
  return (
    <Box
      label={label}
      help={isUnknown(value) ? `Set by ${value}` : help}
      checked={value === true}
      onTick={(on) => spot.set(on === usual ? undefined : on)}
    />
  );
}

/** Any of some options. */
export function Ticks({
  label,
  spot,
  options,
}: Props<string[] | undefined> & { options: Options }): JSX.Element {
  const { value = [] } = spot;
  const others = value
    .filter((each) => !options.some(([known]) => known === each))
    .map((each) => [each, each] as const);
  return (
    <fieldset class="ticks">
      <legend>{label}</legend>
      {[...options, ...others].map(([known, words]) => (
        <Box
          key={known}
          label={words}
          checked={value.includes(known)}
          onTick={(on) => spot.set(on ? [...value, known] : value.filter((each) => each !== known))}
        />
      ))}
      <FaultAt path={spot.path} />
    </fieldset>
  );
}

interface ActionProps {
  label: string;
  /** Said after the label to those who cannot see what it is beside. */
  of?: string;
  icon?: LucideIcon;
  main?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

export function Action({ label, of, icon: Icon = Plus, main, disabled, onClick }: ActionProps): JSX.Element {
  // A disabled button would lose the keyboard's place.
  return (
    <button
      type="button"
      class={main ? 'primary' : 'link'}
      aria-label={of && `${label} ${of}`}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon aria-hidden />
      {label}
    </button>
  );
}

export function Remove({ of, spot }: { of: string; spot: Spot<unknown> }): JSX.Element {
  return <Action label="Remove" of={of} icon={Trash2} onClick={() => spot.remove()} />;
}

export function More({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  // A fault is never left folded away.
  useLayoutEffect(() => {
    if (details.current?.querySelector('.fault')) details.current.open = true;
  });
  return (
    <details ref={details}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
