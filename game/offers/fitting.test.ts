import { expect, it } from 'vitest';
import { offersShown } from './fitting.ts';

const OFFERS = [
  { label: 'Pour', icon: 'pour' },
  { label: 'Stop', icon: 'stop' },
  { label: 'Fine', icon: 'drop' },
  { label: 'Undo', icon: 'undo' },
  { label: 'I’m done', icon: 'done', main: true },
  { label: 'Faster', icon: 'faster' },
  { label: 'Inspect', icon: 'inspect', seldom: true },
];
const shown = (room, more) =>
  [...offersShown({ offers: OFFERS, room, widthOf: () => 1, words: '', recent: null, ...more })].map(
    ({ label }) => label,
  );

it('keeps Stop and the likeliest action longest, and what is seldom needed under More', () => {
  expect(shown(2)).toEqual(['Stop', 'I’m done']);
  expect(shown(4)).toEqual(['Stop', 'I’m done', 'Pour', 'Undo']);
  expect(shown(99)).toHaveLength(6);
});

it('shows a button that the instruction names, or that was last fetched from More', () => {
  expect(shown(3, { words: 'Now press Inspect.' })).toContain('Inspect');
  expect(shown(3, { recent: 'Faster' })).toContain('Faster');
  expect(shown(99, { recent: 'Inspect' })).not.toContain('Inspect');
});

it('keeps Fine and Bold beside Pour in a challenge, though they give way to Undo', () => {
  const offers = [...OFFERS, { label: 'Bold', icon: 'bold' }, { label: 'To beat', icon: 'best' }];
  expect(shown(6, { offers }).slice(3)).toEqual(['Undo', 'Fine', 'Bold']);
});

it('drops the largest dose and keeps Undo when I’m done arrives, so that the other doses stay where they are', () => {
  const doses = ['+1 mL', '+5 mL', '+25 mL'].map((label) => ({ label, icon: 'dose' }));
  expect(shown(6, { offers: [...doses, ...OFFERS] }).slice(3)).toEqual(['Undo', '+1 mL', '+5 mL']);
});
