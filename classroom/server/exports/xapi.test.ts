import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { isDeepStrictEqual } from 'node:util';
import validation from '@learninglocker/xapi-validation';
import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import oldEvents from '../../../events/fixtures/events-v1.json';
import { readEvents } from '../../../events/log.ts';
import fixture from './fixtures/statements-v1.json';
import { readLrs, sendStatements } from './lrs.ts';
import { statementsOf } from './statements.ts';
import { englishOf } from '../../../text/desk-languages.ts';

const validate = validation.default ?? validation;
const NOON = Date.UTC(2026, 2, 2, 12);
const OPTIONS = { classroom: 'room', now: NOON + 60_000 };
const verdict = {
  solved: true,
  stepsDone: 3,
  stars: 2,
  earned: [true, false],
  answers: [{ step: 2, value: 1, correct: null }],
  hints: 1,
  spilt_mL: 0,
};

function attempt(n, change = {}) {
  const about = { version: 1, device: 'tablet', at: NOON - 5000, attempt: `try${n}`, lesson: 'first-pour' };
  return [
    { id: `a${n}`, type: 'attempt-started', title: 'First pour' },
    { id: `b${n}`, type: 'attempt-progress', verdict },
    { id: `c${n}`, type: 'attempt-finished', verdict, unlocks: [], ticks: 5715, assists: { scanning: true } },
  ].map((event) => ({ event: { ...about, ...event, ...change }, learner: 'f00d', received: NOON }));
}
const many = (count) => statementsOf(Array.from({ length: count / 2 }, (_, n) => attempt(n)).flat(), OPTIONS);

describe('statements', () => {
  it('are two an attempt, and stay as stores already hold them', () => {
    const statements = statementsOf([...attempt(0), ...attempt(0)], OPTIONS);
    expect(statements).toEqual(fixture);
    expect(statements[1].result).toMatchObject({ duration: 'PT95.25S', score: { raw: 2, scaled: 0.6667 } });
    expect(statements[0].context.registration).toBe(statements[1].context.registration);
    expect(JSON.stringify(statements)).not.toMatch(/scanning|tablet/);
    expect(statementsOf(attempt(0), { ...OPTIONS, now: NOON + 1e10 })).toEqual(statements);
  });

  it('tell of one try where an attempt was carried on from tablet to tablet', () => {
    const events = [
      attempt(0)[0],
      attempt(1, { continues: 'try0' })[0],
      ...attempt(2, { continues: 'try1' }),
    ];
    const statements = statementsOf(events, OPTIONS);
    expect(statements.map(({ verb }) => verb.display.en)).toEqual([
      'attempted',
      'resumed',
      'resumed',
      'completed',
    ]);
    for (const { context } of statements) expect(context.registration).toBe(fixture[0].context.registration);
    expect(statements.flatMap((statement) => validate(statement))).toEqual([]);
  });

  it("are valid and never in the future, whatever the tablet's clock and the lesson's words", () => {
    const words = fc.string({ unit: 'binary', minLength: 1 });
    const events = fc.record({
      at: fc.double({ noNaN: true }),
      title: words,
      lesson: words,
      ticks: fc.nat(),
    });
    fc.assert(
      fc.property(events, fc.integer({ min: -1e9, max: 1e9 }), (change, later) => {
        for (const statement of statementsOf(attempt(0, change), { ...OPTIONS, now: NOON + later })) {
          expect(validate(statement)).toEqual([]);
          expect(Date.parse(statement.timestamp)).toBeLessThanOrEqual(NOON + Math.min(later, 0));
        }
      }),
      { seed: 1 },
    );
    for (const year of [2010, 2040])
      expect(statementsOf(attempt(0, { at: Date.UTC(year, 0) }), OPTIONS)[1]).toMatchObject({
        timestamp: '2026-03-02T12:00:00.000Z',
        result: { duration: 'PT95.25S' },
      });
  });

  it("are made from the first release's events too", () => {
    const events = readEvents(oldEvents).map((event) => ({ event, learner: 'f00d', received: NOON }));
    const statements = statementsOf(events, OPTIONS);
    expect(statements.some(({ result }) => result)).toBe(true);
    expect(statements.flatMap((statement) => validate(statement))).toEqual([]);
  });
});

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** How each store answers a batch that it has taken, and a request for one statement. */
const STORES = {
  'the standard': { taken: (all) => [200, all], found: (one) => one },
  'SQL LRS': { taken: (_all, fresh) => [200, fresh], found: (one) => one },
  Ralph: {
    taken: (_all, fresh) => (fresh.length > 0 ? [200, fresh] : [204, '']),
    found: (one) => ({ statements: [one] }),
  },
};

