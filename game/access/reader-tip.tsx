import type { JSX } from 'preact';
import { changeSettings, settings } from '../storage/settings.ts';
import { t } from '../../text/text.ts';

/** One press for the settings that suit a screen reader. It comes before the lessons, and shows only while it has the focus. */
export function ReaderTip(): JSX.Element {
  const on = settings.value.picture === 'off' && settings.value.waits;
  return (
    <button
      type="button"
      class="link reader-tip unseen"
      aria-pressed={on}
      onClick={() => changeSettings({ picture: on ? '3d' : 'off', waits: !on })}
    >
      {t('access.reader')}
    </button>
  );
}
