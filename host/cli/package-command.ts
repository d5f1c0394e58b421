import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { makeFolder } from '../../classroom/server/folders.ts';
import { packageLessons } from '../../classroom/server/exports/scorm.ts';
import { builtInIds } from '../../levels/catalogue.ts';
import { readLesson } from '../../levels/schema/lesson.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { readJsonFile } from '../files.ts';
import { type JsonOption, report } from './output.ts';

export interface PackageOptions extends JsonOption {
  out: string;
  title?: string;
}

/** The built game, beside the built host. */
export const GAME = fileURLToPath(new URL('../game/', import.meta.url));

/** Why a file could not be written, by the error's code. */
export const CAUSES: Record<string, string> = {
  EACCES: 'you do not have permission to write there',
  EEXIST: 'part of that path is a file, not a folder',
  ENOTDIR: 'part of that path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'that disk cannot be written to',
};

function sourceOf(name: string, builtIn: readonly string[]): string | object {
  if (builtIn.includes(name) || !(existsSync(name) || /[./\\]/.test(name))) return name;
  return readJsonFile(name, 'lesson', (data) => {
    // The lesson is read here too, so that an error starts with its file's name.
    readLesson(data);
    return data as object;
  });
}

/** Writes the package. A failure leaves any earlier package as it was. */
function writeWhole(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.part`;
  try {
    makeFolder(dirname(path));
    writeFileSync(draft, bytes);
    renameSync(draft, path);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`--out: ${path}: ${CAUSES[code] ?? message}`);
  }
}

export async function writePackage(names: readonly string[], options: PackageOptions): Promise<void> {
  const file = resolve(options.out);
  if (existsSync(file) && statSync(file).isDirectory())
    throw new InputError(`--out: ${file} is a folder; name a file in it, such as lessons.zip`);
  // This also keeps a slip from writing over a lesson.
  if (!/\.zip$/i.test(file)) throw new InputError(`--out: ${options.out} must end in .zip`);
  const sources = names.map((name) => sourceOf(name, builtInIds));
  const { zip, title, lessons } = await packageLessons(sources, { game: GAME, title: options.title });
  writeWhole(file, zip);
  report(options, { file, format: 'SCORM 1.2', title, lessons, bytes: zip.length }, [
    `Wrote ${file} (${(zip.length / 1e6).toFixed(1)} MB): ${title}`,
    "Upload it to the school's learning platform as a SCORM 1.2 package, without unzipping it.",
  ]);
}
