import { expect } from 'vitest';
import { checkLesson } from '../levels/check.ts';
import { readLesson } from '../levels/schema/lesson.ts';
import { itInTurn } from '../test/thorough.ts';
import { EXPERIMENT, makeExperiment } from './authoring.ts';
import { FLAT, openGame } from './player.ts';
import { setUpTeacher, visit } from './teacher.ts';

const it = itInTurn(5);

it('a teacher makes an experiment from nothing, plays it and saves it', async () => {
  const player = await openGame('teacher', { settings: FLAT });
  const { page } = player;
  await setUpTeacher(player);
  await visit(player, 'Experiments');
  await page.getByText('New experiment').click();

  const dragAndReload = async () => {
    const picture = page.getByRole('img', { name: /^The bench/ });
    await picture.scrollIntoViewIfNeeded();
    const { x, y, width } = await picture.getByText('Mystery').boundingBox();
    await page.mouse.move(x + width / 2, y - 40);
    await page.mouse.down();
    await page.mouse.move(x - 170, y - 40, { steps: 4 });
    await page.mouse.up();
    await page.reload();
    expect(await picture.getAttribute('aria-label')).toMatch(/Mystery, Indicator$/);
  };
  const undoAndRetype = async () => {
    await player.tap('Undo', 'Go to Step 2');
    await page.getByRole('textbox', { name: 'Choice 2' }).fill(EXPERIMENT.wrong);
    await player.tap('Play it');
  };
  const tryEverySample = async () => {
    await player.tap('Try all the rest');
    await player.see(/any of (\d+) samples\. Proved: \1\.$/);
  };
  const saving = page.waitForRequest((request) => request.postData()?.includes('decant-lesson') ?? false);
  await makeExperiment(player, {
    atEachStage: async (stage) => {
      if (stage === 'Bench') await dragAndReload();
      if (stage === 'Save') await tryEverySample();
      await player.axe();
      // Undoing the last edit, and making it again, must not cost the play.
      if (stage === 'Play it') await undoAndRetype();
    },
  });
  await player.see(`“${EXPERIMENT.title}” is saved.`);

  const { file } = (await saving).postDataJSON();
  for (const seed of [1, 2]) expect(checkLesson(readLesson(file, seed)).problem).toBeNull();
  expect(file.solution.filter((move) => move.do.type === 'answer')).toHaveLength(1);
  // The draft has gone, and the play was written to nobody's journal.
  expect(
    await page.evaluate(async () => [...Object.keys(localStorage), ...(await indexedDB.databases())]),
  ).toEqual(['decant.settings']);
});

it('a teacher sets up a rig, and records a solution that lights and joins it', async () => {
  const player = await openGame('teacher', { settings: FLAT });
  const { page } = player;
  const field = (name) => page.getByLabel(name, { exact: true });
  const next = () => page.getByRole('button', { name: /^Next: / }).click();
  await setUpTeacher(player);
  await visit(player, 'Experiments');
  await page.getByText('New experiment').click();
  await field('Title').fill('A rig');
  await field('In one sentence').fill('Heat and collect.');
  await next();

  await player.tap('All apparatus and reagents', 'Hot and cold', 'Tripod and gauze', 'Bunsen burner', 'Done');
  await field('Stands').selectOption({ label: 'under Tripod and gauze' });
  await player.tap('Add Beaker');
  await field('Stands').selectOption({ label: 'on Tripod and gauze' });
  await player.tap('All apparatus and reagents', 'Spotting tile', 'Boiling tube', 'Metals');
  await page.getByRole('button', { name: /^Iron nail/ }).click();
  await player.see('in Boiling tube.');
  await player.axe('the shelves');
  await player.tap('Gases and tubes', 'Trough', 'Bung and tube', 'Done');
  await field('Starts in').selectOption({ label: 'Boiling tube' });
  await field('Join at the start').selectOption({ label: 'Bung and tube to Beaker' });
  await page.getByRole('checkbox', { name: 'Can be left overnight' }).check();
  await player.axe('the rig');
  await next();

  await player.tap('A task at the bench');
  await field('Instruction').fill('Join it to the trough, leave it, and light the burner.');
  await player.tap('Add a goal', 'A tube is joined up');
  await field('Thing').selectOption({ label: 'Bung and tube' });
  await field('Other end').selectOption({ label: 'Trough' });
  await player.tap('Add a goal', 'A test is made, or something is seen to happen');
  await field('Thing').last().selectOption({ label: 'Anything' });
  await field('What was seen').selectOption({ label: 'has been left overnight' });
  await player.tap('Add a goal', 'A burner, a bath or the like is set');
  await next();

  await player.tap('Start playing');
  await page.frameLocator('iframe').getByText('Join it to the trough').first().waitFor();
  await player.tap('Stop playing', 'Go to Step 1');
  await field('Instruction').waitFor();
  await next();
  await player.tap('Start playing');
  const game = page.frameLocator('iframe');
  const presses = [
    'Join',
    'Choose Bung and tube',
    'Pull off Beaker',
    'Choose Trough',
    'Join to Bung and tube',
  ];
  for (const name of [...presses, 'Done', 'Next day', 'Light it'])
    await game.getByRole('button', { name, exact: true }).click();
  await page.getByRole('heading', { name: 'It can be done', exact: true }).waitFor();
  await next();
  const saving = page.waitForRequest((request) => request.postData()?.includes('decant-lesson') ?? false);
  await player.tap('Save the experiment');
  const { file } = (await saving).postDataJSON();
  expect(checkLesson(readLesson(file, 1)).problem).toBeNull();
  const item = (id) => file.bench.items.find((each) => each.id === id);
  expect([item('bunsen-burner').x_m, item('beaker').x_m]).toEqual([item('tripod').x_m, item('tripod').x_m]);
  expect(item('boiling-tube').contents).toEqual([{ liquid: 'iron-nail', g: 2 }]);
  expect(item('trough').contents[0].liquid).toBe('water');

  await player.see('“A rig” is saved.');
  await visit(player, 'Home school');
  await page.locator('details', { hasText: 'My experiments' }).getByLabel('A rig').check();
});
