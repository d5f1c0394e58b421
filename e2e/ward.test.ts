// A day on a ward, between two network namespaces, with all that crosses Decant's ports recorded.
// It starts from fixtures/plain-http-v1: a classroom, and a tablet with unsent work, as release 0.1.0 left them.
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startHost } from '../scripts/host.js';
import { query } from '../test/classroom.ts';
import { LAPTOP, Ward, whyNoWard } from '../test/namespaces.ts';
import { has } from '../test/needs.ts';
import { hasTurn } from '../test/thorough.ts';
import { readStorage, writeStorage } from './browser-storage.ts';
import { quiz } from './learner.ts';
import { TEACHER } from './teacher.ts';
import { cardLink, showCode } from '../events/card-code.ts';

const obstacle = whyNoWard();
const hasWard = has(obstacle ? `a ward's network (${obstacle})` : "a ward's network", !obstacle);

const FIXTURES = 'e2e/fixtures/plain-http-v1';
const PORT = 7480;
const OLD = `http://${LAPTOP}:${PORT}/`;
const MOVED = '192.168.77.11';
const PATIENCE = { timeout: Number(process.env.DECANT_PATIENCE_MS ?? 90_000), interval: 100 };
const HELD = readFileSync(`${FIXTURES}/tablet.json`, 'utf8');
const { local, databases } = JSON.parse(HELD);
const held = (database, store) => databases[database].stores[store].values;

/** Asks as an iPad or Windows does, from port 5353, until the answer that comes by multicast is the one wanted. */
const ASK_BY_MULTICAST = `
  const socket = require('multicast-dns')({ interface: '192.168.77.2', bind: '0.0.0.0' });
  setInterval(() => socket.query(process.argv[1], 'A'), 500);
  socket.on('response', ({ answers }) => answers[0].data === process.argv[2] && process.exit());`;

const soon = (read) => expect.poll(read, PATIENCE);
const link = (page, name) => page.getByRole('link', { name }).first();
const button = (page, name) => page.getByRole('button', { name, exact: true });
const see = (page, text) => page.getByText(text).first().waitFor();

async function finishQuiz(page, answers = 2) {
  for (let count = 0; count < answers; count++) await button(page, 'Water').click();
  await button(page, 'Play again').waitFor();
  await button(page, 'Close').click();
}

async function openPage(ward, who, name, options) {
  const context = await ward.browser(who, name, { viewport: { width: 800, height: 700 }, ...options });
  context.setDefaultTimeout(PATIENCE.timeout);
  return context.pages()[0];
}

/** Gives the new tab, which shows the browser's warning if there is one. */
async function moveWork(page) {
  const opening = page.context().waitForEvent('page');
  await button(page, 'Move my work and open the lab').click();
  return opening;
}

async function passWarning(page) {
  await page.locator('#details-button').click();
  await page.locator('#proceed-link').click();
}

const itOnWard = it.runIf(hasWard && hasTurn(2));

