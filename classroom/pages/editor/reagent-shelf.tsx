import '../../../game/ui/chemistry.css';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hazardsOf, type Reagent, REAGENTS, searchReagents, typeset } from '../../../chemistry/index.ts';
import { Hazards } from '../../../game/ui/hazards.tsx';
import { Dialog } from '../../../game/ui/parts.tsx';

interface Props {
  /** Names of unknowns that are reagents, to offer first. */
  unknowns?: string[];
  onPick: (picked: Reagent | string) => void;
  onClose: () => void;
}

export function ReagentShelf({ unknowns = [], onPick, onClose }: Props): JSX.Element {
  const [query, setQuery] = useState('');
  const found = query.trim() ? searchReagents(query) : REAGENTS;
  const pick = (picked: Reagent | string): void => {
    onPick(picked);
    onClose();
  };
  return (
    <Dialog title="Reagent shelf" class="reagent-shelf" onClose={onClose}>
      <label class="field">
        Search by name or formula
        <input
          type="search"
          autocomplete="off"
          spellcheck={false}
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
      </label>
      <ul>
        {unknowns
          .filter((name) => name.includes(query.trim()))
          .map((name) => (
            <li key={name}>
              <button type="button" onClick={() => pick(name)}>
                The unknown “{name}” <Dices aria-hidden />
              </button>
            </li>
          ))}
        {found.map((reagent) => (
          <li key={reagent.id}>
            <button type="button" onClick={() => pick(reagent)}>
              <span>
                {reagent.name} <small>{reagent.formula && typeset(reagent.formula)}</small>
              </span>
              <Hazards hazards={hazardsOf(reagent)} />
            </button>
          </li>
        ))}
      </ul>
      <p role="status">{found.length === 0 && 'Nothing on the shelf has that name.'}</p>
    </Dialog>
  );
}
