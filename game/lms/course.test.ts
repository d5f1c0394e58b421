import { signal } from '@preact/signals';
import { Scorm12API } from 'scorm-again/scorm12';
import { afterEach, expect, it, vi } from 'vitest';
import { Course } from './course.ts';

afterEach(() => vi.unstubAllGlobals());

/** Launches a package of two lessons, for a learner with three stars in the first on this browser. */
function launch(core, API = new Scorm12API({ logLevel: 5 })) {
  API.loadFromJSON({ core });
  const window = { API, opener: null };
  vi.stubGlobal('window', Object.assign(window, { parent: window }));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('addEventListener', () => {});
  const course = new Course({ version: 1, id: 'pack', lessons: ['one', 'two'] });
  const progress = signal({ stars: new Map([['one', 3]]) });
  const app = { play: signal(null), notice: signal(null), journal: { progress } };
  course.follow(app);
  return { course, cmi: JSON.parse(JSON.stringify(API.cmi)), notice: app.notice.value };
}

it('reports work that the platform missed, but never takes back what it has', () => {
  expect(launch({ student_id: 'a' }).cmi.core).toMatchObject({
    lesson_status: 'incomplete',
    score: { raw: '50' },
  });
  const passed = { student_id: 'a', lesson_status: 'passed', score: { raw: '83' } };
  expect(launch(passed).cmi.core).toMatchObject(passed);
});

it.each(['browse', 'review'])('writes nothing in %s mode', (lesson_mode) => {
  const { cmi } = launch({ student_id: 'a', lesson_mode });
  expect([cmi.suspend_data, cmi.core.score.raw]).toEqual(['', '']);
});

it('knows a named student again, and never takes an unnamed one for the last', () => {
  const learners = ['a', 'a', 'b', '', ''].map((student_id) => launch({ student_id }).course.learner);
  expect(learners[0]).toBe(learners[1]);
  expect(new Set(learners).size).toBe(4);
});

it('says so when the platform will not start', () => {
  const broken = Object.assign(new Scorm12API({ logLevel: 5 }), { LMSInitialize: () => 'false' });
  expect(launch({ student_id: 'a' }, broken).notice).toContain('did not answer');
});
