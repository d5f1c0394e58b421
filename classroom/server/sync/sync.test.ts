import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { replyFileSchema, SYNC_LIMITS } from '../../../events/sync.ts';
import { readRecording } from '../../../levels/recording/recording.ts';
import { startHost } from '../../../scripts/host.js';
import { enrol, firstRun, query, Tablet } from '../../../test/classroom.ts';
import { writerIn } from '../../../text/desk-languages.ts';
import { worded } from '../../../text/sentence.ts';
import { ALLOWANCE } from './allowance.ts';
import { openSqlite } from '../sqlite.ts';
import { cardLink, showCode } from '../../../events/card-code.ts';

let host, desk;
beforeAll(async () => {
  host = await startHost();
  desk = await firstRun(host.url);
  return host.stop;
});

const stored = ({ id }) =>
  query(host.data, 'select body from events where learnerId = ? order by serial', id).map((body) =>
    JSON.parse(body),
  );
const rowOf = async ({ id, classId }) =>
  (await desk.call('grid', { classId })).learners.find((row) => row.id === id);
const cellOf = async (child, lesson = 'first-pour') =>
  (await rowOf(child)).cells.find((cell) => cell.lesson === lesson);
const reportOn = ({ id }) => desk.call('report', { learnerId: id });
const warningsOf = async ({ id }) =>
  (await desk.call('warnings')).filter(({ learnerId }) => learnerId === id);
const ids = (events) => events.map(({ id }) => id);

describe('signing in with a card', () => {
  it('takes the code however it is typed', async () => {
    const { code, id } = await desk.addLearner('Ana');
    const wide = [...code].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)).join('');
    for (const typed of [
      showCode(code),
      ` ${[...code.toLowerCase()].join(' ')}\n`,
      wide,
      cardLink(host.url, code),
    ])
      expect((await new Tablet(host.url).signIn(typed)).learner).toEqual({ id, name: 'Ana' });
  });

  it("slows one child's typos, and not the ward", async () => {
    const { code } = await desk.addLearner('Ben');
    const tablet = new Tablet(host.url);
    const tries = await Promise.allSettled(Array.from({ length: 100 }, () => tablet.signIn('BBBBBBBB')));
    expect(tries.filter(({ reason }) => reason.message.startsWith('401'))).toHaveLength(8);
    await expect(tablet.signIn(code)).rejects.toThrow(/^429 Too many wrong tries. Wait \d+ seconds/);
    expect((await new Tablet(host.url).signIn(code)).learner.name).toBe('Ben');
  });

  it('still takes work after sign-out, discharge or a new card, but gives nothing back', async () => {
    const { child, tablet } = await enrol(desk, 'Cleo');
    const nothing = { status: 'delivered', inbox: null, events: [] };
    const attempt = tablet.attempt();
    expect(await tablet.sync([attempt.start()], {}, tablet.deliveryToken)).toMatchObject(nothing);

    await desk.call('editLearner', { learnerId: child.id, archived: true });
    expect(await tablet.sync([attempt.step(1)])).toMatchObject(nothing);
    await expect(new Tablet(host.url).signIn(child.code)).rejects.toThrow('401');
    expect(await rowOf(child)).toBeUndefined();
    await desk.call('editLearner', { learnerId: child.id, archived: false });
    expect((await tablet.sync()).status).toBe('active');

    const { code } = await desk.call('newCard', { learnerId: child.id });
    expect(await tablet.sync([attempt.finish(2)])).toMatchObject(nothing);
    await expect(tablet.signIn(child.code)).rejects.toThrow('401');
    expect((await (await tablet.signIn(code)).sync()).status).toBe('active');
    expect(stored(child)).toHaveLength(3);
  });

  it("reaches no classmate's name or work", async () => {
    const [dev, eve] = [await enrol(desk, 'Dev'), await enrol(desk, 'Evelyn Quill')];
    const hers = eve.tablet.attempt();
    await eve.tablet.sync([hers.start()]);
    await desk.call('comment', { learnerId: eve.child.id, text: 'Only for Evelyn' });
    await desk.call('assign', { classId: eve.child.classId, learnerId: eve.child.id, lesson: 'carry-it' });

    const unsigned = { ...hers.finish(3), learner: undefined };
    const reply = await dev.tablet.sync([hers.finish(3), unsigned]);
    expect(reply.refused).toEqual([{ list: 'events', at: 0, reason: "it is another child's" }]);
    expect(JSON.stringify(reply)).not.toMatch(new RegExp(`Evelyn|carry-it|${eve.child.id}`));
    expect(await cellOf(eve.child)).toMatchObject({ status: 'working', stars: null });
    const swapped = dev.tablet.token.replace(dev.child.id, eve.child.id);
    expect((await dev.tablet.post(dev.tablet.batch(), swapped)).status).toBe(401);
  });
});

