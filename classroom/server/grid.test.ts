import { expect, it } from 'vitest';
import { Tablet } from '../../test/classroom.ts';
import { connect, queriesOn, writing } from './database.ts';
import { gridHandlers } from './grid.ts';
import { takeWork } from './sync/intake.ts';
import { admit } from './learners.ts';

it('does the same work for the grid, however many events are stored', async () => {
  const sqlite = connect(':memory:', 'delete');
  sqlite.exec(`insert into teachers values ('t', 'T', '', 1); insert into classes values ('c', 't', 'C')`);
  const db = queriesOn(sqlite);
  const children = [];
  for (const name of ['A', 'B', 'C']) children.push(await admit(db, { classId: 'c', name, schoolId: '' }));

  const play = async (times) => {
    for (const { id } of children) {
      const tablet = new Tablet('');
      const attempts = Array.from({ length: times }, (_, i) =>
        tablet.attempt(i % 2 ? 'first-pour' : 'carry-it'),
      );
      const events = attempts.flatMap((each) => [
        each.start(),
        each.slip(0),
        each.finish(2),
        tablet.event('hand-lowered'),
      ]);
      await writing(db, (db) => takeWork(db, id, { events, parts: [] }));
    }
  };
  /** The statements that the grid runs, and the size of each table or index that SQLite opens for them. */
  const work = async () => {
    const statements = [];
    const spy = {
      transformQuery: ({ node, queryId }) => (
        statements.push(db.getExecutor().compileQuery(node, queryId)),
        node
      ),
      transformResult: async ({ result }) => result,
    };
    const call = { db: db.withPlugin(spy), host: { lessonFiles: () => [] }, teacher: { id: 't' } };
    const grid = await gridHandlers.grid({ classId: 'c' }, call);
    const rows = {};
    for (const { sql, parameters } of statements) {
      for (const { opcode, p2 } of sqlite.prepare(`explain ${sql}`).all(parameters)) {
        if (opcode !== 'OpenRead') continue;
        const table = sqlite.prepare('select tbl_name from sqlite_schema where rootpage = ?').pluck().get(p2);
        rows[table] = sqlite.prepare(`select count(*) from ${table}`).pluck().get();
      }
    }
    return { attempts: grid.learners[0].cells[0].attempts, cost: { statements: statements.length, rows } };
  };

  await play(2);
  const few = await work();
  await play(200);
  const many = await work();
  expect([few.attempts, many.attempts]).toEqual([1, 101]);
  expect(few.cost.rows).toMatchObject({ learners: 3, standings: 6 });
  expect(many.cost).toEqual(few.cost);
});
