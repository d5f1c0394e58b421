import type { JSX } from 'preact';
import { hazardsOf, type Reagent, typeset } from '../../../chemistry/index.ts';
import { t, words } from '../../../text/text.ts';
import { Hazards } from '../hazards.tsx';

/** A reagent as a shelf lists it: its name, its formula, the form of a solid, and its signs. */
export function ReagentName({ reagent }: { reagent: Reagent }): JSX.Element {
  const { name, formula, form, kind } = reagent;
  return (
    <>
      <span>
        {words(name)}{' '}
        <small>
          <span translate={false}>{formula && typeset(formula)}</span>
          {kind === 'solid' && form && `${formula ? ' · ' : ''}${t(`shelf.form.${form}`)}`}
        </small>
      </span>
      <Hazards hazards={hazardsOf(reagent)} />
    </>
  );
}
