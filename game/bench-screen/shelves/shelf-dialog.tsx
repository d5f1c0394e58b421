import { Check, PackageOpen, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Reagent } from '../../../chemistry/index.ts';
import type { Item } from '../../../lab/item.ts';
import { type Kind, SHELVED_KINDS } from '../../../lab/kinds.ts';
import { labelOf, t } from '../../../text/text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { Dialog } from '../../../ui/controls/dialog.tsx';
import type { App } from '../../app.ts';
import { distinctNames } from '../../play/distinct-names.ts';
import { Shelf, type ShelfGroup } from './shelf.tsx';
import { SupplyForm } from './supply-form.tsx';

/** The shelves open where they were last left. */
let lastGroup: ShelfGroup | undefined;

/** The stockroom's shelves: any apparatus, and any reagent in any amount. Nothing here has to be unlocked. */
export function ShelfDialog({ app }: { app: App }): JSX.Element | null {
  const session = app.play.value?.session;
  const [reagent, setReagent] = useState<Reagent | null>(null);
  const [news, setNews] = useState({ text: '' });
  const foot = useRef<HTMLDivElement>(null);
  if (!session) return null;
  const { items } = session.lab;
  const close = (): void => void (app.dialog.value = null);

  // It stays open, since a rig needs several things.
  const fetchKind = (kind: Kind): void => {
    const count = items.length;
    session.send({ type: 'add', kind });
    session.refusal = null;
    const added = session.lab.items.at(count);
    setReagent(null);
    setNews({ text: added ? t('shelf.added', { name: labelOf(added) }) : t('shelf.full') });
  };
  const names = distinctNames(items);
  const clear = (type: 'empty' | 'remove', { id }: Item): JSX.Element => (
    <Button
      icon={type === 'empty' ? Trash2 : PackageOpen}
      label={t(`action.${type}`)}
      about={names.get(id)}
      onClick={({ currentTarget }) => {
        // This button is about to go, so the focus is handed on.
        const row = currentTarget.closest('li');
        const next = (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button');
        (next ?? foot.current?.querySelector('button'))?.focus();
        session.send({ type, item: id });
        setNews({ text: t(`shelf.${type}`, { name: names.get(id) }) });
      }}
    />
  );
  const rows = items
    .filter(({ traits, volume_mL }) => !traits.builtIn || volume_mL > 0)
    .sort((a, b) => a.home - b.home)
    .map((item) => (
      <li key={item.id} class="on-bench">
        <span>{names.get(item.id)}</span>
        {item.volume_mL > 0 && clear('empty', item)}
        {!item.traits.builtIn && clear('remove', item)}
      </li>
    ));

  return (
    <Dialog title={t('shelf.title')} onClose={close}>
      <Shelf
        kinds={SHELVED_KINDS}
        onKind={fetchKind}
        chosen={reagent}
        onReagent={(picked) => setReagent(picked === reagent ? null : picked)}
        own={{ name: t('shelf.onBench'), rows }}
        first={lastGroup}
        onBrowse={(group) => {
          lastGroup = group ?? lastGroup;
          setReagent(null);
        }}
      />
      {reagent ? (
        <SupplyForm key={reagent.id} session={session} reagent={reagent} onAdded={close} />
      ) : (
        <div ref={foot} class="fetched">
          <p role="status">{news.text}</p>
          <Button variant="primary" icon={Check} label={t('shelf.done')} onClick={close} />
        </div>
      )}
    </Dialog>
  );
}
