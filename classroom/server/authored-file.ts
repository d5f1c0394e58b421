// Opens a lesson or study file that a teacher has chosen, and says in their language why it was refused.
import { LESSON_FORMAT } from '../../levels/schema/fields.ts';
import { InputError } from '../../levels/schema/reading.ts';
import { STUDY_FORMAT } from '../../studies/fields.ts';
import { desk } from '../../text/desk-words.ts';
import { type Sentence, sentence } from '../../text/sentence.ts';
import { decode } from './decode.ts';
import type { Call } from './context.ts';
import { Fault, naming, Refused } from './faults.ts';

const FORMATS = { lesson: LESSON_FORMAT, study: STUDY_FORMAT };
type Kind = keyof typeof FORMATS;

/** Most often it is simply the wrong file. The field's name and the details are English, as the file's format is. */
function reasonFor(error: InputError, kind: Kind, text: string): Sentence {
  const file = '';
  if (text.trim() !== '' && !text.includes(`"${FORMATS[kind]}"`))
    return sentence(`desk.faults.authored.not.${kind}`, { file });
  if (error instanceof Fault) return error.sentence;
  const { key = '', values } = error.complaint ?? {};
  if (key === 'later-version') return sentence('desk.faults.file.laterVersion', { ...values, file });
  const detail = error.message;
  if (!Object.hasOwn(desk.editor.complaint, key))
    return sentence('desk.faults.authored.fault', { file, detail });
  const reason = { key: `desk.editor.complaint.${key}`, values };
  return sentence('desk.faults.authored.knownFault', { file, reason, detail });
}

export const openAuthoredFile = <T>(
  { host, file }: Call,
  name: string,
  kind: Kind,
  save: (data: unknown) => Promise<T>,
): Promise<T> =>
  naming(name, async () => {
    try {
      return await save(host.parseJson(file));
    } catch (error) {
      if (!(error instanceof InputError) || error instanceof Refused) throw error;
      throw new Fault(reasonFor(error, kind, decode(file).text), error.message);
    }
  });
