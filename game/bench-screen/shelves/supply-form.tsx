import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hazardsOf, type Reagent, ROOM_CELSIUS } from '../../../chemistry/index.ts';
import { supplyFault } from '../../../lab/bench.ts';
import { firstAmount } from '../../../lab/first-amount.ts';
import type { Item } from '../../../lab/item.ts';
import type { Supply } from '../../../lab/stock.ts';
import { roomIn, volumeOf } from '../../../lab/stockroom.ts';
import { figure, t, words } from '../../../text/text.ts';
import { Button } from '../../../ui/controls/button.tsx';
import { SelectField } from '../../../ui/forms/select-field.tsx';
import { TextField } from '../../../ui/forms/text-field.tsx';
import { numberFault, readNumber } from '../../../ui/numbers.ts';
import { distinctNames } from '../../play/distinct-names.ts';
import type { Session } from '../../play/session.ts';
import { Hazards } from '../hazards.tsx';

interface Props {
  session: Session;
  reagent: Reagent;
  onAdded: () => void;
}

const amountFor = (reagent: Reagent, item: Item): number =>
  firstAmount(reagent, {
    room_mL: roomIn(item),
    held_mL: item.volume_mL,
    fillsUp: item.traits.full_mL !== undefined,
  });

/** How much of a reagent to fetch, how strong and how warm, and what to put it in. */
export function SupplyForm({ session, reagent, onAdded }: Props): JSX.Element {
  const { items } = session.lab;
  // A loop or a paper is loaded by dipping it.
  const stores = items.filter(({ store, role }) => store && role !== 'tester');
  const [fields, setFields] = useState({
    /** Null until one is typed, so that the suggestion follows the container. */
    amount: null as string | null,
    molar: figure(reagent.molar ?? 0),
    celsius: figure(reagent.celsius ?? ROOM_CELSIUS),
    into: session.chosen?.id,
  });
  const [fault, setFault] = useState<string | null>(null);
  const form = useRef<HTMLFormElement>(null);
  // It comes after a long list, which keys should not have to pass through.
  useLayoutEffect(() => form.current?.querySelector<HTMLElement>('.primary')?.focus(), []);
  const item = stores.find(({ id }) => id === fields.into) ?? stores.at(0);
  if (!item) return <p role="alert">{t('stock.noGlass')}</p>;

  const names = distinctNames(items);
  const unit = reagent.kind === 'solid' ? 'g' : 'mL';
  const shown = { ...fields, amount: fields.amount ?? figure(amountFor(reagent, item)) };
  const setField = (name: keyof typeof fields) => (value: string) => setFields({ ...fields, [name]: value });
  const add = (event: Event): void => {
    event.preventDefault();
    const typed = [shown.amount, shown.molar, shown.celsius];
    const wanted = [unit, 'mol/L', '°C'].map((each) => ({ unit: each }));
    const [amount, molar, celsius] = typed.map((text, i) => readNumber(text, wanted[i]));
    if (amount === null || molar === null || celsius === null)
      return setFault(typed.map((text, i) => numberFault(text, wanted[i])).find(Boolean) ?? null);
    if (amount < 0.001 || amount > 100_000) return setFault(t('stock.badAmount'));
    const supply: Supply = {
      liquid: reagent.id,
      [unit]: amount,
      ...(reagent.molar !== undefined && { molar }),
      celsius,
    };
    const refused = supplyFault(supply);
    if (refused) return setFault(words(refused));
    const [room, wanted_mL] = [roomIn(item), volumeOf(supply)];
    if (wanted_mL > room + 0.05) {
      const most = figure(Math.floor((10 * amount * room) / wanted_mL) / 10);
      return setFault(t('stock.tooMuch', { name: names.get(item.id), most, unit }));
    }
    session.send({ type: 'fill', item: item.id, ...supply });
    onAdded();
  };
  const number = (name: 'amount' | 'molar' | 'celsius', label: string): JSX.Element => (
    <TextField
      label={label}
      // A phone's decimal keypad has no minus sign, which the temperature of something frozen needs.
      inputMode={name === 'celsius' && reagent.celsius !== undefined ? undefined : 'decimal'}
      data-number
      value={shown[name]}
      onInput={setField(name)}
    />
  );
  return (
    <form ref={form} class="fields" onSubmit={add}>
      <p>
        <strong>{words(reagent.name)}</strong>{' '}
        <Hazards
          hazards={hazardsOf(reagent, readNumber(fields.molar, { unit: 'mol/L' }) ?? undefined)}
          named
        />
      </p>
      {number('amount', t(unit === 'g' ? 'stock.grams' : 'stock.mL'))}
      {reagent.molar !== undefined && number('molar', t('stock.molar'))}
      {number('celsius', t('stock.celsius'))}
      <SelectField
        class="wide"
        label={t('stock.into')}
        options={stores.map(({ id }) => [id, names.get(id) ?? id])}
        value={item.id}
        onChange={setField('into')}
      />
      <Button variant="primary" type="submit" icon={Plus} label={t('stock.add')} />
      {fault && (
        <p class="feedback" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
