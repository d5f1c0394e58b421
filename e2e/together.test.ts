// A teacher and two children, each in a browser of their own, with the ward's network cut under them.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import titration from '../levels/lessons/chemistry/titration.json';
import { Desk } from '../test/classroom.ts';
import { itInTurn } from '../test/thorough.ts';
import { eventsOfType } from './learner.ts';
import { addLesson, FLAT, host, openGame, PATIENCE } from './player.ts';
import { fill, setUpTeacher, TEACHER, visit } from './teacher.ts';

const it = itInTurn(3);
const SHOTS = process.env.DECANT_SHOTS;
const shot = (player, name) => SHOTS && player.page.screenshot({ path: `${SHOTS}/${name}.png` });

/** One device's Wi-Fi: a port on this computer that leads to the host, and can be cut. */
async function wifi() {
  const sockets = new Set();
  const link = { up: true, cut: () => ((link.up = false), sockets.forEach((socket) => socket.destroy())) };
  const server = createServer((near) => {
    if (!link.up) return near.destroy();
    const far = connect(Number(new URL(host.url).port), '127.0.0.1');
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.destroy());
      from.pipe(to);
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void (link.cut(), server.close()));
  return Object.assign(link, { url: `https://ward.test:${server.address().port}/` });
}

/** A titration that is set out ready, with only water. */
const READY = {
  ...{ format: 'decant-lesson', version: 1, id: 'ready', topic: titration.topic },
  ...{ title: 'Ready to titrate', summary: 'Two hands.' },
  bench: {
    items: [
      { id: 'jug', label: 'Jug', kind: 'small-beaker', x_m: -0.12, contents: [{ liquid: 'water', mL: 60 }] },
      {
        id: 'flask',
        label: 'Flask',
        kind: 'conical-flask',
        x_m: 0.1,
        contents: [{ liquid: 'water', mL: 20 }],
      },
      {
        id: 'burette',
        label: 'Burette',
        kind: 'burette',
        x_m: 0.1,
        contents: [{ liquid: 'water', mL: 50.5 }],
      },
    ],
  },
  steps: [
    {
      say: 'Run some in, and note the reading.',
      confirm: true,
      goals: [{ type: 'noted', instrument: 'burette' }],
    },
  ],
  solution: [{ do: { type: 'note' }, wait_s: 1 }, { do: { type: 'check' } }],
};

const tapIsOpen = (player) => player.page.locator('.dial [aria-pressed=true]').count();
const until = (look) => expect.poll(look, PATIENCE);

