import { download } from '../../../ui/download.ts';
import { t } from '../../../text/text.ts';
import { fileNameOf } from './file-name.ts';
import { notify } from './notifications.tsx';

const TYPES = {
  csv: 'text/csv',
  json: 'application/json',
  zip: 'application/zip',
};

/** Has the browser fetch a file from the host straight to the disk, since it may be too large for a page to hold. */
export function saveFrom(url: string): void {
  Object.assign(document.createElement('a'), { href: url, download: '' }).click();
}

export function save(title: string, ending: keyof typeof TYPES, contents: string | Blob): void {
  const name = fileNameOf(title, ending);
  download(name, TYPES[ending], contents);
  notify(t('desk.common.downloaded', { name }));
}
