// What a tablet records of a session, and what it says has become of the records.
import { beforeAll, expect } from 'vitest';
import { Desk } from '../test/classroom.ts';
import { smallStudy } from '../test/studies.ts';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, host, openGame, PATIENCE } from './player.ts';
import { readExport } from './study-desk.ts';
import { setUpTeacher, TEACHER } from './teacher.ts';

const it = itInTurn(5);

let desk;
beforeAll(async () => {
  desk = new Desk(host.url);
  await desk.call('setUp', TEACHER);
});

async function takePart(study, blocks) {
  const conditions = [{ id: 'plain', label: 'Plain' }];
  await desk.call('saveStudy', {
    file: smallStudy({ id: study, title: study, design: 'between', conditions, blocks }),
  });
  const { id, code } = await desk.call('enrol', { study });
  const child = await openGame(`#study=${code}`, { settings: FLAT });
  await child.tap('I agree', 'Yes, I will help');
  const rowsOf = async (name) => readExport(await desk.call('exportStudy', { study })).table(name);
  return { child, id, code, rowsOf };
}

it('says that answers have arrived only when the host has kept them all', async () => {
  const { child, code, rowsOf } = await takePart('refused', [smallStudy().blocks[0]]);
  const { page } = child;
  const answer = async () => {
    await page.getByRole('radio', { name: 'Water' }).check();
    await child.tap('Next');
  };
  // On its way, the answer becomes one that the question does not offer.
  await page.route('**/api/participant/sync', (route) =>
    route.continue({ postData: route.request().postData().replace('"value":1', '"value":9') }),
  );
  await answer();
  await child.see(/could not keep some of your answers.*you are number 1\./);
  expect(await page.locator('body').innerText()).not.toContain('arrived safely');
  expect(await rowsOf('responses')).toEqual([]);

  // The tablet is used for something else, and tidies away what the host has.
  await page.unrouteAll();
  await page.goto('about:blank');
  await Promise.all([page.waitForResponse('**/api/participant/sync'), page.goto(host.url)]);
  await child.frames(10);

  // It still has the answer, and the code sends it again.
  await page.goto(`${host.url}#study=${code}`);
  await child.see('arrived safely');
  expect(await rowsOf('responses')).toMatchObject([{ choice: 'Water' }]);
});

it('records Show me, Look closer and Undo where they were used, through a restart and a reload', async () => {
  const lessons = ['plain', 'shown', 'looked', 'undone'].map((id) => ({
    id,
    type: 'lessons',
    lessons: ['first-pour'],
  }));
  const { child, id, rowsOf } = await takePart('aids', lessons);
  const skipAtBench = async () => {
    await child.button('Look closer').waitFor();
    await child.tap('Skip');
  };

  await child.tap('Start');
  // With nothing to undo, this press is no aid.
  await child.button('Undo').click({ force: true });
  await skipAtBench();

  await child.tap('Start', 'Show me');
  await child.frames(3);
  await child.tap('My turn', 'Restart');
  await skipAtBench();

  await child.tap('Start', 'Look closer');
  await child.frames(3);
  await child.tap('Restart');
  // The tablet stores a restart before it sends it.
  await expect.poll(async () => (await rowsOf('trials')).at(2)?.restarts, PATIENCE).toBe('1');
  await child.page.reload();
  await child.tap('Yes, it is me', 'Skip');

  await child.tap('Start', 'Pick up Flask', 'Undo');
  await skipAtBench();
  await child.see('arrived safely');
  expect((await rowsOf('trials')).map(({ block, aids }) => [block, aids])).toEqual([
    ['plain', ''],
    ['shown', 'showMe'],
    ['looked', 'lookCloser'],
    ['undone', 'undo'],
  ]);

  const teacher = await openGame(`teacher#/studies/aids/${id}`);
  await setUpTeacher(teacher);
  await teacher.see('First pour');
});
