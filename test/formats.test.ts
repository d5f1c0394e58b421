// Opens the fixtures that no other test does. docs/architecture.md lists every stored format, with its fixture.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { storedDraft } from '../classroom/browser/pages/studies/draft.ts';
import { connectIn, DATABASE_FILE } from '../classroom/server/database.ts';
import { DATABASE_VERSION } from '../classroom/server/migrations.ts';
import { Learners } from '../game/learner/learners.ts';
import { parseReplyFile } from '../game/learner/work-file.ts';
import { packBenches } from '../game/roaming/benches.ts';
import { formerDevices } from '../game/storage/former-devices.ts';
import { ownSettings, switchSettings } from '../game/storage/settings.ts';
import { Bookmark } from '../game/study/bookmark.ts';
import { readLesson } from '../levels/schema/lesson.ts';
import { query } from './classroom.ts';
import { restoreFile } from './backups.ts';

const json = (path) => JSON.parse(readFileSync(path, 'utf8'));

function keepLocally(values) {
  vi.stubGlobal('localStorage', { getItem: (key) => JSON.stringify(values[key]) ?? null });
  vi.stubGlobal('addEventListener', () => undefined);
}

describe('a lesson of version 1', () => {
  const lesson = (name) => json(`levels/fixtures/lessons-v1/${name}.json`);

  it.each(['first-pour', 'stack-jellies'])('opens with all that it says: %s', (name) => {
    expect(readLesson(lesson(name))).toMatchObject(lesson(name));
  });

  it('opens with its unknowns drawn', () => {
    const [one, other] = [1, 2].map((seed) => readLesson(lesson('titration'), seed));
    expect(one.steps).toHaveLength(lesson('titration').steps.length);
    expect(one.bench).not.toEqual(other.bench);
  });
});

describe('version 1 of what is in localStorage', () => {
  const stored = json('game/storage/fixtures/local-v1.json');

  it.each([
    [null, 'decant.settings'],
    ['pupil-2', 'decant.settings.pupil-2'],
  ])('keeps every setting of %s', (learner, key) => {
    keepLocally(stored);
    switchSettings(learner);
    expect(ownSettings.value).toMatchObject(stored[key]);
  });

  it('knows the players, the pupils, and who was playing', () => {
    keepLocally(stored);
    const learners = new Learners();
    learners.start();
    expect(learners.players.value).toMatchObject([{ animal: 'panda' }]);
    expect(learners.pupils.value.map(({ deliveryToken }) => deliveryToken)).toEqual([
      'delivery-1',
      'delivery-2',
    ]);
    expect(learners.pupil.value).toMatchObject({ name: '佐藤 花', token: 'token-2' });
    expect(new Bookmark().participant).toBe('participant-1');
  });

  it('knows its former ids, the courses that it keeps, and a sent bench that has since been deleted', async () => {
    keepLocally(json('game/storage/fixtures/local-additions-v1.json'));
    // It listens to the page as it loads.
    const { keptCourses } = await import('../game/offline/keep-course.tsx');
    expect(formerDevices()).toEqual(['device-1', 'device-2']);
    expect(keptCourses()).toEqual(['kitchen', 'gcse']);
    expect((await packBenches('pupil-1', 'epoch-1')).removedBenches).toEqual(['hash-1']);
  });

  it("has a study's unfinished draft", () => {
    const draft = json('classroom/browser/pages/studies/fixtures/draft-v1.json');
    keepLocally({ draft });
    expect(storedDraft('draft')).toEqual(draft);
  });
});

it("a teacher's reply file of version 1 opens whole", () => {
  const path = 'classroom/server/fixtures/work-reply-v1.json';
  expect(parseReplyFile(readFileSync(path, 'utf8'))).toMatchObject(json(path));
});

describe('the classroom', () => {
  const FIXTURE = 'classroom/server/fixtures/classroom-v4.decant';

  it('has a fixture of its latest version', () => {
    expect(readdirSync('classroom/server/fixtures')).toContain(`classroom-v${DATABASE_VERSION}.decant`);
  });

  it.each([
    ['in place', (data) => copyFileSync(FIXTURE, join(data, DATABASE_FILE))],
    ['as a backup', (data) => restoreFile(data, FIXTURE)],
  ])('of version 4 opens %s', async (_, place) => {
    const data = mkdtempSync(join(tmpdir(), 'decant-'));
    onTestFinished(() => rmSync(data, { recursive: true }));
    await place(data);
    connectIn(data).close();
    expect(query(data, 'pragma user_version')).toEqual([DATABASE_VERSION]);
    expect(
      query(data, "select name || ': ' || stars from learners join standings on learnerId = id"),
    ).toEqual(['Ana Ruiz: 2']);
    for (const table of ['lessons', 'assignments', 'comments', 'holdings', 'participants'])
      expect(query(data, `select count(*) from ${table}`), table).toEqual([1]);
  });
});
