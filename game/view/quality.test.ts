import { expect, it } from 'vitest';
import { QualityGovernor } from './quality.ts';

function settleAt(frameLength) {
  const governor = new QualityGovernor('high');
  for (let frame = 0; frame < 400; frame++) governor.measure(frameLength(governor.tier, frame));
  return governor.tier;
}

it('keeps the best picture on a fast device, despite the odd stall', () => {
  expect(settleAt((_, frame) => (frame % 10 ? 1 / 60 : 0.5))).toBe('high');
});

it('steps down only as far as it needs to', () => {
  expect(settleAt((tier) => (tier === 'high' ? 1 / 25 : 1 / 60))).toBe('medium');
  expect(settleAt(() => 1 / 30)).toBe('low');
  expect(settleAt(() => 1)).toBe('lowest');
});
