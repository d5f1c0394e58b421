import { readFileSync } from 'node:fs';
import { beforeAll, expect } from 'vitest';
import { planFor } from '../studies/plan.ts';
import { readStudy } from '../studies/study.ts';
import { Desk } from '../test/classroom.ts';
import { smallStudy, Volunteer } from '../test/studies.ts';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, host, openGame, PATIENCE } from './player.ts';
import { cutOff, enrolThroughPages, exportThroughPages, openStudy, readExport } from './study-desk.ts';
import { setUpTeacher, TEACHER } from './teacher.ts';

const it = itInTurn(5);

const STUDY = smallStudy({
  conditions: [
    { id: 'smooth', label: 'Smooth', stream: 'envelope', assists: { doses: true, theme: 'day' } },
    { id: 'grainy', label: 'Grainy', stream: 'squares', assists: { doses: true } },
  ],
  blocks: [
    { id: 'pairs', type: 'comparison', task: { target_mL: 12 }, questions: [{ id: 'real', ask: 'Which?' }] },
    { id: 'rest', type: 'break' },
    {
      id: 'last',
      type: 'questionnaire',
      questions: [
        { id: 'liked', type: 'faces', ask: 'Did you like it?' },
        { id: 'again', type: 'choice', ask: 'Again?', choices: ['Yes', 'No'] },
        { id: 'more', type: 'text', ask: 'Anything else?' },
      ],
    },
    { id: 'load', type: 'questionnaire', instrument: 'tlx' },
  ],
});
const NEEDS_A_HANDLE = smallStudy({
  ...{ id: 'handle', title: 'Handle' },
  blocks: [{ id: 'pours', type: 'trials', tasks: [{ target_mL: 50 }] }],
  conditions: [{ id: 'on', label: 'With force', input: 'haptic', forces: true }],
});

let desk;
beforeAll(async () => {
  desk = new Desk(host.url);
  await desk.call('setUp', TEACHER);
  for (const file of [STUDY, NEEDS_A_HANDLE]) await desk.call('saveStudy', { file });
});

const soon = (read) => expect.poll(read, PATIENCE);
const exported = async (study) => readExport((await desk.try('exportStudy', { study })).bytes);

/** All that one of the browser's databases holds, by store. */
const stored = ({ page }, name) =>
  page.evaluate(async (name) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const all = {};
    for (const store of database.objectStoreNames)
      all[store] = await done(database.transaction(store).objectStore(store).getAll());
    database.close();
    return all;
  }, name);
const NOTHING = { participants: [], places: [], outbox: [] };

/** By mouse: a script's taps come so fast that they would be taken for double ones, which a sheet ignores. */
async function press(player, ...names) {
  for (const name of names) await (await player.reach(name)).click();
}

async function pour(child) {
  await child.tap('Faster', 'Pick up Jug', 'Pour into Cup', '+10 mL');
  await child.see(/^Cup: (9\.9|10(\.1)?) mL/);
  await child.tap('Put down');
  await child.button('Pick up Jug').waitFor();
  await child.tap('I’m done');
}

async function answer(child, name, where) {
  await child.page.getByRole('radio', { name, exact: true }).check();
  await child.axe(where);
  await press(child, 'Next');
}