describe('a batch', () => {
  it('is stored once when its reply is lost and it is sent again with more', async () => {
    const { child, tablet } = await enrol(desk, 'Femi');
    const attempt = tablet.attempt();
    const events = [attempt.start(), attempt.step(1)];
    await tablet.sync(events);
    events.push(attempt.finish(3));
    const reordered = events.map((event) => Object.fromEntries(Object.entries(event).reverse()));
    for (const reply of await Promise.all([tablet.sync(events), tablet.sync([...reordered, events[0]])]))
      expect(new Set(reply.stored.events)).toEqual(new Set(ids(events)));
    expect(stored(child)).toEqual(events);
    expect(await cellOf(child)).toMatchObject({ status: 'done', attempts: 1, stars: 3 });
    expect(await warningsOf(child)).toEqual([]);
  });

  it('keeps both and warns when one id has two contents, and the first grade stands', async () => {
    const { child, tablet } = await enrol(desk, 'Gus');
    const attempt = tablet.attempt();
    const first = attempt.finish(1);
    const duplicate = { ...attempt.finish(3), id: first.id };
    await tablet.sync([first, duplicate, duplicate]);
    expect(stored(child)).toEqual([first, duplicate]);
    expect((await cellOf(child)).stars).toBe(1);
    const [warning] = await warningsOf(child);
    expect(warning).toMatchObject({ name: 'Gus', message: expect.stringContaining('under one id') });
    await desk.call('dismissWarning', { warningId: warning.id });
    expect(await warningsOf(child)).toEqual([]);
  });

  it('is not sunk by a bad event, and keeps what it does not understand unchanged', async () => {
    const { child, tablet } = await enrol(desk, 'Hana');
    const attempt = tablet.attempt();
    const kept = [
      tablet.event('from-the-future', { version: 7, ...JSON.parse('{"__proto__": {"a": [1, "é"]}}') }),
      attempt.finish(99),
      attempt.start(),
    ];
    const bad = [null, { type: 'no-id' }, tablet.event('big', { list: Array(150_000).fill(0) }), 'DEEP'];
    const batch = JSON.stringify(
      tablet.batch([...bad, ...kept], { parts: [{ index: -1 }, attempt.part(0)] }),
    );
    const { body } = await tablet.post(batch.replace('"DEEP"', `${'['.repeat(1e5)}${']'.repeat(1e5)}`));
    expect(body.stored).toEqual({ events: ids(kept), parts: [{ attempt: attempt.id, index: 0 }] });
    expect(body.refused.map(({ list, at, reason }) => `${list} ${at} ${reason}`)).toEqual([
      'events 0 it is not an object',
      expect.stringContaining('events 1 id: is missing'),
      'events 2 it is over the limit of 256 KB',
      'events 3 it is nested more than 40 deep',
      expect.stringContaining('parts 0 attempt: is missing'),
    ]);
    expect(JSON.stringify(stored(child))).toBe(JSON.stringify(kept));
    expect(await cellOf(child)).toMatchObject({ status: 'working', stars: null });
    expect(await warningsOf(child)).toHaveLength(2);
  });

  it('is refused whole if it is too large, not JSON, or from a later release', async () => {
    const { tablet } = await enrol(desk, 'Ivo');
    const refusal = async (batch) =>
      ((reply) => `${reply.status} ${reply.body.message}`)(await tablet.post(batch));
    expect(await refusal(tablet.batch(Array(SYNC_LIMITS.events + 1).fill(0)))).toBe(
      '413 A batch may have 500 events.',
    );
    expect(await refusal('{"format"')).toBe('400 The request is not valid JSON.');
    expect(await refusal(tablet.batch([], { version: 2 }))).toContain(
      '400 version: 2 is from a later Decant',
    );
  });

  it('gives one result in any order and grouping, with any repeats', async () => {
    const plan = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 0, 3, 6], { minLength: 11 });
    const property = fc.asyncProperty(plan, fc.nat(11), async (order, cut) => {
      const { child, tablet } = await enrol(desk, 'Jo');
      const [first, second] = [tablet.attempt(), tablet.attempt()];
      // prettier-ignore
      const events = [
        first.start(), first.step(1), first.finish(2), second.start(), second.slip(0), second.step(1, 90), second.slip(1), second.slip(1),
      ];
      for (const some of [order.slice(0, cut), order.slice(cut)])
        await tablet.sync(some.map((i) => events[i]));
      const { cells, attempts } = await reportOn(child);
      expect(cells).toMatchObject([
        { status: 'done', stars: 2, attempts: 2, stepsDone: 1, latestAttempt: second.id },
      ]);
      expect(attempts).toMatchObject([
        { id: second.id, finished: false, seconds: 1.5, title: 'Title of first-pour' },
        { id: first.id, finished: true, seconds: 10, verdict: { stars: 2 } },
      ]);
      await tablet.sync([second.slip(1)]);
      expect((await reportOn(child)).cells[0].help).toBe('wrong-answers');
    });
    await fc.assert(property, { seed: 7, numRuns: 12 });
  });

  it("takes no notice of the tablet's clock", async () => {
    const { child, tablet } = await enrol(desk, 'Kai');
    const at = (year, make) => ((tablet.now = Date.UTC(year, 0)), make());
    const [first, second] = [tablet.attempt(), tablet.attempt()];
    const events = [
      at(2040, first.start),
      at(2010, () => first.step(1)),
      at(1970, () => first.finish(3, 5400)),
    ];
    const before = Date.now();
    await tablet.sync([at(1969, second.start), ...events.toReversed()]);
    const { learner, attempts, now } = await reportOn(child);
    expect(attempts).toMatchObject([{ id: second.id }, { id: first.id, seconds: 90 }]);
    for (const time of [learner.lastActive, attempts[1].startedAt, (await cellOf(child)).lastActive])
      expect(time >= before && time <= now).toBe(true);
    expect((await desk.call('attempt', { learnerId: child.id, attempt: first.id })).events).toEqual(events);
  });

  it('has its recording put together, as far as there is no gap', async () => {
    const { child, tablet } = await enrol(desk, 'Lia');
    const whole = JSON.parse(readFileSync('levels/fixtures/recording-v1.json', 'utf8'));
    const attempt = tablet.attempt();
    const parts = [0, 1, 2].map((index) => {
      const within = ({ tick }) => Math.floor((3 * tick) / (whole.ticks + 1)) === index;
      const [commands, keyframes] = [whole.commands.filter(within), whole.keyframes.filter(within)];
      return attempt.part(index, {
        ...(index === 0 && whole),
        ticks: whole.ticks,
        verdict: whole.verdict,
        commands,
        keyframes,
      });
    });
    const recording = () => desk.call('recording', { learnerId: child.id, attempt: attempt.id });
    await tablet.sync([attempt.start()], { parts: [parts[2]] });
    await expect(recording()).rejects.toThrow('404');
    await tablet.sync([], { parts: [parts[0], parts[2]] });
    expect((await recording()).keyframes).toEqual(parts[0].recording.keyframes);
    await tablet.sync([], { parts });
    expect(readRecording(await recording())).toEqual(readRecording(whole));
    expect((await reportOn(child)).attempts[0].hasRecording).toBe(true);
  });
});

