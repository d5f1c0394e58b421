import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** Makes a folder and its parents, unless they exist. Windows refuses that for the top of a drive, such as `E:\`. */
export function makeFolder(path: string, mode?: number): void {
  const folder = resolve(path);
  if (folder !== dirname(folder)) mkdirSync(folder, { recursive: true, mode });
}
