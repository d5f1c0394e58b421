import type { JSX } from 'preact';
import { CHANNEL_NAMES, PRECIPITATE_FORMULAS, typeset } from '../../../../chemistry/index.ts';
import { formulasFor, type Property, type Quantity } from '../../../../lab/measuring/quantities.ts';
import type { QuantityFile } from '../../authoring/file.ts';
import { Choice, FaultAt, type Options, useThings } from './fields.tsx';
import type { Binding } from './binding.ts';
import { keysOf } from './keys.ts';
import { desk } from '../../../../text/desk-words.ts';
import { t, words } from '../../../../text/text.ts';
import { rich } from '../rich.tsx';

const formulas = (names: readonly string[]): Options => names.map((name) => [name, typeset(words(name))]);
const COMPONENTS = CHANNEL_NAMES.filter((name) => !/^heat$|^crystal size$|\([sg][,)]/.test(name));

/** As words in a sentence: "the pH of Flask". */
export function QuantityForm({ binding }: { binding: Binding<QuantityFile> }): JSX.Element {
  const { item, property, instrument, noted } = binding.value;
  const [items, instruments] = [useThings('measurable'), useThings('instruments')];
  const what = property ?? noted ?? 'now';
  const substances = formulasFor(property);
  const properties = keysOf(desk.editor.property).map(
    (name) => [name, t(`desk.editor.property.${name}`)] as const,
  );
  const readings = keysOf(desk.editor.reading).map(
    (name) => [name, t(`desk.editor.reading.${name}`)] as const,
  );
  const pick = (picked: string): void => {
    const counted = picked === 'molar' || picked === 'mmol';
    if (properties.some(([known]) => known === picked))
      binding.set({
        item: item ?? items[0][0],
        property: picked as Property,
        ...(counted && { of: 'Na+' }),
        ...(picked === 'gas_percent' && { of: 'O2' }),
      });
    else
      binding.set({
        instrument: instrument ?? instruments[0][0],
        ...(picked !== 'now' && { ...(noted && binding.value), noted: picked as Quantity['noted'] }),
      });
  };
  const kinds = [
    ...((instrument ?? instruments[0]) ? readings : []),
    ...((item ?? items[0]) ? properties : []),
  ];
  const substanceField = (label: string, options: Options): JSX.Element => (
    <Choice inline label={label} binding={binding.at('of')} options={options} />
  );
  const anyKind: Options = property === 'gas_percent' ? [] : [['', t('desk.editor.quantity.anyKind')]];
  const substance =
    property === 'molar' || property === 'mmol'
      ? substanceField(t('desk.editor.common.substance'), formulas(COMPONENTS))
      : property === 'precipitate_mmol'
        ? substanceField(t('desk.editor.quantity.precipitate'), [
            ...anyKind,
            ...formulas(PRECIPITATE_FORMULAS),
          ])
        : substances &&
          substanceField(t('desk.editor.common.substance'), [...anyKind, ...formulas(substances.toSorted())]);
  return (
    <>
      {rich(
        substance
          ? 'desk.editor.quantity.ofSubstance'
          : noted
            ? 'desk.editor.quantity.ofSample'
            : 'desk.editor.quantity.of',
        {
          what: (
            <Choice
              inline
              label={t('desk.editor.quantity.whatIsMeasured')}
              binding={binding.at('property').holding(what)}
              options={kinds}
              onPick={pick}
            />
          ),
          substance,
          source: property ? (
            <Choice
              inline
              label={t('desk.editor.common.vessel')}
              binding={binding.at('item')}
              options={items}
            />
          ) : (
            <Choice
              inline
              label={t('desk.editor.common.instrument')}
              binding={binding.at('instrument')}
              options={instruments}
            />
          ),
          vessel: (
            <Choice
              inline
              label={t('desk.editor.quantity.vesselMeasured')}
              binding={binding.at('sample')}
              options={[['', t('desk.editor.common.anyVessel')], ...items]}
            />
          ),
        },
      )}
      <FaultAt path={binding.path} />
    </>
  );
}