/** A store on loopback. `meddle` may answer in its place; a `touchy` one calls any repeat a conflict. */
async function openStore({
  meddle = () => false,
  touchy = false,
  most = Infinity,
  like = 'the standard',
} = {}) {
  const { taken, found } = STORES[like];
  const [held, requests] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    requests.push({ method: request.method, url: request.url, body });
    const reply = (status, data, headers) =>
      response.writeHead(status, headers).end(typeof data === 'string' ? data : JSON.stringify(data));
    const store = () => JSON.parse(body).forEach((statement) => held.set(statement.id, statement));
    if (meddle({ reply, store, request, body, count: requests.length })) return;
    response.setHeader('x-experience-api-version', '1.0.3');
    const url = new URL(request.url, 'http://store');
    if (url.pathname !== '/xapi/statements') return reply(404, '');
    if (request.headers.authorization !== `Basic ${Buffer.from('ward:sé:same').toString('base64')}`)
      return reply(401, '');
    if (request.headers['x-experience-api-version'] !== '1.0.3') return reply(400, 'no version');
    if (request.method === 'GET')
      return reply(
        200,
        found({ ...held.get(url.searchParams.get('statementId')), stored: 'now', authority: {} }),
      );
    const batch = JSON.parse(body);
    if (batch.length > most) return reply(413, '');
    if (batch.some((each) => validate(each).length > 0)) return reply(400, 'score.scaled is out of range');
    if (batch.some((each) => held.has(each.id) && (touchy || !isDeepStrictEqual(held.get(each.id), each))))
      return reply(409, '');
    const ids = batch.map(({ id }) => id);
    const fresh = ids.filter((id) => !held.has(id));
    store();
    reply(...taken(ids, fresh));
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const endpoint = `http://127.0.0.1:${server.address().port}/xapi/`;
  const [sent, aside] = [[], new Map()];
  const ledger = {
    settled: async () => [...sent, ...aside.keys()],
    markSent: async (ids) => sent.push(...ids),
    setAside: (id, reason) => aside.set(id, reason),
  };
  const send = (statements, { lrs, ...options } = {}) =>
    sendStatements(statements, readLrs({ endpoint, username: 'ward', password: 'sé:same', ...lrs }), ledger, {
      backOff_ms: [1, 1],
      timeout_ms: 60_000,
      ...options,
    });
  return { held, requests, sent, aside, send, endpoint, server };
}

