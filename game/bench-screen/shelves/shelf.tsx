// The shelves of apparatus and reagents, for the free bench and the editor. They can be searched, or browsed with no typing.
import './shelf.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Reagent, REAGENTS } from '../../../chemistry/index.ts';
import type { Kind } from '../../../lab/kinds.ts';
import { APPARATUS_GROUPS, type ApparatusGroup, groupOf } from '../../../lab/shelves.ts';
import { findKinds } from '../../../text/apparatus-search.ts';
import { findReagents } from '../../../text/reagent-search.ts';
import { kindName, language, t, words } from '../../../text/text.ts';
import { TextField } from '../../../ui/forms/text-field.tsx';
import { StockPicture } from '../glass-picture.tsx';
import { ReagentName } from './shelf-parts.tsx';

export type ShelfGroup = ApparatusGroup | Reagent['group'] | 'own';

const REAGENT_GROUPS = [
  ...new Set<Reagent['group']>([
    'acid',
    'alkali',
    'salt',
    'metal',
    'solid',
    'indicator',
    'household',
    ...REAGENTS.map(({ group }) => group),
  ]),
];

interface Props {
  /** The apparatus on offer. There may be none. */
  kinds: readonly Kind[];
  onKind?: (kind: Kind) => void;
  onReagent: (reagent: Reagent) => void;
  chosen?: Reagent | null;
  /** One more group, of the caller's own, with the `li` elements that it shows. */
  own?: { name: string; rows: ComponentChildren };
  first?: ShelfGroup;
  /** Hears of each group that is opened; and of null, for a search. */
  onBrowse?: (group: ShelfGroup | null) => void;
}

export function Shelf({ kinds, onKind, onReagent, chosen, own, first, onBrowse }: Props): JSX.Element {
  const stocked = APPARATUS_GROUPS.filter((each) => kinds.some((kind) => groupOf(kind) === each));
  const [query, setQuery] = useState('');
  const [group, setGroup] = useState<ShelfGroup>(first ?? stocked.at(0) ?? REAGENT_GROUPS[0]);
  const searching = query.trim() !== '';
  const apparatus = searching ? findKinds(query, kinds) : kinds.filter((kind) => groupOf(kind) === group);
  const reagents = searching
    ? findReagents(query)
    : REAGENTS.filter((each) => each.group === group).sort((a, b) =>
        words(a.name).localeCompare(words(b.name), language.value),
      );
  const kindRows = apparatus.map((kind) => (
    <li key={kind}>
      <button type="button" class="kind" onClick={() => onKind?.(kind)}>
        <StockPicture name={kind} />
        {kindName(kind)}
      </button>
    </li>
  ));
  const reagentRows = reagents.map((reagent) => (
    <li key={`reagent ${reagent.id}`}>
      <button
        type="button"
        aria-pressed={chosen === undefined ? undefined : reagent === chosen}
        onClick={() => onReagent(reagent)}
      >
        <ReagentName reagent={reagent} />
      </button>
    </li>
  ));
  // Two letters are more likely a formula, and so is a reagent's whole name, than a part of the name of some apparatus.
  const typed = query.trim().toLowerCase();
  const reagentsFirst = typed.length < 3 || words(reagents.at(0)?.name ?? '').toLowerCase() === typed;
  const tab = (each: ShelfGroup): JSX.Element => (
    <button
      key={each}
      type="button"
      class="knob"
      aria-pressed={!searching && each === group}
      // With the focus in the search box, a touch screen's keyboard would cover the shelves.
      autofocus={each === group && matchMedia('(pointer: coarse)').matches}
      onClick={() => {
        setQuery('');
        setGroup(each);
        onBrowse?.(each);
      }}
    >
      {each === 'own' ? own?.name : t(`shelf.group.${each}`)}
    </button>
  );
  const count = apparatus.length + reagents.length;
  return (
    <div class="shelves">
      <TextField
        type="search"
        class="wide"
        label={t('stock.search')}
        spellcheck={false}
        value={query}
        onInput={(text) => {
          setQuery(text);
          onBrowse?.(null);
        }}
      />
      <div class="groups" role="group" aria-label={t('shelf.groups')}>
        {[...stocked, ...REAGENT_GROUPS, ...(own ? (['own'] as const) : [])].map(tab)}
      </div>
      <ul key={searching ? query : group}>
        {!searching && group === 'own' && own?.rows}
        {reagentsFirst ? [...reagentRows, ...kindRows] : [...kindRows, ...reagentRows]}
        {searching && count === 0 && <li>{t('stock.noMatch')}</li>}
      </ul>
      <p class="unseen" role="status">
        {searching && t('shelf.found', { number: count })}
      </p>
    </div>
  );
}
