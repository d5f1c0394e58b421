// Writes the guest lab as plain files. They name each other by relative paths, so they work from any folder.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { makeFolder } from '../../classroom/server/folders.ts';
import { readLesson } from '../../levels/schema/lesson.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { readJsonFile } from '../files.ts';
import { type JsonOption, report } from './output.ts';
import { CAUSES, GAME } from './package-command.ts';

export interface SiteOptions extends JsonOption {
  out: string;
}

/** This file marks a folder as a site of ours, which may be written over. */
const MARK = 'decant-site.json';
/** This tells the game that there is no host to ask. */
const TAG = '<meta name="decant-site" content="1" />';
/** Some servers refuse a file whose ending they do not know, and one missing file stops the lab from working offline. */
const MANIFEST = { built: 'manifest.webmanifest', served: 'manifest.json' };

/** Each lesson stays as it was written, so that each learner draws their own unknowns. */
function readLessons(paths: readonly string[]): { id: string; file: unknown }[] {
  const lessons = paths.map((path) =>
    readJsonFile(path, 'lesson', (file) => ({ id: readLesson(file).id, file })),
  );
  const twice = lessons.find(({ id }, i) => lessons.findIndex((other) => other.id === id) !== i);
  if (twice) throw new InputError(`two of the lessons are called "${twice.id}"`);
  return lessons;
}

/** The site's files in the order in which to write them. The page and the worker come after all that they name. */
function siteFiles(lessons: readonly unknown[]): [name: string, contents: Buffer | string][] {
  const read = (name: string): Buffer => readFileSync(join(GAME, name));
  if (!existsSync(join(GAME, 'game-files.json')))
    throw new InputError('the game has not been built; run "npm run build"');
  const { files } = JSON.parse(String(read('game-files.json'))) as { files: string[] };
  const copied = files.filter((name) => name !== 'index.html' && name !== MANIFEST.built);
  const renamingManifest = (name: string): string =>
    String(read(name)).replaceAll(MANIFEST.built, MANIFEST.served);
  return [
    [MARK, JSON.stringify({ version: 1 })],
    ...copied.map((name): [string, Buffer] => [name, read(name)]),
    [MANIFEST.served, read(MANIFEST.built)],
    ['licences.txt', read('licences.md')],
    ['lessons.json', JSON.stringify({ lessons })],
    ['devices.json', JSON.stringify({ link: false, sensors: 0 })],
    ['index.html', renamingManifest('index.html').replace('</head>', `  ${TAG}\n  </head>`)],
    ['sw.js', renamingManifest('sw.js')],
  ];
}

/** Deletes the assets of an earlier release. Anything else in the folder is the school's own, and stays. */
function removeOldAssets(folder: string, kept: ReadonlySet<string>): void {
  const entries = readdirSync(join(folder, 'assets'), { recursive: true, withFileTypes: true });
  for (const entry of entries) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile() && !kept.has(relative(folder, path).replaceAll('\\', '/'))) rmSync(path);
  }
}

export function writeSite(paths: readonly string[], options: SiteOptions): void {
  const folder = resolve(options.out);
  const lessons = readLessons(paths);
  const files = siteFiles(lessons.map(({ file }) => file));
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, MARK)))
      throw new Error('it has other files in it; name a new or empty folder');
    for (const [name, contents] of files) {
      makeFolder(dirname(join(folder, name)));
      writeFileSync(join(folder, name), contents);
    }
    removeOldAssets(folder, new Set(files.map(([name]) => name)));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`--out: ${folder}: ${CAUSES[code] ?? message}`);
  }
  const bytes = files.reduce((sum, [, contents]) => sum + Buffer.byteLength(contents), 0);
  report(options, { folder, files: files.length, bytes, lessons: lessons.map(({ id }) => id) }, [
    `Wrote ${folder} (${files.length} files, ${(bytes / 1e6).toFixed(1)} MB).`,
    "Copy the whole folder to anywhere on the school's web server. Over https it also installs, and works offline.",
  ]);
}
