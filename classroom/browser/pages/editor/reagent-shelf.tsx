import '../../../../game/bench-screen/chemistry.css';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Reagent } from '../../../../chemistry/index.ts';
import { Shelf } from '../../../../game/bench-screen/shelves/shelf.tsx';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import { t } from '../../../../text/text.ts';
import { unknownTitle } from '../../authoring/unknowns.ts';

interface Props {
  /** Names of unknowns that are reagents, to offer first. */
  unknowns?: string[];
  onPick: (picked: Reagent | string) => void;
  onClose: () => void;
}

/** The shelves, for a place where only a reagent will do. */
export function ReagentShelf({ unknowns = [], onPick, onClose }: Props): JSX.Element {
  const pick = (picked: Reagent | string): void => {
    onPick(picked);
    onClose();
  };
  const rows = unknowns.map((name) => (
    <li key={name}>
      <button type="button" onClick={() => pick(name)}>
        {unknownTitle(`{${name}}`)} <Dices aria-hidden />
      </button>
    </li>
  ));
  return (
    <Dialog title={t('desk.editor.reagentShelf.reagentShelf')} onClose={onClose}>
      <Shelf
        kinds={[]}
        onReagent={pick}
        {...(rows.length > 0 && { own: { name: t('desk.editor.common.unknowns'), rows }, first: 'own' })}
      />
    </Dialog>
  );
}
