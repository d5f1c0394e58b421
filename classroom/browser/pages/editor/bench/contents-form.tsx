import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hazardsOf, type Reagent, reagentById, ROOM_CELSIUS } from '../../../../../chemistry/index.ts';
import { Hazards } from '../../../../../game/bench-screen/hazards.tsx';
import { t, words } from '../../../../../text/text.ts';
import type { ItemFile, SupplyFile } from '../../../authoring/file.ts';
import { capacityOf, firstSupply } from '../../../authoring/supplies.ts';
import { isReagentList, unknownTitle, unknownsOf } from '../../../authoring/unknowns.ts';
import { Action, Remove } from '../actions.tsx';
import { Amount, FaultAt, isUnknown } from '../fields.tsx';
import { ReagentShelf } from '../reagent-shelf.tsx';
import { append, each, type Binding, useEditing } from '../binding.ts';

function SupplyForm({ binding }: { binding: Binding<SupplyFile> }): JSX.Element {
  const { liquid, g, mL, molar } = binding.value;
  const reagent = reagentById(liquid);
  const name = reagent ? words(reagent.name) : isUnknown(liquid) ? unknownTitle(liquid) : liquid;
  const weighed = g !== undefined || (mL === undefined && reagent?.kind === 'solid');
  return (
    <div class="part stack" role="group" aria-label={name}>
      <div class="heading">
        <strong>{name}</strong>
        {reagent && (
          <Hazards hazards={hazardsOf(reagent, typeof molar === 'number' ? molar : undefined)} named />
        )}
        <Remove of={name} binding={binding} />
      </div>
      <div class="row">
        <Amount
          label={t('desk.editor.common.amount')}
          unit={weighed ? 'g' : 'mL'}
          binding={binding.at(weighed ? 'g' : 'mL')}
        />
        {(!reagent || reagent.molar !== undefined) && (
          <Amount
            label={t('desk.editor.contents.concentration')}
            unit="mol/L"
            usual={reagent?.molar ?? t('desk.editor.contents.usual')}
            binding={binding.at('molar')}
          />
        )}
        <Amount
          label={t('desk.editor.column.temperature')}
          unit="°C"
          usual={ROOM_CELSIUS}
          binding={binding.at('celsius')}
        />
      </div>
      <FaultAt path={binding.path} />
    </div>
  );
}

export function ContentsForm({ item }: { item: Binding<ItemFile> }): JSX.Element {
  const { file } = useEditing();
  const [choosing, setChoosing] = useState(false);
  const contents = item.at('contents');
  const add = (picked: Reagent | string): void =>
    append(contents, firstSupply(item.value, typeof picked === 'string' ? `{${picked}.id}` : picked.id));
  return (
    <>
      {each(contents).map((supply, i) => (
        <SupplyForm key={i} binding={supply} />
      ))}
      <FaultAt path={contents.path} />
      <div class="heading">
        <Action label={t('desk.editor.common.addAReagent')} onClick={() => setChoosing(true)} />
        <small>
          {t(item.value.saved ? 'desk.editor.contents.holdsSaved' : 'desk.editor.contents.holds', {
            mL: Math.floor(capacityOf(item.value)),
          })}
        </small>
      </div>
      {choosing && (
        <ReagentShelf
          unknowns={unknownsOf(file).flatMap(([name, unknown]) => (isReagentList(unknown) ? name : []))}
          onPick={add}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}