describe('the reply', () => {
  it("brings claimed work and settings to the child's next tablet, once", async () => {
    const child = await desk.addLearner('Mo');
    const tablet = new Tablet(host.url);
    const attempt = tablet.attempt();
    const asGuest = [attempt.start(), attempt.step(1), attempt.finish(3)];
    await tablet.signIn(child.code);
    const claim = tablet.event('attempts-claimed', { attempts: [attempt.id] });
    const [older, newer] = ['day', 'night'].map((theme) =>
      tablet.event('settings-changed', { settings: { theme } }),
    );
    expect((await tablet.sync([claim, ...asGuest, newer, older])).events).toEqual([]);
    expect((await cellOf(child)).stars).toBe(3);

    const next = await new Tablet(host.url).signIn(child.code);
    const { inbox, events, cursor, epoch } = await next.sync();
    expect(inbox.settings).toEqual({ theme: 'night' });
    expect(events).toContainEqual({ ...asGuest[2], learner: child.id });
    expect(await next.sync([], { cursor, epoch, stamp: inbox.stamp })).toMatchObject({
      inbox: null,
      events: [],
      cursor,
    });
  });

  it("brings assignments, a child's own terms over the class's, and comments", async () => {
    const { id: classId } = await desk.call('addClass', { name: 'Ward 9' });
    const { child, tablet } = await enrol(desk, 'Nur', { classId });
    const lesson = 'first-pour';
    const own = await desk.call('assign', {
      classId,
      lesson,
      learnerId: child.id,
      assists: { slowMotion: true },
    });
    await desk.call('assign', { classId, lesson, due: '2027-03-01' });
    await desk.call('assign', { classId, lesson, due: '2027-03-02', note: '<b>Rest first</b>' });
    const { inbox } = await tablet.sync();
    expect(inbox.assignments).toMatchObject([
      { id: own.id, lesson, file: null, due: '2027-03-02', assists: { slowMotion: true } },
    ]);

    await desk.call('unassign', { assignmentId: own.id });
    await desk.call('comment', { learnerId: child.id, text: "Well done'); drop table events; --" });
    expect((await tablet.sync([], { stamp: inbox.stamp })).inbox).toMatchObject({
      assignments: [{ due: '2027-03-02', note: '<b>Rest first</b>' }],
      comments: [{ from: 'Ms Okafor', text: "Well done'); drop table events; --" }],
    });
    await expect(desk.call('assign', { classId, lesson, due: '2027-02-30' })).rejects.toThrow(
      'must be a day',
    );
  });
});