describe('sending', () => {
  it('sends in batches, and each statement only once', async () => {
    const { send, held, requests } = await openStore();
    const all = many(120);
    expect(await send([...all, all[0]])).toEqual({ sent: 120, setAside: [], waiting: 0, stopped: null });
    expect((await send(many(122))).sent).toBe(2);
    expect(requests.map(({ body }) => JSON.parse(body).length)).toEqual([50, 50, 20, 2]);
    expect([...held.values()]).toEqual(many(122));
  });

  it.each(Object.keys(STORES))('is not held up by statements that %s has already', async (like) => {
    const { send, held } = await openStore({ like });
    const all = many(120);
    // One of the first batch, and all of the second.
    for (const known of [all[7], ...all.slice(50, 100)]) held.set(known.id, known);
    expect(await send(all)).toEqual({ sent: 120, setAside: [], waiting: 0, stopped: null });
    expect(held.size).toBe(120);
  });

  it('takes 204 as sent', async () => {
    const { send, sent } = await openStore({ meddle: ({ reply }) => reply(204, '') });
    await send(many(2));
    expect(sent).toHaveLength(2);
  });

  it.each([
    ['a page', 200, '<html>Accept our terms</html>'],
    ['an empty reply', 200, ''],
    ["others' ids", 200, ['1', '2']],
    ["one of our ids among others'", 200, [many(2)[0].id, '2']],
    ['an empty list from something that is no store', 200, []],
    ['a call to sign in to the network', 511, ''],
    ...[301, 302, 303, 307, 308].map((status) => [`a ${status} redirect`, status, '']),
  ])('keeps everything after %s', async (_name, status, data) => {
    const { send, requests, sent } = await openStore({
      meddle: ({ reply }) => reply(status, data, { location: '/portal' }),
    });
    expect(await send(many(2))).toMatchObject({ waiting: 2, setAside: [], stopped: { cause: 'portal' } });
    expect([requests.length, sent]).toEqual([1, []]);
  });

  it('stores 49 of 50 when one is invalid, and reports that one', async () => {
    const { send, held, aside } = await openStore();
    const all = many(50);
    all[31].result.score.scaled = 80;
    const reason = 'The store refused it (400): score.scaled is out of range';
    expect(await send(all)).toEqual({
      sent: 49,
      setAside: [{ id: all[31].id, reason }],
      waiting: 0,
      stopped: null,
    });
    expect([held.size, [...aside]]).toEqual([49, [[all[31].id, reason]]]);
    expect(await send(all)).toMatchObject({ sent: 0, setAside: [] });
  });

  it('halves a batch that is too large', async () => {
    const { send, held } = await openStore({ most: 7 });
    expect(await send(many(50))).toMatchObject({ sent: 50, setAside: [] });
    expect(held.size).toBe(50);
  });

  it('stores each once after a lost reply, though the store calls a repeat a conflict', async () => {
    const { send, held, sent } = await openStore({
      touchy: true,
      meddle: ({ count, store, request }) => count === 1 && (store(), request.socket.destroy()),
    });
    expect(await send(many(6), { backOff_ms: [] })).toMatchObject({ sent: 0, stopped: { cause: 'busy' } });
    expect(await send(many(10))).toEqual({ sent: 10, setAside: [], waiting: 0, stopped: null });
    expect([[...held.values()], sent.length]).toEqual([many(10), 10]);
  });

  it.each(Object.keys(STORES))('sets aside a true conflict in %s, and delivers the rest', async (like) => {
    const { send, held } = await openStore({ like });
    const all = many(4);
    held.set(all[1].id, { ...all[1], result: { ...all[1].result, score: { raw: 3 } } });
    expect(await send(all)).toMatchObject({ sent: 3, setAside: [{ id: all[1].id }] });
    expect(held.size).toBe(4);
  });

  it.each([
    [403, '', { setAside: [{}], waiting: 0 }],
    [200, { statements: [] }, { setAside: [{}], waiting: 0 }],
    [200, '<html>', { setAside: [], waiting: 1, stopped: { cause: 'portal' } }],
  ])('does not count a conflict as sent when fetching it gives %i %s', async (status, data, result) => {
    const { send } = await openStore({
      meddle: ({ request, reply }) => (request.method === 'GET' ? reply(status, data) : reply(409, '')),
    });
    expect(await send(many(2).slice(1))).toMatchObject({ sent: 0, ...result });
  });

  it.each([401, 403, 404])('stops at %i and tells the teacher', async (status) => {
    const { send, requests } = await openStore({ meddle: ({ reply }) => reply(status, '') });
    const result = await send(many(60));
    const stopped = {
      cause: 'refused',
      message: expect.stringContaining(`(${status})`),
      sentence: expect.anything(),
    };
    expect(result).toEqual({ sent: 0, setAside: [], waiting: 60, stopped });
    expect(englishOf(result.stopped.sentence)).toBe(result.stopped.message);
    expect(requests).toHaveLength(1);
  });

  it.each([429, 500, 503])('sends the same bytes again after %i', async (status) => {
    const { send, requests } = await openStore({
      meddle: ({ count, reply }) => count < 3 && reply(status, ''),
    });
    expect((await send(many(4))).sent).toBe(4);
    expect(requests).toEqual(Array(3).fill(requests[0]));
  });

  it('leaves a store alone that asks for a long wait, or stays busy', async () => {
    const { send, requests } = await openStore({
      meddle: ({ count, reply }) => reply(429, '', count === 1 ? { 'retry-after': '3600' } : {}),
    });
    for (const total of [1, 4]) {
      expect(await send(many(2))).toMatchObject({ waiting: 2, stopped: { cause: 'busy' } });
      expect(requests).toHaveLength(total);
    }
  });

  it('gives up on a store that never answers, and keeps everything', async () => {
    const { send } = await openStore({ meddle: () => true });
    const { waiting, stopped } = await send(many(2), { timeout_ms: 20 });
    expect([waiting, stopped.message]).toEqual([2, expect.stringContaining('timed out')]);
  });
});

describe("a store's address", () => {
  it('is the same however it was pasted', () => {
    for (const end of ['', '/', '/statements', '/statements/ '])
      expect(readLrs({ endpoint: ` https://lrs.test/xapi${end}` }).endpoint).toBe('https://lrs.test/xapi');
  });

  it.each([
    ['lrs.test/xapi', 'starts with https://'],
    ['http://lrs.test/xapi', 'could be read on the way'],
    ['https://a:b@lrs.test/', 'must not hold the username'],
    ['https://lrs.test/?key=1', 'must not have a "?"'],
  ])('may not be %s', (endpoint, cause) => expect(() => readLrs({ endpoint })).toThrow(cause));
});
