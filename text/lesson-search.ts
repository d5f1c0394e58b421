// Finds lessons by a practical's number, or by words in English or in the learner's language.
import type { Listed } from '../levels/courses.ts';
import { practicalsOf } from '../levels/school-courses.ts';
import { numberOf, type Practical, practicalLabel, PRACTICALS, syllabusOf } from '../levels/syllabus.ts';
import { plainDigits } from '../numbers/numerals.ts';
import { fold } from './fold.ts';

interface Searched extends Listed {
  title: string;
  summary: string;
}

const LONGEST_QUERY = 80;
/** Words that say nothing of which lesson is meant. */
const FILLERS = new Set('a an and aqa de del el en for in la las los no number of the to with y'.split(' '));

const allWordsIn = (text: string): string[] =>
  text
    .split(/[^\p{L}\p{N}\p{M}’']+/u)
    .map((word) => fold(word).replace('sulph', 'sulf').replace('color', 'colour'))
    .filter(Boolean);

const wordsIn = (text: string): string[] => allWordsIn(text).filter((word) => !FILLERS.has(word));

/** The practicals that "GCSE required practical 5", "RP5" or "jp-2.1" stands for. There are none for other text. */
export function practicalsCalled(query: string): Practical[] {
  const [, name = '', number] =
    /^(.*?)(\d+(?:\.\d+)?)[\s.]*$/.exec(plainDigits(query).normalize('NFKC')) ?? [];
  const typed = wordsIn(name);
  return PRACTICALS.filter((practical) => {
    const { id, numbered } = syllabusOf(practical);
    const names = wordsIn(
      `${id} ${fold(id)} chemistry practical ${numbered ?? ''} ${numbered?.includes('required') ? 'rp' : ''}`,
    );
    return numberOf(practical) === number && typed.length > 0 && typed.every((word) => names.includes(word));
  });
}

/**
 * A word matches whatever begins with its stem, so that "titrations" finds "Titrate". Japanese has no spaces, so it may be
 * anywhere.
 */
function matcherFor(word: string): (other: string) => boolean {
  if (/[^\p{Script=Latin}\p{N}]/u.test(word)) return (other) => other.includes(word);
  if (/^\d/.test(word)) return (other) => other === word;
  const stem =
    word.length > 3 ? word.replace(/(?<=[^s]..)e?s$/, '').replace(/(?<=.{4})(ion|ing)$/, '') : word;
  return (other) => other.startsWith(stem);
}

/** Best first. `translate` gives a title or a summary in the learner's language. */
export function findLessons<Each extends Searched>(
  lessons: readonly Each[],
  text: string,
  translate: (english: string) => string = (english) => english,
): Each[] {
  const query = text.slice(0, LONGEST_QUERY);
  const called = practicalsCalled(query);
  if (called.length > 0)
    return [
      ...new Set(called.flatMap(({ id }) => lessons.filter(({ practicals }) => practicals?.includes(id)))),
    ];
  // With nothing else typed, "in" is the beginning of a word such as "indicator".
  const typed = wordsIn(query);
  const matchers = (typed.length > 0 ? typed : allWordsIn(query)).map(matcherFor);
  const scored = lessons.map((lesson) => {
    const { id, title, summary } = lesson;
    const syllabus = practicalsOf(lesson).flatMap((each) => [
      translate(each.title),
      each.title,
      each.course,
      practicalLabel(each),
    ]);
    const [named, described] = [
      [translate(title), title, id],
      [translate(summary), summary, ...syllabus],
    ].map((texts) => wordsIn(texts.join(' ')));
    const inName = matchers.filter((matches) => named.some(matches));
    const found = matchers.filter((matches) => inName.includes(matches) || described.some(matches));
    return { lesson, found: found.length, inName: inName.length };
  });
  // If no lesson has every word, those that have the most are better than none.
  const most = Math.max(1, ...scored.map(({ found }) => found));
  return scored
    .filter(({ found }) => found === most)
    .sort((a, b) => b.inName - a.inName)
    .map(({ lesson }) => lesson);
}
