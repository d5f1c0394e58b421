// Buttons that move something on a graph. A tap on the paper does the same, but nothing needs one.
import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../text/text.ts';
import { SQUARES } from '../../ui/charts/graph-paper.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Checkbox } from '../../ui/forms/checkbox.tsx';
import { readAloud } from '../access/speech.ts';
import { needsHands } from '../offers/investigation.ts';
import { Spoken } from '../access/spoken.tsx';

export type Nudge = readonly [icon: LucideIcon, label: string, move: (steps: number) => void];

interface Props {
  nudges: readonly Nudge[];
  /** Where the thing is now. A screen reader is always told. */
  where: string;
  /** Whether that is written on the screen as well. */
  shown: boolean;
}

export function Nudges({ nudges, where, shown }: Props): JSX.Element {
  const [big, setBig] = useState(needsHands());
  useEffect(() => void (shown && readAloud(where, true)), [where]);
  return (
    <>
      <div class="nudges" dir="ltr" role="group" aria-label={t('workbook.graph.move')}>
        {nudges.map(([icon, label, move]) => (
          <Button
            key={label}
            variant="tool"
            icon={icon}
            label={label}
            onClick={() => move(big ? SQUARES : 1)}
          />
        ))}
        <Checkbox label={t('workbook.graph.bigSteps')} checked={big} onChange={setBig} />
      </div>
      <Spoken class={shown ? 'where' : 'unseen'} text={where} />
    </>
  );
}
