import { expect, it } from 'vitest';
import { coursesOf } from '../levels/courses.ts';
import { schoolCoursesOf } from '../levels/school-courses.ts';
import { findLessons } from './lesson-search.ts';

const lesson = (id, title, ages, practicals = [], rest = {}) => ({
  id,
  title,
  summary: '',
  topic: 'chemistry',
  ages,
  practicals,
  ...rest,
});
const LESSONS = [
  lesson('cross', 'The disappearing cross', [14, 16], ['gcse-5'], { summary: 'Dilute it, and mix.' }),
  lesson('drop', 'Drop by drop', [14, 18], ['gcse-2', 'a-level-1']),
  lesson('nitrate', 'Silver nitrate', [11, 15], ['ks3-5', 'jp-2.1']),
  lesson('dye', 'Colours apart', [13, 16], ['ap-5', 'ks3-3']),
  lesson('fizz', 'Fizz', [5, 7]),
  lesson('first', 'First pour', [5, 11], [], { topic: 'pouring' }),
  lesson('steady', 'Steady', [7, 18], [], { topic: 'pouring', challenge: 1 }),
  lesson('mine', 'Our own', undefined),
];
const LOCAL = { 'Drop by drop': 'Valoración gota a gota', 'Silver nitrate': '硝酸銀のテスト' };
const idsOf = (lessons) => lessons.map(({ id }) => id).join(' ');

// prettier-ignore
it.each([
  ['GCSE required practical 5', 'cross'], ['RP5', 'cross'], ['rp 5', 'cross'], ['gcse-5', 'cross'], ['ＧＣＳＥ　５', 'cross'],
  ['AQA GCSE chemistry required practical no. 5', 'cross'], ['rates', 'cross'], ['rates of reaction', 'cross'],
  ['A-level RP 1', 'drop'], ['alevel 1', 'drop'], ['AP 5', 'dye'], ['jp-2.1', 'nitrate'], ['ks3-5', 'nitrate'],
  ['KS3', 'nitrate dye'], ['key stage 3', 'nitrate dye'], ['gcse', 'cross drop'], ['gcse 6', ''], ['colors', 'dye'],
  ['dilutions', 'cross'], ['diluting', 'cross'],
  ['titrat', 'drop'], ['valoracion', 'drop'], ['銀', 'nitrate'], ['てすと', 'nitrate'], ['(((', ''], ['unicorn', ''],
])('finds "%s"', (query, ids) => {
  expect(idsOf(findLessons(LESSONS, query, (english) => LOCAL[english] ?? english))).toBe(ids);
});

it('keeps finding a lesson as each letter of its title is typed', () => {
  const lessons = [lesson('indicators', 'Indicators'), lesson('fizz', 'Fizz')];
  for (const query of ['i', 'in', 'ind']) expect(idsOf(findLessons(lessons, query))).toBe('indicators');
});

it('sorts lessons into courses by their own fields', () => {
  const byId = (courses) => Object.fromEntries(courses.map(({ id, lessons }) => [id, idsOf(lessons)]));
  expect(byId(coursesOf(LESSONS))).toEqual({
    kitchen: 'fizz',
    pouring: 'first',
    challenges: 'steady',
    'ages-11': 'nitrate dye',
    'ages-14': 'cross drop dye',
    'ages-16': 'drop',
    more: 'mine',
  });
  expect(byId(schoolCoursesOf(LESSONS))).toEqual({
    ks3: 'dye nitrate',
    gcse: 'drop cross',
    'a-level': 'drop',
    ap: 'dye',
    jp: 'nitrate',
  });
});

it('puts a lesson of any ages in a course', () => {
  for (let from = 3; from < 22; from++)
    for (let to = from; to < 22; to++) expect(coursesOf([lesson('any', 'Any', [from, to])])).not.toEqual([]);
});
