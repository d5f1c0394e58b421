// A complaint about one field of a lesson or a study, as a form says it.
import type { Complaint } from '../../../levels/schema/complaint.ts';
import { desk } from '../../../text/desk-words.ts';
import { t, words } from '../../../text/text.ts';
import { say } from '../pages/wording.ts';
import type { Path } from './file.ts';

/** Something wrong at one place in a lesson file, in the teacher's words. */
export interface Fault {
  path: Path;
  message: string;
}

/** Things on the bench are called by their names, if they are given. */
export function complaintInWords(
  { key = '', values = {}, reason, cause }: Complaint,
  things: readonly { id: string; name: string }[] = [],
): string {
  if (Object.hasOwn(desk.editor.complaint, key)) {
    const [item, other] = [values.item, values.other].map(
      (id) => things.find((thing) => thing.id === id)?.name ?? id ?? '',
    );
    return say({ key: `desk.editor.complaint.${key}`, values: { ...values, item, other } });
  }
  const text = reason ? words(reason) : cause;
  return t(reason ? 'desk.editor.common.stop' : 'desk.editor.common.inEnglish', {
    cause: text.charAt(0).toUpperCase() + text.slice(1),
  });
}
