import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { apparatusOf, holdsLiquid, roleOf } from '../../../../../lab/kinds.ts';
import { freeSettings } from '../../../../../lab/settings.ts';
import { t } from '../../../../../text/text.ts';
import { kindName, MATERIALS, type Thing } from '../../../authoring/things.ts';
import { listOf } from '../../wording.ts';
import { ContentsForm } from './contents-form.tsx';
import { Action, ConfirmLoss, More } from '../actions.tsx';
import { Amount, Choice, FaultAt, Words } from '../fields.tsx';
import { Tick } from '../ticks.tsx';
import { useEditing } from '../binding.ts';
import { RigForm } from './rig-form.tsx';
import { SettingField } from '../setting-field.tsx';
import { moveThing, nextPlace } from '../../../authoring/placing.ts';
import { removeThing, usersOf } from '../../../authoring/adding.ts';

/** The settings that a lesson may choose for it. */
function Settings({ thing: { sort, kind = '', path } }: { thing: Thing }): JSX.Element {
  const settings = useEditing()
    .root.at('bench')
    .at('items')
    .at(Number(path.at(-1)))
    .at('settings');
  const apparatus = apparatusOf(sort === 'item' ? kind : undefined);
  return (
    <>
      {freeSettings(apparatus).map((name) => (
        <SettingField key={name} kind={kind} name={name} binding={settings.at(name)} />
      ))}
    </>
  );
}

function Details({ thing: { sort, kind, path } }: { thing: Thing }): JSX.Element | null {
  const bench = useEditing().root.at('bench');
  const index = Number(path.at(-1));
  if (sort === 'block') {
    const material = bench.at('solids').at('blocks').at(index).at('material');
    return (
      <Choice
        label={t('desk.editor.thing.madeOf')}
        binding={material}
        options={MATERIALS.map((each) => [each, kindName(each)])}
      />
    );
  }
  if (sort === 'mat' || !holdsLiquid(kind)) return null;
  const item = bench.at('items').at(index);
  return (
    <>
      <ContentsForm item={item} />
      <More title={t('desk.editor.thing.lineAndCover')}>
        <Amount
          label={t('desk.editor.thing.lineFill')}
          unit="mL"
          usual={t('desk.editor.common.none')}
          binding={item.at('line_mL')}
        />
        {roleOf(kind) === 'vessel' && (
          <Tick
            label={t('desk.editor.thing.covered')}
            help={t('desk.editor.thing.hidesWhatHolds')}
            binding={item.at('covered')}
          />
        )}
      </More>
    </>
  );
}

/** The thing on the bench that has been chosen. */
export function ThingForm({ thing }: { thing: Thing }): JSX.Element {
  const { file, root, change } = useEditing();
  const [asking, setAsking] = useState(false);
  const { name, path, sort } = thing;
  const index = Number(path.at(-1));
  const bench = root.at('bench');
  const label =
    sort === 'block'
      ? bench.at('solids').at('blocks').at(index).at('label')
      : sort === 'mat'
        ? bench.at('mats').at(index).at('label')
        : bench.at('items').at(index).at('label');
  // A part that is built in goes where its whole goes.
  const { builtIn } = apparatusOf(thing.kind).traits;
  const users = usersOf(file, thing);
  const move = (way: -1 | 1): void =>
    change((old) => moveThing(old, thing, nextPlace(old.bench, thing, way)), `move ${thing.id}`);
  const remove = (): void => change((old) => removeThing(old, thing));
  return (
    <div class="stack">
      <Words label={t('desk.editor.thing.name')} optional={sort === 'item'} example={name} binding={label} />
      {!builtIn && (
        <div class="row" dir="ltr">
          <Action label={t('desk.editor.thing.moveLeft')} icon={ArrowLeft} onClick={() => move(-1)} />
          <Action label={t('desk.editor.thing.moveRight')} icon={ArrowRight} onClick={() => move(1)} />
          <Action
            label={t('desk.editor.thing.takeAway')}
            icon={Trash2}
            onClick={() => (users.length > 0 ? setAsking(true) : remove())}
          />
          <span class="unseen" role="status">
            {t(thing.x < 0 ? 'desk.editor.thing.leftOfMiddle' : 'desk.editor.thing.rightOfMiddle', {
              name,
              cm: Math.abs(Math.round(100 * thing.x)),
            })}
          </span>
        </div>
      )}
      <FaultAt path={[...path, 'x_m']} />
      <Settings thing={thing} />
      <RigForm thing={thing} />
      <Details thing={thing} />
      {asking && (
        <ConfirmLoss
          title={t('desk.editor.thing.use', { name })}
          warning={t('desk.editor.thing.neededByIf', { list: listOf(users, 'unit') })}
          action={t('desk.editor.thing.takeItAway')}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
