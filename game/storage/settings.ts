import { signal } from '@preact/signals';
import { z } from 'zod';

const KEY = 'decant.settings';

/** A value that is missing or not understood falls back on its own, and keys from later releases are kept. */
const settingsSchema = z.looseObject({
  version: z.int().catch(1),
  sound: z.boolean().catch(false),
  stream: z.enum(['envelope', 'squares']).catch('envelope'),
  quality: z.enum(['auto', 'low', 'high']).catch('auto'),
  doses: z.boolean().catch(false),
  rumble: z.boolean().catch(true),
});
export type Settings = z.infer<typeof settingsSchema>;

function load(): Settings {
  try {
    return settingsSchema.parse(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return settingsSchema.parse({});
  }
}

export const settings = signal(load());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    // The change still holds for this visit, and the journal reports blocked storage.
  }
}
