import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { FIRST_SCHEMA } from './first-schema.ts';
import { migrate } from './migrations.ts';
import { openSqlite } from './sqlite.ts';

const stored = (version) =>
  openSqlite(readFileSync(`classroom/server/fixtures/classroom-v${version}.decant`));
const schemaOf = (sqlite) =>
  sqlite.prepare('select type, name, tbl_name, sql from sqlite_schema order by name').all();

it('starts from exactly the schema that release 0.1.0 stored', () => {
  expect(schemaOf(openSqlite().exec(FIRST_SCHEMA))).toEqual(schemaOf(stored(4)));
});

it('gives a new classroom the same schema as one that was migrated', () => {
  const [fresh, ...migrated] = [openSqlite(), stored(4), stored(5), stored(6)];
  for (const sqlite of [fresh, ...migrated]) migrate(sqlite);
  for (const sqlite of migrated) expect(schemaOf(sqlite)).toEqual(schemaOf(fresh));
});

it.each([1, 2, 3])('refuses version %i, which was never released, and leaves it as it was', (version) => {
  const sqlite = stored(4).exec(`pragma user_version = ${version}`);
  const before = sqlite.serialize();
  expect(() => migrate(sqlite)).toThrow(`is version ${version}, from a Decant that was never released`);
  expect(sqlite.serialize().equals(before)).toBe(true);
});
