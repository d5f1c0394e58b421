import { expect, it } from 'vitest';
import { sitDown } from '../../test/seat.ts';
import { matterHudOf } from './matter-hud.ts';

it('never calls ice solid above 0 °C as it is heated, and its water rests above freezing', () => {
  const { session, lab, wait } = sitDown('melt-and-boil');
  const shown = () => matterHudOf(lab.matter).box;
  const hottest = new Map();
  session.send({ type: 'warm', power: 1 });
  for (let tenths = 0; tenths < 150 && shown().state === 'solid'; tenths++) {
    wait(0.1);
    const { stateName, kelvin } = shown();
    hottest.set(stateName, Math.max(kelvin, hottest.get(stateName) ?? 0));
  }
  expect([...hottest.keys()]).toEqual(['Solid', 'Melting', 'Liquid']);
  expect(hottest.get('Solid')).toBeLessThanOrEqual(273);

  session.send({ type: 'warm', power: 0 });
  wait(5);
  expect(shown().stateName).toBe('Liquid');
  expect(shown().kelvin).toBeGreaterThan(273);
});
