// What a child answered and where they slipped, said to the teacher.
import type { Feedback, Mistake, Verdict } from '../../../../levels/judge/judge.ts';
import type { Lesson } from '../../../../levels/schema/lesson.ts';
import { desk } from '../../../../text/desk-words.ts';
import { BLANK } from '../../../../text/message.ts';
import { sentence } from '../../../../text/sentence.ts';
import { figure, kindName, storedWords, t, words } from '../../../../text/text.ts';
import { joinSentences, say } from '../wording.ts';

export interface Asked {
  step: number;
  question: string;
  tries: { answer: string; correct: boolean | null }[];
}

/** The lesson comes with the recording. Until that has arrived, the mistakes supply what they can of its words. */
export function answersOf(
  answers: Verdict['answers'],
  mistakes: readonly Mistake[],
  lesson?: Lesson,
): Asked[] {
  return [...new Set(answers.map(({ step }) => step))].map((step) => {
    const own = mistakes.filter((mistake) => mistake.step === step);
    const { say: written, question } = lesson?.steps.at(step) ?? {};
    // An investigation's question may have blanks for the child's own results.
    const asked = written && words(written);
    const noted = own.at(0)?.say && storedWords(own[0].say);
    const put = lesson?.investigation ? (noted ?? asked?.replace(BLANK, '…')) : asked;
    const inWords = (value: number): string => {
      if (!question) {
        const chosen = own.find(({ answer }) => answer === value)?.choice;
        if (chosen) return words(chosen);
        return own.some(({ choice }) => choice)
          ? t('desk.results.work.choice', { number: value + 1 })
          : figure(value);
      }
      if ('choices' in question) return words(question.choices.at(value)?.text ?? String(value));
      return `${figure(value)} ${question.type === 'reading' ? 'mL' : words(question.unit)}`.trim();
    };
    return {
      step,
      question: put ?? noted ?? t('desk.results.work.question', { step: step + 1 }),
      tries: answers
        .filter((one) => one.step === step)
        .map(({ value, correct }) => ({ answer: inWords(value), correct })),
    };
  });
}

function nameIn(lesson: Lesson | undefined, id: string): string {
  const plan = [...(lesson?.bench.items ?? []), ...(lesson?.bench.mats ?? [])].find((one) => one.id === id);
  const name = plan?.label
    ? words(plan.label)
    : plan && 'kind' in plan
      ? kindName(plan.kind)
      : id.replaceAll('-', ' ');
  return name.charAt(0).toUpperCase() + name.slice(1) || t('desk.results.work.it');
}

export function mistakeInWords({ answer, choice, feedback }: Mistake, lesson?: Lesson): string {
  const { kind, text, item = '', mL, g, what, value } = feedback;
  const rounded = (number: unknown): string => figure(Number(Number(number).toPrecision(3)));
  const given = choice
    ? t('desk.results.work.chose', { choice: storedWords(choice) })
    : answer !== undefined && t('desk.results.work.answered', { answer });
  if (text) return joinSentences(given, t('desk.results.work.told', { text: storedWords(String(text)) }));
  // A later release may know a kind of mistake that this one does not.
  const known = Object.hasOwn(desk.results.slip, kind) ? (kind as Feedback['kind']) : 'reply';
  // `name` is the vessel or instrument, `amount` its mL or g, and `fact` what was measured. The others are items.
  const slip = sentence(`desk.results.slip.${known}`, {
    name: nameIn(lesson, String(item)),
    from: nameIn(lesson, String(feedback.from)),
    wanted: nameIn(lesson, String(feedback.wanted)),
    sample: nameIn(lesson, String(feedback.sample)),
    amount: rounded(mL ?? g),
    fact: t(`fact.${what as 'pH'}`, { value: rounded(value), defaultValue: t('desk.results.work.measured') }),
  });
  return joinSentences(given, say(slip));
}
