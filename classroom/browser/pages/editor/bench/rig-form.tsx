// How a thing starts as a part of a rig: what it stands on, what it is left in, and what it is joined to.
import type { JSX } from 'preact';
import { SelectField } from '../../../../../ui/forms/select-field.tsx';
import { t } from '../../../../../text/text.ts';
import { hostsFor, jointsOf, standsFor, waysFor } from '../../../authoring/rigs.ts';
import { type Thing } from '../../../authoring/things.ts';
import { Remove } from '../actions.tsx';
import { Choice, FaultAt } from '../fields.tsx';
import { append, useEditing } from '../binding.ts';
import { moveThing } from '../../../authoring/placing.ts';

function Stand({ thing }: { thing: Thing }): JSX.Element | null {
  const { file, change } = useEditing();
  const stands = standsFor(file.bench, thing);
  if (stands.length < 2) return null;
  return (
    <SelectField
      label={t('desk.editor.rig.stands')}
      options={stands.map(({ name }, i) => [String(i), name])}
      value={String(stands.findLastIndex(({ x }) => Math.abs(x - thing.x) < 0.002))}
      unlistedLabel={t('desk.editor.common.choose')}
      onChange={(i) => change((old) => moveThing(old, thing, stands[Number(i)].x))}
    />
  );
}

function Host({ thing }: { thing: Thing }): JSX.Element | null {
  const { file, root } = useEditing();
  const hosts = hostsFor(file.bench, thing);
  const left = root
    .at('bench')
    .at('items')
    .at(Number(thing.path.at(-1)))
    .at('left');
  if (hosts.length === 0 && !left.value?.in) return null;
  const leaveIn = (id: string): void => {
    const kept = Object.entries({ ...left.value, in: id }).filter(([, value]) => value !== '');
    left.set(kept.length > 0 ? Object.fromEntries(kept) : undefined);
  };
  return (
    <Choice
      label={t('desk.editor.rig.startsIn')}
      binding={left.at('in')}
      options={[['', t('desk.editor.common.nothing')], ...hosts.map(({ id, name }) => [id, name] as const)]}
      onPick={leaveIn}
    />
  );
}

function Joints({ thing }: { thing: Thing }): JSX.Element {
  const { file, root } = useEditing();
  const links = root.at('bench').at('links');
  const ways = waysFor(file.bench, thing);
  return (
    <>
      {jointsOf(file.bench, thing).map(({ index, name }) => (
        <div key={index} class="part">
          <div class="heading">
            <span>{name}</span>
            <Remove of={name} binding={links.at(index)} />
          </div>
          <FaultAt path={links.at(index).path} />
        </div>
      ))}
      {ways.length > 0 && (
        <SelectField
          label={t('desk.editor.rig.joinStart')}
          options={[
            ['', t('desk.editor.common.choose')],
            ...ways.map(({ name }, i) => [String(i), name] as const),
          ]}
          value=""
          onChange={(i) => i && append(links, ways[Number(i)].link)}
        />
      )}
    </>
  );
}

export function RigForm({ thing }: { thing: Thing }): JSX.Element | null {
  if (thing.sort !== 'item') return null;
  return (
    <>
      <Stand thing={thing} />
      <Host thing={thing} />
      <Joints thing={thing} />
    </>
  );
}