it('shows a child as not started, working, needing help and done', async () => {
  const { child, tablet } = await enrol(desk, 'Oda');
  await desk.call('assign', { classId: child.classId, learnerId: child.id, lesson: 'first-pour' });
  const after = async (...events) => {
    await tablet.sync(events);
    const { status, help } = await cellOf(child);
    return help ?? status;
  };
  const attempt = tablet.attempt();
  const raise = () => tablet.event('hand-raised', { lesson: 'first-pour' });
  expect(await after()).toBe('not-started');
  expect(await after(attempt.start(), attempt.slip(0), attempt.slip(0))).toBe('working');
  expect(await after(attempt.slip(0))).toBe('wrong-answers');
  expect(await after(attempt.step(1))).toBe('working');
  expect(await after(raise())).toBe('hand');
  expect(await after(...[raise(), tablet.event('hand-lowered')].reverse())).toBe('working');
  const raised = raise();
  expect(await after(raised, attempt.slip(1), attempt.slip(1), attempt.slip(1))).toBe('hand');
  await desk.call('answerHand', { learnerId: child.id });
  expect(await after(attempt.slip(1))).toBe('working');
  expect((await tablet.sync()).inbox.handAnswered).toBe(raised.id);
  expect(await after(attempt.finish(2))).toBe('done');
});

