import { readFileSync } from 'node:fs';
import { beforeAll, expect } from 'vitest';
import { SYNC_PATH } from '../events/sync.ts';
import { firstRun, PASSWORD } from '../test/classroom.ts';
import { itInTurn } from '../test/thorough.ts';
import { eventsOfType, follow, quiz, stored, whoTool } from './learner.ts';
import { addLesson, FLAT, host, openGame, PATIENCE, wardUrl } from './player.ts';
import { cardLink, showCode } from '../events/card-code.ts';

const it = itInTurn(4);

const poll = (read) => expect.poll(read, PATIENCE);
const PORTAL = { contentType: 'text/html', body: '<h1>Welcome to the hospital Wi-Fi</h1>' };

let desk, ward;
beforeAll(async () => {
  desk = await firstRun(host.url);
  ward = wardUrl();
  addLesson(quiz('open'));
});

const report = ({ id }) => desk.call('report', { learnerId: id });
/** Spares the test the wait for the next try. */
const nudge = ({ page }) => page.evaluate(() => void dispatchEvent(new Event('online')));
const seeAfterSync = (player, text) =>
  poll(async () => (await nudge(player), player.page.getByText(text).count())).toBeGreaterThan(0);
async function finish(player, ...answers) {
  await player.tap(...answers);
  await player.button('Play again').waitFor();
  await player.tap('Close');
}

it('sends an assignment once, through a captive portal, a dropped reply, a wrong clock and a restore', async () => {
  const child = await desk.addLearner('Mina');
  await desk.addLearner('Theo');
  const { id: lesson } = await desk.call('saveLesson', { file: quiz('set') });
  const terms = { due: '2027-03-01', note: 'Take <b>your</b> time', assists: { textSize: 125 } };
  await desk.call('assign', { classId: child.classId, learnerId: child.id, lesson, ...terms });
  const before = await desk.call('backup');
  const context = { timezoneId: 'America/Sao_Paulo' };
  const prepare = () => (Date.now = () => Date.UTC(Number(localStorage.year ?? 2040), 0) + performance.now());
  const player = await openGame(cardLink('', child.code), {
    url: ward,
    screen: 'small',
    settings: FLAT,
    context,
    prepare,
  });
  const { page } = player;
  await player.see('For Monday, March 1');
  expect(page.url()).toBe(ward);
  expect(await page.content()).not.toContain('Theo');
  await player.axe();

  await page.route('**/{api/**,lessons.json}', (route) => route.fulfill(PORTAL));
  await page.reload();
  await follow(player, 'Quiz set');
  await player.see('Take <b>your</b> time');
  expect(await page.evaluate(() => document.documentElement.style.fontSize)).toBe('125%');
  await player.tap('Sand', 'Raise hand');
  await player.see('cannot see your hand yet');
  await player.tap('Close');
  await page.evaluate(() => (localStorage.year = 2010));
  await finish(player, 'Water', 'Water');
  await follow(player, 'Quiz set');
  await player.tap('Water', 'Map');
  await player.see('Saved on this tablet');
  expect((await report(child)).attempts).toEqual([]);

  // This route takes the portal's place at once, so that no sync slips through between the two.
  const dropReply = async (route) => {
    const headers = await route.request().allHeaders();
    await fetch(new URL(SYNC_PATH, host.url), {
      method: 'POST',
      body: route.request().postData(),
      headers: { authorization: headers.authorization, 'content-type': 'application/json' },
    });
    await route.fulfill({ contentType: 'application/json', body: '{"format":"decant-sync-re' });
  };
  await page.route('**/api/**', dropReply);
  await poll(async () => (await nudge(player), (await report(child)).attempts.length)).toBe(2);
  await player.see('Saved on this tablet');
  await page.unrouteAll({ behavior: 'wait' });
  await seeAfterSync(player, 'Sent to your teacher');
  await player.button('Hand is up').waitFor();

  const check = async () => {
    const { attempts, cells } = await report(child);
    expect(cells).toMatchObject([{ stars: 2, attempts: 2, help: 'hand' }]);
    expect(attempts.map(({ verdict }) => verdict.solved)).toEqual([false, true]);
    const ids = { learnerId: child.id, attempt: attempts[1].id };
    const made = (await stored(player, 'events')).filter(
      ({ attempt, type }) => attempt === ids.attempt && type !== 'hand-raised',
    );
    const events = (await desk.call('attempt', ids)).events.filter(({ type }) => type !== 'hand-raised');
    expect(events).toEqual(made);
    expect(events.flatMap(({ mistake }) => mistake ?? [])).toMatchObject([{ step: 0, choice: 'Sand' }]);
    expect(events.at(-1)).toMatchObject({
      steps: 2,
      assists: { textSize: 125 },
      assignment: expect.any(String),
    });
    expect((await desk.call('recording', ids)).commands).toHaveLength(3);
    return ids;
  };
  await check();
  await desk.call('restore', {}, before);
  await desk.call('signIn', { name: 'Ms Okafor', password: PASSWORD });
  await poll(async () => (await nudge(player), (await report(child)).attempts.length)).toBe(2);
  await desk.call('comment', { ...(await check()), text: 'Well thought out!' });
  await desk.call('answerHand', { learnerId: child.id });
  await seeAfterSync(player, 'Well thought out!');
  await player.button('Raise hand').waitFor();
  await player.tap('My tries');
  expect(await page.locator('.attempts li').allInnerTexts()).toEqual([
    expect.stringMatching(/2009.*Not finished/s),
    expect.stringMatching(/2039.*Well thought out!/s),
  ]);
  await player.axe();
});

