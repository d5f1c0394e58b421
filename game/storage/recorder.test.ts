import { expect, it, onTestFinished, vi } from 'vitest';
import { builtInLesson } from '../../levels/catalogue.ts';
import { Session } from '../play/session.ts';
import { AttemptRecorder } from './recorder.ts';

it('tells the teacher of a child who goes on working at one step, and not of one who has stopped', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const events = [];
  const journal = { learner: { peek: () => null }, save: (_, saving) => events.push(...saving.events) };
  const session = new Session(builtInLesson('first-pour'), undefined);
  const recorder = new AttemptRecorder(journal, session.attempt);
  const after = (seconds, command) => {
    vi.advanceTimersByTime(1000 * seconds);
    if (command) session.send(command);
    session.step();
    recorder.write();
    return events.splice(0).map(({ type }) => type);
  };
  expect(after(0, { type: 'take', item: 'flask' })).toEqual(['attempt-started']);
  expect(after(30, { type: 'put-down' })).toEqual([]);
  expect(after(300)).toEqual([]);
  expect(after(1, { type: 'take', item: 'beaker' })).toEqual(['attempt-progress']);
});