it('a teacher helps from a raised hand, pairs two children and demonstrates, through cuts', async () => {
  addLesson(READY);
  const [teachersWifi, bensWifi, anasWifi] = [await wifi(), await wifi(), await wifi()];
  const first = await openGame('teacher');
  await setUpTeacher(first);
  await first.page.close();
  const teacher = await openGame('teacher', { url: teachersWifi.url, settings: FLAT });
  await setUpTeacher(teacher);
  const desk = new Desk(host.url);
  await desk.call('signIn', TEACHER);
  const [anas, bens] = [await desk.addLearner('Ana Ruiz'), await desk.addLearner('Ben Okafor')];
  const signIn = async ({ id, code }, { url }) => {
    const prepare = `location.host && localStorage.setItem('decant.settings.${id}', '${JSON.stringify(FLAT)}')`;
    const child = await openGame('', { url, screen: 'small', prepare });
    await child.page.getByRole('button', { name: /^Who is playing/ }).click();
    await child.page.getByLabel('The code on your card').fill(code);
    await child.page.keyboard.press('Enter');
    await child.button('Raise hand').waitFor();
    return child;
  };
  const ana = await signIn(anas, anasWifi);
  const ben = await signIn(bens, bensWifi);
  await ana.page.goto(`${anasWifi.url}?lesson=ready`);
  await ana.button('Pick up Flask').waitFor();
  const stage = () => ana.page.locator('.stage').boundingBox();
  const alone = await stage();

  await ana.tap('Raise hand');
  await teacher.page.getByRole('link', { name: 'Open their bench: Ana Ruiz' }).click();
  await teacher.see('Run some in');
  await ana.button(`End: ${TEACHER.name}`).waitFor();
  expect(await stage()).toEqual(alone);
  await fill(teacher, { 'Short message': 'Try the <b>tap</b>' });
  await teacher.tap('Send', 'Talk', 'Point at Burette', 'Ask to use the bench');
  await ana.see(`${TEACHER.name}: Try the <b>tap</b>`);
  await ana.button('Yes').waitFor();
  await shot(ana, 'asked');
  await ana.axe('asked for a hand');
  await ana.button('Yes').press('Enter');
  await teacher.tap('Pick up Jug', 'Drip');
  await until(() => tapIsOpen(ana)).toBe(1);
  await shot(teacher, 'helping');
  await teacher.axe('helping');

  teachersWifi.cut();
  await ana.see('was cut off');
  await until(() => tapIsOpen(ana)).toBe(0);
  teachersWifi.up = true;
  await ana.see('is helping');
  await teacher.button('Pick up Jug').waitFor();
  await teacher.page.getByRole('link', { name: 'All benches' }).click();
  await teacher.page.getByRole('img', { name: 'Ana Ruiz’s bench' }).waitFor();
  await ana.see('is watching');

  await teacher.see('Not at a bench just now');
  await teacher.tap('Pair two children');
  await fill(teacher, {
    'The name that their partner sees': 'Fox',
    'The name that the first child sees': 'Owl',
  });
  await teacher.tap('Pair them');
  await ben.see('Fox is your lab partner');
  await shot(ben, 'invited');
  await ben.button('Join').press('Enter');
  await ana.tap('Pick up Flask', 'Swirl');
  await ben.button('Drip').press('Enter');
  await until(() => tapIsOpen(ana)).toBe(1);
  expect(await ana.button('Swirl').getAttribute('aria-pressed')).toBe('true');
  await ben.tap('Talk', 'Slowly.');
  await ana.see('Owl: Slowly.');
  for (const [name, player] of Object.entries({ ana, ben, teacher })) await shot(player, `paired-${name}`);
  await ben.axe('at a partner’s bench');
  expect(await ben.page.content()).not.toContain('Ruiz');
  expect(await ana.page.content()).not.toContain('Okafor');

  bensWifi.cut();
  await until(() => tapIsOpen(ana)).toBe(0);
  bensWifi.up = true;
  await until(() => eventsOfType(ben, 'attempt-started')).toHaveLength(1);
  await ben.page.reload();
  await ben.tap('Note it', 'Notes: 1');
  await ben.page.getByRole('dialog').getByRole('cell').first().waitFor();
  await shot(ben, 'notebook');
  await ben.tap('Close');
  await ana.tap(`End: ${TEACHER.name}`);
  await teacher.see('Chose to work alone');
  await ana.tap('I’m done');
  await ben.see('Finished!');
  await shot(ana, 'finished');
  const verdictOf = async (child) => (await eventsOfType(child, 'attempt-finished')).at(0)?.verdict;
  await until(() => verdictOf(ana)).toMatchObject({ stars: 0, helped: [0], partners: [bens.id] });
  await until(() => verdictOf(ben)).toMatchObject({ visited: true, partners: [anas.id] });
  expect(await eventsOfType(ben, 'attempt-started')).toHaveLength(1);
  await ben.tap('End: Fox');

  await teacher.tap('Demonstrate');
  await teacher.page.getByLabel('What to show').selectOption({ label: 'Ready to titrate' });
  await teacher.tap('Begin');
  const own = teacher.page.frameLocator('iframe');
  await ben.tap('Watch');
  await ben.see('Run some in');
  await own.getByRole('button', { name: 'Note it' }).click();
  await own.getByRole('button', { name: 'Hand out copies' }).click();
  await ben.button('Take my copy').waitFor();
  for (const [name, player] of Object.entries({ ben, teacher })) await shot(player, `demonstration-${name}`);
  await ben.tap('Take my copy', 'Carry on');
  await ben.reach('Notes: 1');
  await teacher.tap('Stop demonstrating');

  await visit(teacher, 'Results');
  await teacher.see('Teacher’s work: Step 1');
  await shot(teacher, 'results');
  for (const { faults } of [teacher, ana, ben])
    faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes('net::ERR_')));
});
