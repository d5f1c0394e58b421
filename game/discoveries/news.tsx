import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Spoken } from '../access/spoken.tsx';

/** What to say of the latest discovery on the open bench, while that is news. */
export const discoveryNews = signal<string | null>(null);

export function DiscoveryNews(): JSX.Element {
  return (
    <div class="warnings">
      {discoveryNews.value && <Spoken class="remark card" text={discoveryNews.value} />}
    </div>
  );
}
