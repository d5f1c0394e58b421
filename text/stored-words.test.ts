import { beforeAll, expect, it, vi } from 'vitest';
import spanish from './es/phrases/chemistry.json';
import { ENGLISH } from './languages.ts';
import { messageIn } from './message.ts';
import { showLanguage, storedWords } from './text.ts';

beforeAll(() => {
  vi.stubGlobal('document', { documentElement: {} });
  showLanguage({
    ...ENGLISH,
    code: 'es',
    decimalMark: ',',
    phrases: { ...spanish, '{name} is {state}.': 'No.' },
  });
  return () => {
    showLanguage(ENGLISH);
    vi.unstubAllGlobals();
  };
});

it('finds the values in a sentence, and only if the whole key fits', () => {
  const key = 'Add {mL} mL of {reagent}.';
  expect(messageIn('Add 2.5 mL of sea water.', key)).toEqual({
    key,
    values: { mL: 2.5, reagent: 'sea water' },
  });
  for (const other of ['Add 2.5 g of salt.', 'Add 2.5 mL of .', 'Add 2.5 mL of it', 'Add', ''])
    expect(messageIn(other, key)).toBeNull();
  expect(messageIn('Stop. Now.', 'Stop.')).toBeNull();
});

it('translates a remark that was stored with its number in it, and leaves a teacher’s own sentence', () => {
  expect(storedWords('Check how far along the point is. Each small square is 0.4.')).toBe(
    'Comprueba la posición horizontal del punto. Cada cuadrito vale 0,4.',
  );
  expect(storedWords('Your beaker is too full.')).toBe('Your beaker is too full.');
});
