import { expect, it } from 'vitest';
import { labOf, pour } from '../../test/lab.ts';
import { listen } from './listening.ts';
import { POUR_PITCH, SOUND_NAMES, synthesize } from './synth.ts';

const samplesOf = (name) => new Int16Array(synthesize(name), 44);

it("the pour's pitch rises as the vessel fills, from about 750 Hz to about 1500 Hz", () => {
  const lab = labOf([
    ['a', 'beaker', -0.15, { water: 250 }],
    ['b', 'beaker', 0],
  ]);
  expect(listen(lab, 0).pour).toBe(0);
  for (const command of pour('a', 'b', 200)) lab.apply(command);
  const pitches = [];
  while (lab.item('b').volume_mL < 199) {
    lab.step();
    const { pour: loudness, pitch } = listen(lab, 0);
    if (loudness > 0) pitches.push(pitch);
  }
  expect(pitches).toEqual(pitches.toSorted((a, b) => a - b));
  expect(pitches[0]).toBeCloseTo(754, -1.5);
  expect(pitches.at(-1)).toBeCloseTo(1500, -1.5);
});

it.each(SOUND_NAMES)('%s is a WAV file that can be heard and does not clip', (name) => {
  const file = Buffer.from(synthesize(name));
  expect([file.toString('ascii', 0, 4), file.toString('ascii', 8, 16), file.readUInt32LE(40)]).toEqual([
    'RIFF',
    'WAVEfmt ',
    file.length - 44,
  ]);
  const peak = samplesOf(name).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  expect(peak).toBeGreaterThan(4000);
  expect(peak).toBeLessThan(30_000);
});

it('the pour is loudest near the pitch that it is played against', () => {
  const samples = samplesOf('pour');
  const strength = (hertz) => {
    const parts = [Math.sin, Math.cos].map((wave) =>
      samples.reduce((sum, x, i) => sum + x * wave((2 * Math.PI * hertz * i) / 22_050), 0),
    );
    return Math.hypot(...parts);
  };
  const near = (centre) => [-30, -15, 0, 15, 30].reduce((sum, offset) => sum + strength(centre + offset), 0);
  expect(near(POUR_PITCH)).toBeGreaterThan(1.5 * Math.max(near(POUR_PITCH / 1.5), near(1.5 * POUR_PITCH)));
});
