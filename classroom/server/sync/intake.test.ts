import { describe, expect, it } from 'vitest';
import { batchSchema, replySchema, SYNC_LIMITS } from '../../../events/sync.ts';
import { Tablet } from '../../../test/classroom.ts';
import { connect, queriesOn, writing } from '../database.ts';
import { takeWork } from './intake.ts';
import { admit } from '../learners.ts';
import { bareReply } from './sync.ts';

/** A classroom of one child. `take` stores work, and counts the bytes that the database hands back meanwhile. */
async function classroom() {
  const sqlite = connect(':memory:', 'delete');
  sqlite.exec(`insert into classes values ('c', null, 'C')`);
  const db = queriesOn(sqlite);
  const { id } = await admit(db, { classId: 'c', name: 'Ana', schoolId: '' });
  const take = async (work) => {
    let read = 0;
    const meter = {
      transformQuery: ({ node }) => node,
      transformResult: async ({ result }) => {
        for (const value of result.rows.flatMap(Object.values)) read += value?.length ?? 8;
        return result;
      },
    };
    const receipt = await writing(db.withPlugin(meter), (db) =>
      takeWork(db, id, { events: [], parts: [], ...work }),
    );
    return { ...receipt, read };
  };
  return { db, take, tablet: new Tablet('') };
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(1000 + i));

describe('the cost of a batch', () => {
  it.each([
    [
      'events with one id',
      (attempt, count) => ({
        events: times(count, (at) => ({ ...attempt.start(), id: 'one', sequence: 0, at })),
      }),
    ],
    [
      'parts with one place',
      (attempt, count) => ({ parts: times(count, (ticks) => attempt.part(0, { ticks })) }),
    ],
    [
      'mistakes, each at another step',
      (attempt, count) => ({ events: times(count, (n) => attempt.slip(n - 1000 + 190)) }),
    ],
  ])('is linear in %s', async (_, make) => {
    const cost = async (count) => {
      const { take, tablet } = await classroom();
      return (await take(make(tablet.attempt(), count))).read;
    };
    const [few, many] = [await cost(100), await cost(400)];
    expect(few).toBeGreaterThan(0);
    expect(many).toBeLessThan(4.5 * few);
  });

  it('does not grow with the size of what is already stored under its id', async () => {
    const { take, tablet } = await classroom();
    const large = { ...tablet.event('note', { lines: times(50, (n) => String(n).repeat(1000)) }), id: 'one' };
    await take({ events: [large] });
    const { read, refused, added } = await take({
      events: times(20, (at) => ({ id: 'one', device: 'd', type: 'note', at })),
    });
    expect(read).toBeLessThan(JSON.stringify(large).length / 10);
    expect([added, refused.length]).toEqual([SYNC_LIMITS.copies - 1, 21 - SYNC_LIMITS.copies]);
    expect(refused[0].reason).toBe('its id already has 5 different records, which is the limit');
  });
});

it('refuses each record that has too long an id or string, and takes the rest', async () => {
  const { db, take, tablet } = await classroom();
  const long = 'x'.repeat(100_000);
  const attempt = tablet.attempt();
  const bad = [
    ...['lesson', 'attempt', 'assignment', 'learner'].map((field) => [
      { [field]: long },
      `its ${field} is over the limit of 100`,
    ]),
    ...['id', 'device', 'type'].map((field) => [
      { [field]: 'x'.repeat(101) },
      `${field}: is over the limit of 100`,
    ]),
    [{ unlocks: ['red', 'x'.repeat(101)] }, 'its unlocks is over the limit of 100'],
    [{ title: 'x'.repeat(201) }, 'its title is over the limit of 200'],
    [{ settings: { keys: [{ pour: long }] } }, 'its pour is over the limit of 4000'],
    [{ settings: { [long]: 1 } }, 'the name of a field is over the limit of 4000'],
  ];
  const good = { ...tablet.attempt('x'.repeat(100)).start(), title: 'x'.repeat(200) };
  const receipt = await take({
    events: [...bad.map(([fields]) => ({ ...attempt.start(), ...fields })), good],
    parts: [attempt.part(0, { lesson: { id: long } }), attempt.part(1)],
  });
  expect(receipt.refused.map(({ reason }) => reason)).toEqual(
    [...bad.map(([, reason]) => reason), 'its id is over the limit of 4000'].map(
      (reason) => `${reason} characters`,
    ),
  );
  expect(receipt.stored).toEqual({ events: [good.id], parts: [{ attempt: attempt.id, index: 1 }] });
  const reply = await bareReply(db, 'active', receipt);
  expect([reply, { ...reply, epoch: long }].map((each) => replySchema.safeParse(each).success)).toEqual([
    true,
    false,
  ]);
  expect(batchSchema.safeParse(tablet.batch([], { stamp: long })).success).toBe(false);
});
