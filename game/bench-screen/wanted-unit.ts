import type { Question } from '../../levels/schema/questions.ts';
import type { Wanted } from '../../numbers/read.ts';

export type NumberQuestion = Extract<Question, { type: 'number' | 'reading' }>;

/** The unit in which a question is marked. Its sum shows whether a temperature is a level or a rise. */
export function wantedBy(question: NumberQuestion): Wanted {
  if (question.type === 'reading') return { unit: 'mL' };
  const { product, over } = question.answer;
  const only = product.length === 1 && over.length === 0 ? product[0] : undefined;
  return {
    unit: question.unit,
    temperature: !only ? 'unknown' : only.noted === 'change' ? 'change' : 'level',
  };
}
