import { expect, it } from 'vitest';
import { builtInLesson } from '../../levels/catalogue.ts';
import { Player } from '../../levels/investigation/player.ts';
import '../../test/seat.ts';
import { changeSettings } from '../storage/settings.ts';
import { judgedByEye } from './scales.ts';

it('leaves the end point of an investigation’s titration to the eye, unless readings are wanted', () => {
  const player = new Player(builtInLesson('acid-in-juice'), 'guided');
  const { judge, attempt } = player.play(() => player.judge.workbook.run !== null);
  const { steps } = judge.workbook.run.script.lesson;
  const judged = () => steps.flatMap((step) => judgedByEye(step, attempt.lab));
  expect(judged()).toEqual(['flask']);
  changeSettings({ readings: true });
  expect(judged()).toEqual([]);
});