itOnWard("keeps every name and code off the ward's network for a day, and loses no work", async () => {
  const ward = new Ward();
  onTestFinished(() => ward.close());
  await ward.open();
  const stopCapture = await ward.capture(PORT);
  const data = join(ward.folder, 'data');
  mkdirSync(join(data, 'lessons'), { recursive: true });
  copyFileSync(`${FIXTURES}/classroom.sqlite`, join(data, 'classroom.sqlite'));
  writeFileSync(join(data, 'lessons/open.json'), JSON.stringify(quiz('open')));
  const [zuzanna, tobias] = ['Zuzanna%', 'Tobias%'].map(
    (name) => query(data, 'select code from learners where name like ?', name)[0],
  );
  const [participant] = held('decant-studies', 'participants');
  const stored = (table, column = 'id') => query(data, `select ${column} from ${table}`);
  const finished = () => query(data, "select count(*) from events where type = 'attempt-finished'")[0];
  const start = async (...flags) => {
    const where = { prefix: ward.on('laptop'), env: { DECANT_ANNOUNCE: '1' }, names: [] };
    const host = await startHost({ data, flags: ['--port', String(PORT), ...flags], ...where });
    onTestFinished(() => host.stop());
    return host;
  };

  // The teacher lets tablets join, and the cards show a name.
  const host = await start('--no-lan');
  const desk = await openPage(ward, 'laptop', 'teacher');
  await desk.goto(`${host.url}teacher`);
  await desk.getByLabel('Password', { exact: true }).fill(TEACHER.password);
  await desk.keyboard.press('Enter');
  await link(desk, 'Tablets').click();
  await button(desk, 'Let tablets join').click();
  await see(desk, `${OLD}join`);
  await see(desk, 'Tablets now join over https');
  const [sha256] = /(?<=SHA-256: )[\dA-F ]{95}/.exec(await desk.locator('.fingerprints').textContent());
  await link(desk, 'Sign-in cards').click();
  const card = await desk
    .locator('.passes li')
    .filter({ hasText: showCode(tobias) })
    .innerText();
  const [lab, name] = /https:\/\/(decant-\w+\.local):7480\//.exec(card);
  expect(card).toContain(`or https://${LAPTOP}:${PORT}/`);
  expect(card).not.toContain('http://');

  // A tablet that cannot find the name, or install anything, scans an old card. It gets in by number, past the warning.
  const noNames = { flags: ['--host-resolver-rules=MAP *.local ~NOTFOUND'] };
  const locked = await openPage(ward, 'tablet', 'locked', noNames);
  await locked.goto(`${OLD}lessons.json`);
  await locked.evaluate(writeStorage, HELD);
  await locked.goto(cardLink(OLD, tobias));
  await see(locked, 'Cannot install the certificate?');
  const abandoned = await moveWork(locked);
  await abandoned.locator('#details-button').waitFor();
  await abandoned.close();
  await see(locked, 'The move was cut short');
  expect(JSON.parse(await locked.evaluate(readStorage))).toEqual({ local, databases });
  const warned = await moveWork(locked);
  await passWarning(warned);
  await see(warned, 'Tobias Achterberg');
  expect(warned.url()).toBe(`https://${LAPTOP}:${PORT}/`);

  // All of it arrives: both children's events and recordings, and the study's records. The guest's stays on the tablet.
  const pupils = held('decant', 'events').filter(({ learner }) => learner);
  const parts = held('decant', 'recordings').filter((part) =>
    pupils.some(({ attempt }) => attempt === part.attempt),
  );
  const ids = (things) => expect.arrayContaining(things.map(({ id }) => id));
  await soon(() => stored('events')).toEqual(ids(pupils));
  await soon(() => stored('parts', 'attempt').length).toBe(parts.length);
  await soon(() => stored('studyRecords')).toEqual(ids(held('decant-studies', 'outbox')));
  const arrived = JSON.parse(await warned.evaluate(readStorage)).databases.decant.stores;
  for (const store of ['events', 'recordings', 'drafts', 'undos'])
    expect(arrived[store].values, store).toEqual(expect.arrayContaining(held('decant', store)));
  await see(locked, 'All the work has moved');
  const leftBehind = await locked.evaluate(readStorage);
  expect(leftBehind).not.toMatch(/attempt-|keyframes|token|Zuzanna/i);
  await link(warned, 'Quiz open').click();
  await finishQuiz(warned);
  await soon(finished).toBe(3);
  expect(await warned.getByText('Ready to work offline').count()).toBe(0);

  // The old address is now a lab for guests, whose way to sign in is the join page.
  await locked.goto(OLD);
  await link(locked, 'Quiz open').click();
  await finishQuiz(locked);
  await link(locked, 'Sign in with a card').click();
  await see(locked, 'Join the lab');
  await locked.context().close();

  // Another tablet installs the certificate from the join page, having checked it against the laptop's screen.
  let page = await openPage(ward, 'tablet', 'trusting');
  await page.goto(`${OLD}lessons.json`);
  await page.evaluate(writeStorage, HELD);
  await page.goto(`${OLD}join`);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    link(page, 'Get the certificate').click(),
  ]);
  const certificate = readFileSync(await download.path());
  expect(new X509Certificate(certificate).fingerprint256.replaceAll(':', ' ')).toBe(sha256);
  await page.context().close();
  ward.trust('trusting', certificate);

  // It is used under the name first, and fetches its old work afterwards, on top of what it has by then.
  page = await openPage(ward, 'tablet', 'trusting');
  await page.goto(`${lab}lessons.json`);
  await page.evaluate(() => localStorage.setItem('decant.settings', '{"picture":"flat"}'));
  await page.goto(cardLink(lab, zuzanna));
  await see(page, 'Zuzanna Wójcik');
  await link(page, 'Bring work from the old address').click();
  await see(page, 'This tablet is ready');
  const joining = page;
  page = await moveWork(joining);
  await see(joining, 'All the work has moved');
  // An old study link now goes straight through.
  await joining.goto(`${OLD}#study=${participant.code}`);
  await joining.waitForURL(lab);
  await button(joining, 'Yes, it is me').click();
  await button(joining, 'Exit').click();
  await button(joining, 'Stop for now').click();
  await see(joining, 'use your code again');
  await joining.close();
  await page.goto(cardLink(lab, zuzanna));
  await see(page, 'Ready to work offline');

  // The laptop is shut. The tablet reloads, and the child finishes the lesson that she began under the old address.
  await host.stop();
  await page.reload();
  await see(page, 'Zuzanna Wójcik');
  await link(page, 'Quiz open').click();
  await button(page, 'Carry on').click();
  await finishQuiz(page, 1);

  // The laptop comes back, and is then given another address. The name follows it, and the work arrives.
  await start();
  ward.ip('laptop', `address delete ${LAPTOP}/24 dev wlan0`);
  ward.ip('laptop', `address add ${MOVED}/24 dev wlan0`);
  const asker = ward.start('tablet', process.execPath, '--eval', ASK_BY_MULTICAST, name, MOVED);
  expect(await once(asker, 'close')).toEqual([0, null]);
  // A browser remembers a name's address for a minute, unless it is started afresh.
  await page.context().close();
  page = await openPage(ward, 'tablet', 'trusting');
  await page.goto(lab);
  await soon(finished).toBe(4);
  expect(stored('events where copy > 0')).toEqual([]);
  await desk.reload();
  await see(desk, 'This laptop’s address has changed');
  await see(desk, `or https://${MOVED}:${PORT}/`);

  const { text, dropped } = await stopCapture();
  expect(dropped).toBe(0);
  // The capture does show whatever is in the clear.
  for (const plain of ['GET /join HTTP', 'Quiz open', 'BEGIN CERTIFICATE', name])
    expect(text).toContain(plain);
  expect(text).not.toMatch(/(POST|PUT) \/\S* HTTP|\/api\/\S* HTTP/);
  const tokens = JSON.parse(local['decant.learners']).pupils.flatMap(({ id, token, deliveryToken }) => [
    id,
    token ?? id,
    deliveryToken,
  ]);
  const secrets = [
    ...['Zuzanna', 'Tobias', 'Achterberg', 'Marchetti', 'Rivera', TEACHER.password],
    ...[zuzanna, tobias, participant.code].flatMap((code) => [code, showCode(code)]),
    ...[...tokens, participant.id, participant.token, ...stored('events'), ...stored('studyRecords')],
  ];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
});
