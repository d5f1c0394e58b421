import { Box as Cube, Check, RectangleHorizontal, Search } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Reagent } from '../../../../../chemistry/index.ts';
import { StockPicture } from '../../../../../game/bench-screen/glass-picture.tsx';
import { Shelf } from '../../../../../game/bench-screen/shelves/shelf.tsx';
import { holdsLiquid, isKind, PLAIN_KINDS, roleOf, SHELVED_KINDS } from '../../../../../lab/kinds.ts';
import { Dialog } from '../../../../../ui/controls/dialog.tsx';
import { t, words } from '../../../../../text/text.ts';
import { withSupply } from '../../../authoring/supplies.ts';
import { kindName, MATERIALS, type NewThing, type Thing } from '../../../authoring/things.ts';
import { Action } from '../actions.tsx';
import { useEditing } from '../binding.ts';
import { Tick } from '../ticks.tsx';
import { addThing } from '../../../authoring/adding.ts';

function Picture({ kind }: { kind: NewThing }): JSX.Element {
  if (isKind(kind)) return <StockPicture name={kind} />;
  return kind === 'mat' ? <RectangleHorizontal aria-hidden /> : <Cube aria-hidden />;
}

interface Props {
  /** A reagent goes into this, if it can hold one. */
  chosen: Thing | undefined;
  onAdded: (thing: Thing) => void;
}

/** The usual things are one press away, and all the rest are on the shelves. */
export function BenchShelves({ chosen, onAdded }: Props): JSX.Element {
  const { file, root, change } = useEditing();
  const [news, setNews] = useState({ text: '', fault: false });
  const [open, setOpen] = useState(false);
  const add = (kind: NewThing): void => {
    const added = addThing(file, kind);
    const full = t('desk.editor.benchShelves.thereNoRoom');
    setNews({
      text: added ? t('desk.editor.benchShelves.addedName', { name: added.thing.name }) : full,
      fault: !added,
    });
    if (!added) return;
    change(() => added.file);
    onAdded(added.thing);
  };
  const fill = ({ id, name: english }: Reagent): void => {
    const name = words(english);
    if (chosen?.sort !== 'item' || !holdsLiquid(chosen.kind) || roleOf(chosen.kind) === 'tester')
      return setNews({ text: t('desk.editor.benchShelves.addSomethingHold', { name }), fault: true });
    change((old) => withSupply(old, Number(chosen.path.at(-1)), id));
    setNews({ text: t('desk.editor.benchShelves.put', { name, vessel: chosen.name }), fault: false });
  };
  const usual: readonly NewThing[] = file.bench.solids
    ? MATERIALS
    : file.investigation
      ? PLAIN_KINDS
      : [...PLAIN_KINDS, 'mat'];
  return (
    <section class="card stack">
      <h3>{t('desk.editor.benchShelves.addBench')}</h3>
      {!file.bench.solids && (
        <div class="row">
          <Action
            main
            label={t('desk.editor.benchShelves.allApparatusReagents')}
            icon={Search}
            onClick={() => setOpen(true)}
          />
        </div>
      )}
      <div class="kit" role="group" aria-label={t('desk.editor.benchShelves.usualThings')}>
        {usual.map((kind) => (
          <button
            key={kind}
            type="button"
            aria-label={t('desk.editor.benchShelves.addName', { name: kindName(kind) })}
            onClick={() => add(kind)}
          >
            <Picture kind={kind} />
            {kindName(kind)}
          </button>
        ))}
      </div>
      <p class={news.fault ? 'fault' : 'unseen'} role="status">
        {!open && news.text}
      </p>
      {file.bench.solids && (
        <Tick
          label={t('desk.editor.benchShelves.blocksCanPicked')}
          binding={root.at('bench').at('solids').at('carry')}
        />
      )}
      {open && (
        <Dialog title={t('desk.editor.benchShelves.shelves')} onClose={() => setOpen(false)}>
          <Shelf kinds={SHELVED_KINDS} onKind={add} onReagent={fill} />
          <div class="fetched">
            <p role="status">{news.text}</p>
            <Action
              main
              label={t('desk.editor.benchShelves.done')}
              icon={Check}
              onClick={() => setOpen(false)}
            />
          </div>
        </Dialog>
      )}
    </section>
  );
}
