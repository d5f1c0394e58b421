import i18next from 'i18next';
import type { MatPlan } from '../../lab/bench.ts';
import type { Item } from '../../lab/item.ts';
import { english as en } from './english.ts';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** English stands in for any language that has no file. */
export async function startText(language: string | null): Promise<void> {
  await i18next.init({
    lng: language ?? 'en',
    fallbackLng: 'en',
    resources: { en: { translation: en } },
    // Preact puts strings into the page as text, and a lesson's own words must not be read as keys.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  document.documentElement.lang = i18next.resolvedLanguage ?? 'en';
}

export const { t } = i18next;

/** A lesson's own text, or the chemistry's, in the learner's language. */
export const words = (text: string): string => text;

export function labelOf({ id, plan }: Item): string {
  if (plan.label) return words(plan.label);
  const name = t(`name.${plan.kind ?? 'custom'}`);
  const number = /-(\d+)$/.exec(id)?.[1];
  return number ? t('stock.numbered', { name, number }) : name;
}

/** One that was added from the stockroom, or by a burette, has no label of its own. */
export function matLabelOf({ kind, label }: MatPlan): string {
  return kind && (kind === 'stand' || label === kind) ? t(`name.${kind}`) : words(label);
}

/** A number as the learner's language writes it, with exactly `decimals` places if that is given. */
export const figure = (value: number, decimals?: number): string =>
  decimals === undefined ? String(value) : value.toFixed(decimals);