describe("a tablet's file", () => {
  const fileOf = (...batches) => JSON.stringify({ format: 'decant-work', version: 1, batches });
  const upload = (text, choice = {}) => desk.call('uploadWork', choice, Buffer.from(text));

  it('is stored once along with http, and its reply has receipts and assignments', async () => {
    const { child, tablet } = await enrol(desk, 'Pia');
    await desk.call('assign', { classId: child.classId, learnerId: child.id, lesson: 'carry-it' });
    const attempt = tablet.attempt();
    const events = [attempt.start(), ...Array.from({ length: 150 }, () => attempt.step(1))];
    await tablet.sync(events.slice(0, 1));
    const file = fileOf(tablet.batch([...events, 5], { learner: child.id, parts: [attempt.part(0)] }));
    const { batches, replyFile } = await upload(`\uFEFF${file}\r\n`);
    expect(batches).toEqual([
      {
        status: 'stored',
        name: 'Pia',
        added: 150,
        alreadyHad: 1,
        refused: ['events[151]: it is not an object'],
      },
    ]);
    expect(replyFileSchema.parse(replyFile).replies).toMatchObject([
      {
        learner: child.id,
        device: tablet.device,
        reply: { stored: { events: ids(events) }, inbox: { assignments: [{ lesson: 'carry-it' }] } },
      },
    ]);
    expect((await upload(file)).batches[0]).toMatchObject({ added: 0, alreadyHad: 151 });
    expect(stored(child)).toEqual(events);
  });

  it("goes by a card's code, or else by the teacher's word", async () => {
    const [quin, rae] = [await desk.addLearner('Quin'), await desk.addLearner('Rae')];
    const tablet = new Tablet(host.url);
    const file = fileOf(
      tablet.batch([tablet.attempt().finish(1)], { learner: 'local-1', code: showCode(quin.code) }),
      tablet.batch([tablet.attempt().finish(2)], { learner: null, name: 'Guest' }),
    );
    expect((await upload(file)).batches).toMatchObject([
      { status: 'stored', name: 'Quin' },
      { status: 'unknown', name: 'Guest' },
    ]);
    await upload(file, { batch: 1, learnerId: rae.id });
    expect([(await cellOf(quin)).stars, (await cellOf(rae)).stars]).toEqual([1, 2]);
  });

  it('opens as the first release wrote it', async () => {
    const child = await desk.addLearner('Sol');
    const { batches } = await upload(readFileSync('classroom/server/fixtures/work-v1.json'), {
      batch: 0,
      learnerId: child.id,
    });
    expect(batches).toEqual([{ status: 'stored', name: 'Sol', added: 2, alreadyHad: 0, refused: [] }]);
    expect((await reportOn(child)).attempts).toMatchObject([{ verdict: { stars: 2 }, hasRecording: true }]);
  });

  it.each([
    ['', 'is empty'],
    ['name,class\nAna,4', 'line 1: is not valid JSON'],
    ['{"format": "decant-work-reply"}', '(it is a reply, which is for opening on the tablet)'],
    ['{"format": "decant-work", "version": 2}', 'from a later Decant'],
    ['['.repeat(1e6), 'nested too deeply'],
  ])('is refused in words if it is not one: %#', async (text, message) => {
    await expect(upload(text)).rejects.toThrow(message);
  });

  it.each([
    ['', 'está vacío.'],
    ['name,class\nAna,4', 'es de otro tipo.'],
    ['{"format": "decant-lesson"}', 'es de otro tipo.'],
    ['[1]', 'es de otro tipo.'],
    ['{"format": "decant-work-reply"}', 'es una respuesta'],
    ['{"format": "decant-work", "version": 2}', 'versión 2'],
    ['{"format": "decant-work", "version": 1, "batc', 'está dañado'],
    ['{"format": "decant-work", "version": 1, "batches": 3}', 'está dañado'],
  ])("gives the cause in the teacher's language: %#", async (text, cause) => {
    const { body } = await desk.try('uploadWork', {}, Buffer.from(text));
    expect(worded(body.sentence, (await writerIn('es')).t)).toMatch(new RegExp(`Ese archivo [^:]*${cause}`));
  });
});

it("stops one child's recordings, and then their results, at the allowance, and tells the teacher", async () => {
  const [{ child, tablet }, other] = [await enrol(desk, 'Full'), await enrol(desk, 'Classmate')];
  const attempt = tablet.attempt();
  const [start, parts] = [attempt.start(), [attempt.part(0), attempt.part(1)]];
  const held = (list) => query(host.data, `select ${list} from holdings where learnerId = ?`, child.id)[0];
  const fill = (list) =>
    openSqlite(join(host.data, 'classroom.sqlite'))
      .exec(`update holdings set ${list} = ${ALLOWANCE[list] - 100} where learnerId = '${child.id}'`)
      .close();
  for (let again = 0; again < 2; again++) await tablet.sync([start], { parts: [parts[0]] });
  expect(held('events')).toBe(JSON.stringify(start).length + 200);
  expect(held('parts')).toBeGreaterThan(200);

  fill('parts');
  expect(await tablet.sync([attempt.finish(2)], { parts })).toMatchObject({
    stored: { parts: [{ index: 0 }] },
    refused: [{ list: 'parts', at: 1, reason: 'one child may have 1000 MB of these' }],
  });
  expect(await cellOf(child)).toMatchObject({ stars: 2 });
  expect(await warningsOf(child)).toMatchObject([{ message: expect.stringContaining('no replay') }]);

  fill('events');
  expect((await tablet.sync([tablet.attempt().start()])).refused).toMatchObject([{ list: 'events' }]);
  expect([stored(child).length, (await warningsOf(child)).length]).toEqual([2, 2]);
  expect((await other.tablet.sync([other.tablet.attempt().start()])).refused).toEqual([]);
});
