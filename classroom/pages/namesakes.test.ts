import { expect, test } from 'vitest';
import { labelled } from './namesakes.ts';

test('namesakes in a class are told apart, and no one else is marked', () => {
  const child = (name, schoolId = '', more = {}) => ({
    name,
    schoolId,
    classId: 'a',
    archived: false,
    ...more,
  });
  const children = [
    ...[child('Ana', '1'), child('Sam'), child('sam'), child('Sam', '07')],
    ...[child('Sam', '', { classId: 'b' }), child('Sam', '', { archived: true })],
  ];
  expect(
    labelled(children)
      .map(({ label }) => label)
      .join(),
  ).toBe('Ana,Sam (1),sam (2),Sam (ID 07),Sam,Sam');
});
