import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../../../text/text.ts';
import { type Binding, each } from './binding.ts';

interface Props<Row> {
  binding: Binding<Row[] | undefined>;
  nameOf: (row: Row) => string;
}

/** The reagents that something may be, each as a button that removes it. */
export function ReagentChips<Row>({ binding, nameOf }: Props<Row>): JSX.Element {
  return (
    <>
      {t('desk.editor.common.oneOf')}{' '}
      {each(binding).map((row, i) => (
        <button
          key={i}
          type="button"
          class="chip"
          aria-label={t('desk.editor.common.removeName', { name: nameOf(row.value) })}
          onClick={() => row.remove()}
        >
          {nameOf(row.value)} <X aria-hidden />
        </button>
      ))}
    </>
  );
}
