import { t } from '../../text/text.ts';

/** Orca says nothing of a dialog that opens with the focus on a button, so these words end by naming that. */
export const resultInWords = (stars: number, ...lines: string[]): string =>
  [t('map.starsOfThree', { count: stars }), ...lines, t('said.onButton', { button: t('finish.next') })].join(
    '\n',
  );
