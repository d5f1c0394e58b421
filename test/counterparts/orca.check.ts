// Orca reads a lesson and an investigation in Chromium. Every assertion is on the words that it sends to be spoken.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startHost } from '../../scripts/host.js';
import { MIXING } from '../mixing.ts';
import { startDesktop } from './orca-desktop.ts';
import { OrcaUser } from './orca-user.ts';

let host;

beforeAll(async () => {
  host = await startHost({
    prepare(data) {
      mkdirSync(join(data, 'lessons'));
      writeFileSync(join(data, 'lessons/mixing.json'), JSON.stringify(MIXING));
    },
  });
});
afterAll(() => host?.stop());

/** A new child opens the lab, and takes its offer to play in words. DECANT_TRANSCRIPT=1 prints all that they hear. */
async function openLab() {
  const desktop = await startDesktop();
  const child = new OrcaUser(desktop);
  onTestFinished(async () => {
    if (process.env.DECANT_TRANSCRIPT)
      console.log(desktop.log.map((entry) => (typeof entry === 'string' ? entry : '\n')).join(' '));
    await desktop.stop();
  });
  await desktop.page.goto(host.url);
  await child.press(/Using a screen reader\?/);
  await child.hear(/(?<!not )pressed/);
  return child;
}

it('reads a lesson from the map to its stars, with a mistake, and says nothing twice', async () => {
  const child = await openLab();
  await child.press(/First pour/, 'link');
  await child.hear('Pick up the flask and bring it to the empty beaker.');

  await child.goTo('Pick up Flask');
  await child.hear(/200 mL, blue/);
  await child.key('Return');
  await child.hear('You are holding Flask.');
  expect(child.speech).not.toContain('200 mL');
  await child.press('Pour into Beaker');
  await child.hear('Flask is ready to pour into Beaker.');
  await child.hear('Now tip it! Pour past the 100 line on the beaker, then stop.');

  await child.press('+50 mL');
  await child.hear(/Beaker.* holds 50 mL/);
  await child.key('Return');
  await child.hear(/It holds 100 mL/);
  await child.hear(
    'What does it do when you tip the flask?',
    /Choose one: It tips over with the flask\. It stays flat\. It makes a hill\./,
  );

  // The same wrong answer twice gets its reply twice.
  await child.press('It tips over with the flask');
  await child.hear('Tip the flask a little and watch the top of the water.');
  await child.key('Return');
  await child.hear('Tip the flask a little and watch the top of the water.');

  await child.press('It stays flat');
  await child.hear(
    '2 of 3 stars.',
    'Yes! Gravity keeps it flat.',
    'A liquid takes the shape of its container',
    'You are on the button “Next”.',
  );
  await child.goTo('Close');
  child.expectNoRepeats();
});

const POINT = /\(([\d.]+) mL, ([\d.]+) °C\)/;

/** Presses an arrow until the marker is said to be as near to `wanted` as it gets. `axis` is 1 across, and 2 up. */
async function moveMarker(child, arrow, axis, [from, wanted]) {
  await child.goTo(arrow);
  for (let [at, step] = [from, 0]; wanted - at > step / 2;) {
    await child.key('Return');
    const now = Number((await child.hear(POINT))[axis]);
    [at, step] = [now, now - at];
  }
}

async function doFirstRun(child) {
  await child.press('Pick up Thermometer');
  await child.hear('You are holding Thermometer.');
  await child.press('Bring Thermometer to Cold');
  await child.hear('Thermometer is at Cold.');
  await child.press('Leave it in');
  await child.hear(/Thermometer: in Cold/);
  await child.press('Pick up Hot');
  await child.hear('You are holding Hot.');
  await child.press('Pour into Cold');
  await child.hear('Hot is ready to pour into Cold.');
  await child.press('+25 mL');
}

async function readScale(child) {
  await child.hear('Read the thermometer.');
  await child.press('Read scale');
  const [, reading] = await child.hear(/Thermometer: ([\d.]+) °C\. You are on the button “Write it down”/);
  await child.key('Return');
  return Number(reading);
}

it('reads every stage of an investigation, which is done with the numbers that it says', async () => {
  const child = await openLab();
  await child.press(/Hot and cold/, 'link');
  await child.hear('Does more hot water make the mixture hotter?');
  await child.press(/Guided/);
  await child.hear('Plan a fair test.');
  await child.press('Start my runs');
  await child.hear('Choose a way to stay safe from each hazard.');
  await child.press('Pour slowly', 'radio');
  await child.press('Start my runs');
  await child.hear('Run 1 of 3. 5 mL.');
  // Said for this run only, since the lab hurries through it in the others.
  await child.hear('Put the thermometer in, and tip in the hot water.');

  await doFirstRun(child);
  const readings = [await readScale(child)];
  for (const run of ['Run 2 of 3. 10 mL.', 'Run 3 of 3. 15 mL.']) {
    await child.hear('That run is in your table.');
    await child.press('Next run');
    await child.hear(run);
    readings.push(await readScale(child));
  }
  await child.hear('That is every run in your plan.');
  await child.press('Next');
  await child.hear('Leave out any run that you cannot trust.');
  await child.goTo(/Run 3, 15 mL/, 'checkbox');
  await child.hear(new RegExp(`15 mL: ${readings[2].toFixed(1)} °C`));
  await child.press('Keep them all');

  const [, x, y] = await child.hear(
    'Draw a graph of your results.',
    new RegExp(`find this point\\. Hot water: 5 mL\\. Temperature: ${readings[0]}(\\.0)? °C`),
    POINT,
  );
  await child.press('Plot it here');
  await child.hear(/Check how far along the point is/);
  await child.press('Big steps', 'checkbox');
  await moveMarker(child, 'Right', 1, [Number(x), 5]);
  await moveMarker(child, 'Up', 2, [Number(y), readings[0]]);
  await child.press('Plot it here');
  await child.hear(/find this point\. Hot water: 10 mL/);
  await child.press('Help me');
  await child.hear('lay the ruler as near as you can', /Points above it: \d\. Below it: \d\./);
  await child.press('Draw the line');
  await child.hear(/Your line is/);
  await child.press('Help me');
  await child.hear('There is your graph!');
  await child.press('Next');

  await child.hear('How much hotter is the hottest than the coolest?');
  await child.goTo(/Rise/, 'textbox');
  await child.type((readings[2] - readings[0]).toFixed(1));
  await child.key('Return');
  await child.hear('What do your results show?');
  await child.goTo('Conclusion', 'textbox');
  await child.type('more made it hotter');
  await child.press('Next');
  await child.hear(/\d of 3 stars\./, 'You are on the button “Next”.');
  await child.press('Write-up');
  await child.hear('You are on the button “Print”.');
  child.expectNoRepeats();
  expect(child.transcript).not.toMatch(/\d percent/);

  await child.seek('t', /Results/);
  await child.seek('Down', new RegExp(readings[0].toFixed(1)));
  await child.seek('Down', /A graph of Temperature/);
  await child.seek('Down', /more made it hotter/);
});
