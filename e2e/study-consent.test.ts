// One code, open on two tablets.
import { beforeAll, expect, it as always } from 'vitest';
import { Desk } from '../test/classroom.ts';
import { smallStudy } from '../test/studies.ts';
import { itInTurn } from '../test/thorough.ts';
import { FLAT, host, openGame, PATIENCE } from './player.ts';
import { cutOff, openStudy, readExport } from './study-desk.ts';
import { setUpTeacher, TEACHER } from './teacher.ts';

const it = itInTurn(2);

let desk;
beforeAll(async () => {
  desk = new Desk(host.url);
  await desk.call('setUp', TEACHER);
  await desk.call('saveStudy', { file: smallStudy({ design: 'between', blocks: [smallStudy().blocks[0]] }) });
});

async function twoTablets(name) {
  const { id, code, number } = await desk.call('enrol', { study: 'small', name });
  const tablets = [];
  for (const screen of ['desktop', 'small']) {
    tablets.push(await openGame(`#study=${code}`, { settings: FLAT, screen }));
    await tablets.at(-1).see('May they?');
  }
  const outcome = async () => {
    const { table } = readExport(await desk.call('exportStudy', { study: 'small' }));
    const theirs = (name) => table(name).filter(({ participant }) => participant === id);
    return [theirs('participants')[0].status, theirs('responses').length];
  };
  return { tablets, outcome, code, number };
}

async function takePart(child) {
  await child.tap('I agree', 'Yes, I will help');
  await child.page.getByRole('radio', { name: 'Water' }).check();
  await child.tap('Next');
  await child.see('arrived safely');
}

always(
  'erases a session when a no follows it, and leaves nothing on the screen for the next family',
  async () => {
    const { tablets, outcome } = await twoTablets('Ana Ruiz');
    const [first, second] = tablets;
    const mend = await cutOff(second);
    await takePart(first);
    // The second tablet has not yet heard of the yes when it is given the no.
    await second.page.clock.setFixedTime(Date.now());
    await mend(false);
    await second.tap('No, thank you');
    await second.see('We keep only that the answer was no.');
    expect(await outcome()).toEqual(['declined', 0]);
    await second.axe('a refusal');

    await second.page.clock.setFixedTime(Date.now() + 3 * 60_000);
    await second.see('Start here');
    expect(await second.page.locator('body').innerText()).not.toMatch(/answer was no|quite all right/);
  },
);

it('stays open when the host signs out the discharged child who last had the tablet', async () => {
  const earlier = await desk.addLearner('Dev Rao');
  const { code } = await desk.call('enrol', { study: 'small', name: 'Eli Moss' });
  const child = await openGame(`#card=${earlier.code}`, { settings: FLAT });
  const { page } = child;
  await child.see('Dev Rao');
  await page.evaluate((code) => (location.hash = `study=${code}`), code);
  await child.see('May they?');
  await desk.call('editLearner', { learnerId: earlier.id, archived: true });
  const whoIsPresent = () => {
    dispatchEvent(new Event('online'));
    return JSON.parse(localStorage.getItem('decant.learners')).present;
  };
  await expect.poll(() => page.evaluate(whoIsPresent), { ...PATIENCE, interval: 500 }).toBeNull();
  await child.tap('I agree');
  await child.see('Will you?');
  child.faults = child.faults.filter((fault) => !/status of 401/.test(fault));
});

it('neither exports nor erases a session when an old no arrives, until the family has been asked', async () => {
  const { tablets, outcome, code, number } = await twoTablets('Ben Ito');
  const [first, second] = tablets;
  const mend = await cutOff(second);
  await second.tap('No, thank you');
  await second.see('has not reached the study’s computer yet');
  await takePart(first);
  await second.page.clock.setFixedTime(Date.now() + 30_000);
  await mend();
  await second.see(`you are number ${number}`);
  expect(await outcome()).toEqual(['unsettled', 0]);
  await first.page.goto(`${host.url}#study=${code}`);
  await first.see('We need to check with you');

  const teacher = await openGame('teacher');
  await setUpTeacher(teacher);
  await openStudy(teacher, 'Small');
  await teacher.page.getByRole('link', { name: 'Ask the family of Ben Ito' }).click();
  await teacher.see('which answer came last');
  await teacher.axe('settling consent');
  await teacher.tap('They say yes', 'Both agree');
  await teacher.see('Finished');
  expect(await outcome()).toEqual(['finished', 1]);
});
