// Plays a worked solution. It is bundled once, and then run both in Node and in the browser's own JavaScript engine.
import { builtInLesson } from '../../../levels/catalogue.ts';
import { Demonstration } from '../../../levels/demonstration.ts';
import { levelsOf } from '../../../levels/investigation/check.ts';
import { Player } from '../../../levels/investigation/player.ts';

/** As JSON, in which a verdict is stored and sent. */
export function verdictOf(id: string): string {
  const lesson = builtInLesson(id, 1);
  const { investigation } = lesson;
  if (investigation)
    return JSON.stringify(new Player(lesson, levelsOf(investigation)[0]).play().judge.verdict());
  const demonstration = new Demonstration(lesson);
  demonstration.attempt.tape.keepsKeyframes = false;
  return JSON.stringify(demonstration.run().judge.verdict());
}
