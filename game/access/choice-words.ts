import { t, words } from '../../text/text.ts';

/** A question's answers, a line each, for one who would otherwise have to go and look for them. */
export const choicesInWords = (choices: readonly string[] | null | undefined): string[] =>
  choices?.length ? [t('said.choices'), ...choices.map((text) => words(text))] : [];