it('claims guest work after a reload, sends it after signing out, follows the child, and erases it', async () => {
  const child = await desk.addLearner('Noor');
  const player = await openGame('?lesson=open', { url: ward, settings: FLAT });
  const { page } = player;
  await finish(player, 'Water', 'Water');
  await page.reload();
  await whoTool(player).getByText('3 stars').click();
  await page.getByLabel('The code on your card').fill(showCode(child.code).toLowerCase());
  await player.axe();
  await player.tap('Sign in');
  await player.see('Nothing is set just now');
  await page.route('**/api/**', (route) => route.fulfill(PORTAL));
  await player.tap('Sound off', 'Did you play as a guest?');
  await page.getByRole('checkbox').check();
  await player.tap('These are mine');
  await whoTool(player).getByText('3 stars').click();
  await player.tap('Sign out');
  await player.see('0 stars');
  await poll(async () =>
    JSON.stringify([await page.evaluate(() => ({ ...localStorage })), await stored(player, 'mail')]),
  ).not.toContain('Noor');
  await page.unrouteAll();
  await poll(async () => (await nudge(player), (await report(child)).cells)).toMatchObject([{ stars: 3 }]);

  const other = await openGame(cardLink('', child.code), { url: ward });
  await other.see('3 stars');
  await other.button('Sound on').waitFor();
  await desk.call('eraseLearner', { learnerId: child.id });
  await seeAfterSync(other, 'Sign in');
  await page.reload();
  for (const device of [player, other]) {
    await poll(() => device.page.evaluate(() => JSON.stringify({ ...localStorage }))).not.toContain(child.id);
    for (const store of ['events', 'recordings', 'mail']) expect(await stored(device, store)).toEqual([]);
  }
});

it('carries work and the reply as files', async () => {
  const child = await desk.addLearner('Sami');
  const player = await openGame(cardLink('', child.code), { url: ward, settings: FLAT });
  const { page } = player;
  // The first inbox makes the tablet log its settings, which must be in the file like the rest.
  await poll(async () => (await eventsOfType(player, 'settings-changed')).length).toBeGreaterThan(0);
  await page.route('**/api/**', (route) => route.fulfill(PORTAL));
  await follow(player, 'Quiz open');
  await finish(player, 'Water', 'Water');
  await desk.call('assign', {
    classId: child.classId,
    learnerId: child.id,
    lesson: 'titration',
    note: 'By hand',
  });
  const download = page.waitForEvent('download');
  await player.tap('Send work as a file', 'Save my work');
  const { replyFile } = await desk.call('uploadWork', {}, readFileSync(await (await download).path()));
  expect((await report(child)).attempts).toMatchObject([{ verdict: { stars: 3 } }]);
  const give = (buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'reply.json', mimeType: 'application/json', buffer });
  const text = JSON.stringify(replyFile);
  const utf16 = () => Buffer.from(`\ufeff${text}`, 'utf16le');
  // As Decant saves it, and in each other form of Unicode that Notepad offers.
  for (const saved of [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16(), utf16().swap16()]) {
    await give(saved.subarray(0, 100));
    await player.see('or it is damaged');
    await give(saved);
    await player.see('reply is in');
  }
  await player.axe();
  await player.tap('Close');
  await player.see('By hand');
  await player.see('Sent to your teacher');
});
