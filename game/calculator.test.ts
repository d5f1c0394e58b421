import { expect, it } from 'vitest';
import { replyToUnread } from './calculator.ts';

it('works out a sum that is typed as an answer, and says nothing of a number', () => {
  expect(['67/75', '0.89', 'dunno'].map((text) => replyToUnread(text, {}))).toEqual([
    'That sum comes to 0.893333. Now type your answer as one number.',
    undefined,
    'Type a number, like 25.',
  ]);
});