it('takes a participant from consent to export, through a lost network and a reload', async () => {
  const teacher = await openGame('teacher');
  await setUpTeacher(teacher);
  const { link, participant } = await enrolThroughPages(teacher, 'Small', 'Noor Haddad');
  const own = { ...FLAT, theme: 'night' };
  const child = await openGame(new URL(link).hash, { screen: 'small', settings: own });
  const { page } = child;

  await child.see('May they?');
  expect(page.url()).toBe(host.url);
  expect(await page.getByRole('checkbox').isChecked()).toBe(false);
  await page.getByRole('checkbox').check();
  await child.axe('consent');
  await child.button('I agree').dblclick();
  await child.see('Will you?');
  expect(await stored(child, 'decant-studies')).toMatchObject({
    participants: [{ records: [] }],
    outbox: [],
  });
  await page.getByRole('checkbox').check();
  await press(child, 'Yes, I will help');

  await child.see('Look at A');
  await child.axe('before a trial');
  await press(child, 'Start', 'Settings');
  expect(await page.getByRole('dialog').innerText()).not.toMatch(/square|envelope|stream|grainy/i);
  await press(child, 'Close');
  await child.axe('a trial');
  expect(await page.getByRole('button', { name: /Show me|Restart/, includeHidden: true }).count()).toBe(0);
  await pour(child);

  const mend = await cutOff(child);
  await press(child, 'Start', 'Pick up Jug');
  await page.reload();
  await child.see('Is it still you?');
  await child.axe('coming back');
  await press(child, 'Yes, it is me');
  await child.see('This one was cut short');
  await child.see('Look at B');
  await press(child, 'Start');
  await pour(child);
  await answer(child, 'B The second one', 'a pair');
  await press(child, 'I am ready');
  await answer(child, 'A lot', 'faces');
  await child.see('Again?');
  await press(child, 'Skip');
  await page.getByRole('textbox').fill('Fizzy, "good"');
  await child.axe('free text');
  await press(child, 'Next');
  await child.see('Sandra Hart');
  await answer(child, '10', 'a scale');
  for (const name of ['20', '30', '40', '50', '60']) {
    await page.getByRole('radio', { name, exact: true }).check();
    await press(child, 'Next');
  }
  await child.see('will be sent as soon as');
  await child.axe('thanks');
  expect((await exported('small')).table('responses')).toEqual([]);

  // The next child has the tablet by the time that the network is back.
  await press(child, 'Go to the map');
  await page.reload();
  await child.see('Start here');
  await mend();
  await soon(() => stored(child, 'decant-studies')).toEqual(NOTHING);
  expect(await stored(child, 'decant')).toMatchObject({ events: [], recordings: [], drafts: [] });
  expect(await page.evaluate(() => JSON.parse(localStorage['decant.settings']))).toEqual(own);

  await openStudy(teacher, 'Small');
  await teacher.page.getByRole('link', { name: 'Review text' }).click();
  await teacher.tap('Release: Participant 1, Anything else?');
  await teacher.see('0 of 1 still to read');
  const { files, table } = await exportThroughPages(teacher, 'Small');
  const { conditions } = planFor(readStudy(STUDY), 1).items[0].pair;
  const streams = conditions.map((id) => STUDY.conditions.find((each) => each.id === id).stream);
  const used = { participant, picture: 'flat', input: 'touch', doses: '1', volume_shown: 'true' };
  const trials = table('trials');
  expect(trials).toMatchObject([
    { ...used, label: 'A', stream: streams[0], restarts: '0' },
    { ...used, label: 'B', stream: streams[1], restarts: '1' },
  ]);
  for (const trial of trials) {
    expect(Number(trial.error_mL)).toBeCloseTo(-2, 0);
    expect(trial.assists).toMatch(/doses.*night/);
    expect(trial.aids).toBe('faster doses');
    expect(Number(trial.frames)).toBeGreaterThan(0);
    expect(Number(trial.pose_samples)).toBeGreaterThan(100);
  }
  const times = table('poses').map(({ t_ms }) => Number(t_ms));
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(table('responses').slice(0, 4)).toMatchObject([
    { chosen: conditions[1] },
    { value: '4' },
    { value: '', skipped: 'true' },
    { text: 'Fizzy, "good"' },
  ]);
  expect(table('scores')).toMatchObject([{ instrument: 'tlx', score: '35' }]);
  expect(table('participants')).toMatchObject([{ status: 'finished', traces_consent: 'true' }]);
  expect(Object.values(files).join()).not.toMatch(/Noor|Haddad/);
});

it('lets a child decline, go on to a lesson, and leave nothing but the no', async () => {
  const { code } = await desk.call('enrol', { study: 'handle' });
  const child = await openGame('', { settings: { ...FLAT, textSize: 200 }, screen: 'small' });
  await child.page.locator('.me').tap();
  await press(child, 'I have a study code');
  await child.page.getByLabel('Study code').fill(code.toLowerCase());
  await child.axe('the code');
  await press(child, 'Open', 'I agree');
  await child.see('Will you?');
  // The guardian left traces unticked, so the child is not asked.
  expect(await child.page.getByRole('checkbox').count()).toBe(0);
  await press(child, 'No, thank you');
  await child.see('Every lesson is still yours');
  await press(child, 'Close');
  await child.page.getByRole('link', { name: /Start here/ }).tap();
  await child.button('Hint').waitFor();

  await soon(() => stored(child, 'decant-studies')).toEqual(NOTHING);
  const { table } = await exported('handle');
  expect(table('participants')).toMatchObject([{ status: 'declined' }]);
  expect(table('sessions')).toEqual([]);
});

