import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Unknown } from '../../authoring/file.ts';
import {
  addUnknown,
  isReagentList,
  removeUnknown,
  rowFor,
  unknownsOf,
  usesIn,
} from '../../authoring/unknowns.ts';
import { Action } from './actions.tsx';
import { Amount, Choice, FaultAt } from './fields.tsx';
import { ReagentShelf } from './reagent-shelf.tsx';
import { append, type Binding, useEditing } from './binding.ts';
import { t, words } from '../../../../text/text.ts';
import { type Row } from '../../authoring/file.ts';
import { rich } from '../rich.tsx';
import { listOf } from '../wording.ts';
import { renameUnknown } from '../../authoring/renaming.ts';
import { freeName } from '../../authoring/investigation.ts';
import { NameField } from './name-field.tsx';
import { placeInWords } from '../../authoring/place-words.ts';
import { ReagentChips } from './reagent-chips.tsx';

const nameOf = ({ name, id }: Row): string => words(String(name ?? id));

function Reagents({ binding }: { binding: Binding<Unknown> }): JSX.Element {
  const [choosing, setChoosing] = useState(false);
  const rows = binding.at('options');
  return (
    <>
      <div class="row">
        <ReagentChips binding={rows} nameOf={nameOf} />
        <Action label={t('desk.editor.unknowns.addAPossibility')} onClick={() => setChoosing(true)} />
      </div>
      <FaultAt path={rows.path} />
      {choosing && (
        <ReagentShelf
          onClose={() => setChoosing(false)}
          onPick={(reagent) => typeof reagent !== 'string' && append(rows, rowFor(reagent, rows.value?.[0]))}
        />
      )}
    </>
  );
}

function Values({ name, binding }: { name: string; binding: Binding<Unknown> }): JSX.Element {
  const { file } = useEditing();
  const { options, of } = binding.value;
  if (isReagentList(binding.value)) return <Reagents binding={binding} />;
  if (options) return <p>{t('desk.editor.unknowns.onePreparedCases', { number: options.length })}</p>;
  if (of === undefined) {
    return (
      <div class="sentence">
        {rich('desk.editor.unknowns.range', {
          from: <Amount plain inline label={t('desk.editor.common.from')} binding={binding.at('from')} />,
          to: <Amount plain inline label={t('desk.editor.unknowns.to')} binding={binding.at('to')} />,
          step: (
            <Amount plain inline label={t('desk.editor.unknowns.inStepsOf')} binding={binding.at('step')} />
          ),
        })}
      </div>
    );
  }
  const others = unknownsOf(file).filter(([other, unknown]) => other !== name && !unknown.options);
  return (
    <div class="sentence">
      <Choice
        inline
        label={t('desk.editor.unknowns.workedOutFrom')}
        binding={binding.at('of')}
        options={others.map(([other]) => [other, other])}
      />
      ×{' '}
      <Amount plain inline label={t('desk.editor.unknowns.times')} usual={1} binding={binding.at('times')} />{' '}
      + <Amount plain inline label={t('desk.editor.unknowns.plus')} usual={0} binding={binding.at('plus')} />
    </div>
  );
}

function UnknownForm({ name, binding }: { name: string; binding: Binding<Unknown> }): JSX.Element {
  const { file, change } = useEditing();
  const uses = [...usesIn(file)]
    .filter(([used]) => used.split('.')[0] === name)
    .map(([, path]) => placeInWords(path));
  const users = [
    ...new Set(uses),
    ...unknownsOf(file).flatMap(([other, { of }]) => (of === name ? other : [])),
  ];
  const how = binding.value.options
    ? t('desk.editor.unknowns.unusedReagent')
    : t('desk.editor.unknowns.unusedNumber');
  return (
    <div class="part stack" role="group" aria-label={t('desk.editor.unknowns.unknownName', { name })}>
      <div class="row">
        <NameField
          label={t('desk.editor.unknowns.called')}
          name={name}
          fault={t('desk.editor.unknowns.useOneWord')}
          onRename={(to) => change((old) => renameUnknown(old, name, to))}
        />
        <Action
          label={t('desk.editor.common.remove')}
          spoken={t('desk.editor.common.removeName', { name })}
          icon={Trash2}
          onClick={() => change((old) => removeUnknown(old, name))}
        />
      </div>
      <Values name={name} binding={binding} />
      <small>
        {users.length > 0 ? t('desk.editor.unknowns.usedByList', { list: listOf(users, 'unit') }) : how}
        {(!binding.value.options || isReagentList(binding.value)) &&
          ` ${t('desk.editor.common.showAnyText', { blank: `{${name}${binding.value.options ? '.name' : ''}}` })}`}
      </small>
    </div>
  );
}

export function UnknownsForm(): JSX.Element {
  const { file, root, change } = useEditing();
  const add = (name: string, unknown: Unknown): void =>
    change((old) => addUnknown(old, freeName(old, name), unknown));
  const [number] = unknownsOf(file).find(([, { options }]) => !options) ?? [];
  return (
    <section class="card stack">
      <h3>{t('desk.editor.common.unknowns')}</h3>
      <p class="aside">{t('desk.editor.unknowns.optionalEachChild')}</p>
      {unknownsOf(file).map(([name], i) => (
        <UnknownForm key={i} name={name} binding={root.at('unknowns').at(name)} />
      ))}
      <FaultAt path={['unknowns']} />
      <div class="row">
        <Action
          label={t('desk.editor.unknowns.numberRange')}
          onClick={() => add('strength', { from: 0.05, to: 0.15, step: 0.01 })}
        />
        <Action
          label={t('desk.editor.unknowns.oneSeveralReagents')}
          onClick={() => add('mystery', { options: [] })}
        />
        {number && (
          <Action
            label={t('desk.editor.unknowns.numberWorkedOut')}
            onClick={() => add('result', { of: number, times: 2 })}
          />
        )}
      </div>
    </section>
  );
}
