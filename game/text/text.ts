import i18next from 'i18next';
import type { MatPlan } from '../../lab/bench.ts';
import type { Item } from '../../lab/item.ts';
import en from './en.json';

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

export function labelOf({ id, plan }: Item): string {
  if (plan.label) return plan.label;
  const name = t(`name.${plan.kind ?? 'custom'}`);
  const number = /-(\d+)$/.exec(id)?.[1];
  return number ? t('stock.numbered', { name, number }) : name;
}

/** One that was added from the stockroom, or by a burette, has no label of its own. */
export function matLabelOf({ kind, label }: MatPlan): string {
  return kind && (kind === 'stand' || label === kind) ? t(`name.${kind}`) : label;
}
