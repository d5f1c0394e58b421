import './run-status.css';
import { Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import type { RunView } from '../../levels/investigation/view.ts';
import { t } from '../../text/text.ts';
import { withUnit } from './wording.ts';
import { useAnnouncement } from '../access/spoken.tsx';

/** Which run is on the bench, the value that it tries, and its stopwatch. */
export function RunStatus({
  run: { number, of, changed, clock_s, hurrying },
}: {
  run: RunView;
}): JSX.Element {
  const which = of > 1 ? t('workbook.runOf', { number, runs: of }) : '';
  const value = changed ? withUnit(changed.value, changed.unit) : '';
  useAnnouncement(`${which}\n${value}`);
  return (
    <span class={hurrying ? 'run-status hurrying' : 'run-status'}>
      {which && <span>{which}</span>}
      {value && <strong>{value}</strong>}
      {clock_s !== null && (
        <strong role="timer">
          <Timer role="img" aria-label={t('workbook.stopwatch')} />
          {withUnit(clock_s, 's')}
        </strong>
      )}
    </span>
  );
}
