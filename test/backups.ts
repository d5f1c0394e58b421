// Data folders and classrooms for the tests of backups. The folders are deleted when the test file ends.
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';
import { openSqlite } from '../classroom/server/sqlite.ts';
import { startHost } from '../scripts/host.js';
import { query } from './classroom.ts';
import { connectIn, DATABASE_FILE } from '../classroom/server/database.ts';
import { withWorkingCopy } from '../classroom/server/backups/working-copy.ts';
import { joined, unpack } from '../classroom/server/backups/unpack.ts';
import { backupAt, restore } from '../classroom/server/backups/restore.ts';

export const RELEASED = 'classroom/server/fixtures/classroom-v4.decant';
export const TWO_CHILDREN = 'classroom/server/fixtures/classroom-v4-two-children.decant';
export const ENCRYPTED = 'classroom/server/backups/fixtures/encrypted-v1.decant';
export const PATIENCE = { timeout: 60_000 };
const root = mkdtempSync(join(tmpdir(), 'decant-'));
afterAll(() => rmSync(root, { recursive: true }));
export const folder = () => mkdtempSync(join(root, 'data-'));

export async function hosted(data = folder(), options = {}) {
  const host = await startHost({ data, ...options });
  onTestFinished(() => host.stop());
  return host;
}

export function releasedClassroom() {
  const data = folder();
  copyFileSync(RELEASED, join(data, DATABASE_FILE));
  return data;
}

export function edit(data, change) {
  const sqlite = connectIn(data);
  change(sqlite);
  sqlite.close();
}

export function fileOf(bytes) {
  const path = join(folder(), 'friday.decant');
  writeFileSync(path, bytes);
  return path;
}

export const restoreFile = async (data, path, options = {}) => restore(data, backupAt(path), options);

export const filesIn = (data) =>
  readdirSync(data, { recursive: true }).filter((name) => statSync(join(data, name)).isFile());
export const namesIn = (data) => query(data, 'select name from learners order by name');
/** Everything in a backup, as its key opens it. */
export const plainOf = (data, path) =>
  withWorkingCopy(data, async (workingCopy) => {
    await unpack(workingCopy, joined(readFileSync(path)), data);
    return workingCopy.sqlite.serialize();
  });

/** The classroom with two children, after some SQL has run on it. */
export const altered = (sql) => openSqlite(readFileSync(TWO_CHILDREN)).exec(sql).serialize();