it('opens a study whose code is typed where a card’s goes, and signs nobody in', async () => {
  const { code } = await desk.call('enrol', { study: 'small' });
  const child = await openGame('', { settings: FLAT });
  await child.page.locator('.me').click();
  await child.page.locator('.sign-in input').fill(code);
  await child.page.keyboard.press('Enter');
  await child.see('May they?');
  await press(child, 'Decide later');
  await child.page.locator('.me').getByText('Sign in').waitFor();
  expect(child.faults.splice(0)).toEqual([expect.stringContaining('409')]);
});

it('asks before it carries on a session, since the code may be another child’s', async () => {
  const { code } = await desk.call('enrol', { study: 'small' });
  const child = await openGame(`#study=${code}`, { settings: FLAT });
  await press(child, 'I agree', 'Yes, I will help', 'Exit', 'Stop for now', 'Close');
  for (const [reply, next] of [
    ['No, I am someone else', 'Start here'],
    ['Yes, it is me', 'Look at A'],
  ]) {
    await child.page.goto(`${host.url}#study=${code}`);
    await child.see('Someone has already begun with this code.');
    await press(child, reply);
    await child.see(next);
  }
});

it('writes no half of a change to a full disk, and sends it from memory', async () => {
  const { id, code } = await desk.call('enrol', { study: 'small' });
  const child = await openGame(`#study=${code}`, { settings: FLAT });
  await press(child, 'I agree');
  await child.see('Will you?');
  const before = await stored(child, 'decant-studies');
  await child.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...parts) {
      if (this.name === 'outbox') throw new DOMException('Full', 'QuotaExceededError');
      return put.apply(this, parts);
    };
  });
  const mend = await cutOff(child);
  await press(child, 'Yes, I will help');
  await child.see('This device is full');
  expect(await stored(child, 'decant-studies')).toEqual(before);
  await mend();
  await soon(async () => (await exported('small')).table('sessions').map((row) => row.participant)).toContain(
    id,
  );
});

it('opens a stored session with no host, says what it lacks, and erases it all on withdrawal', async () => {
  const { code } = await desk.call('enrol', { study: 'handle' });
  const { participant: id, token, epoch } = await new Volunteer(host.url, code).open();
  const fixture = readFileSync('game/study/fixtures/device-v1.json', 'utf8');
  const { participant, place } = JSON.parse(fixture);
  const child = await openGame('', { settings: FLAT });
  const { page } = child;
  await page.evaluate(
    async ([participant, place]) => {
      const opening = indexedDB.open('decant-studies', 1);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore('participants').put(participant, participant.id);
        opening.result.createObjectStore('places').put(place, participant.id);
        const outbox = opening.result.createObjectStore('outbox');
        for (const record of participant.records)
          outbox.put(record, [participant.id, record.at_ms, record.id]);
      };
      await new Promise((resolve) => (opening.onsuccess = resolve));
      opening.result.close();
      localStorage['decant.study.holding'] = 'true';
      localStorage['decant.study.present'] = JSON.stringify({
        version: 1,
        participant: participant.id,
        at: 0,
      });
    },
    [{ ...participant, id, code, token, epoch }, place],
  );
  let mend = await cutOff(child);
  await page.reload();
  // It was left long ago, so its code is needed.
  await child.see('Someone was partway');
  await page.getByLabel('Study code').fill(code);
  await press(child, 'Open');
  await child.see('This one needs a handle');
  expect(await child.button('Start').count()).toBe(0);
  await press(child, 'Skip');
  await mend();
  await child.see('arrived safely');
  expect((await exported('handle')).table('trials')).toMatchObject([
    { lacking: 'device', usable: 'false', restarts: '1', poured_mL: '' },
  ]);

  mend = await cutOff(child);
  await press(child, 'Exit');
  await child.axe('stopping');
  await press(child, 'Stop, and erase my answers', 'Yes, erase it all');
  await child.see('will erase them as soon as');
  await soon(() => stored(child, 'decant-studies')).toMatchObject({
    participants: [{ records: [], withdrawing: true }],
    outbox: [],
  });
  await mend();
  await child.see('erased from the study’s computer too');
  expect(await stored(child, 'decant-studies')).toEqual(NOTHING);
  expect((await exported('handle')).table('trials')).toEqual([]);
});
