import fc from 'fast-check';
import { expect, it } from 'vitest';
import { spread, tagWidths } from './tag-layout.ts';

const span = (x, least) => ({ x, least, most: least + 30 });

it('moves a long name aside, and makes names narrow only where they are crowded', () => {
  const boxes = [
    [100, 57],
    [160, 97],
    [400, 57],
  ].map(([x, width]) => ({ x, width }));
  expect(spread(boxes, 500)).toEqual([90, 170, 400]);
  expect(tagWidths([span(100, 50), span(300, 50)], 500)).toEqual([80, 80]);
  expect(tagWidths([span(200, 50), span(270, 50)], 500)).toEqual([67, 67]);
  expect(tagWidths([span(0, 50), span(200, 50)], 150)).toEqual([50, 50]);
});

it('leaves tags that fit on the screen and clear of each other, even if their things are out of the picture', () => {
  const tag = fc.record({ x: fc.integer({ min: -400, max: 1000 }), width: fc.integer({ min: 44, max: 96 }) });
  fc.assert(
    fc.property(fc.array(tag, { maxLength: 6 }), (drawn) => {
      const boxes = drawn.toSorted((a, b) => a.x - b.x);
      let edge = 0;
      for (const [i, x] of spread(boxes, 600).entries()) {
        expect(x - boxes[i].width / 2).toBeGreaterThan(edge);
        expect((edge = x + boxes[i].width / 2)).toBeLessThan(600);
      }
    }),
    { seed: 1 },
  );
});
