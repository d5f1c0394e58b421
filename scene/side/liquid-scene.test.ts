import { expect, it } from 'vitest';
import { takeKeyframe } from '../../lab/keyframe/take-keyframe.ts';
import { labOf } from '../../test/lab.ts';
import { liquidOf } from './liquid-scene.ts';

it('hides a cross as well with a settled precipitate as with a floating one', () => {
  const lab = labOf([['flask', 'conical-flask', 0, { vinegar: 50 }]]);
  const [{ chemistry, glass }] = lab.items;
  chemistry.looks[0].haze = 80;
  for (const settled of [0, 0.75]) {
    chemistry.settled = settled;
    expect(liquidOf(takeKeyframe(lab, 1).items[0], glass).haze).toBe(80);
  }
});
