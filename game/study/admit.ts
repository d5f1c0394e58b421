// Finds the participant whom a code belongs to. It asks the host, and if the host does not answer it uses what this
// device holds.
import { readStudy, type Study } from '../../studies/study.ts';
import type { SignInTrouble } from '../learner/requests.ts';
import { randomId } from '../storage/journal.ts';
import type { Participant } from './database.ts';
import { fetchLessonsOf } from './lessons.ts';
import { consentIn, merged, refusalIn } from './progress.ts';
import { requestOpen, requestSync } from './requests.ts';
import type { StudyStorage } from './storage.ts';
import { CODE_LENGTH } from '../../events/card-code.ts';

/** ms to wait for the host, when the session can carry on without it. */
const SHORT_WAIT = 3000;

export type Refusal = SignInTrouble | 'length' | 'declined' | 'withdrawn' | 'unreadable' | 'notLoaded';

export async function admit(
  code: string,
  storage: StudyStorage,
): Promise<{ participant: Participant; study: Study } | { unsettled: number } | Refusal> {
  if (code.length !== CODE_LENGTH) return 'length';
  await storage.refresh();
  const held = [...storage.participants.values()].find((each) => each.code === code);
  if (held?.withdrawing) return 'withdrawn';
  if (held && refusalIn(held.records)) return 'declined';

  const device = held?.device ?? randomId();
  const answer = await requestOpen(code, device, held && SHORT_WAIT);
  let participant = held;
  if (typeof answer === 'string') {
    if (!participant) return answer;
    if (participant.unsettled) return { unsettled: participant.number };
  } else if (answer.status === 'active') {
    const { participant: id, token, epoch, study, lessons, number } = answer;
    const records = merged(held?.id === id ? held.records : [], answer.records);
    participant = { id, code, device, token, epoch, study, lessons, number, records };
  } else if (answer.status === 'unsettled') return { unsettled: answer.number };
  else if (answer.status === 'declined' && held && consentIn(held.records)) {
    // The host may not have heard the yes that was given here. Once it has, it says whether this is to be erased.
    const reply = await requestSync(
      held.records.filter(({ type }) => type === 'consent'),
      held.token,
    );
    return reply?.status === 'unsettled' ? { unsettled: held.number } : 'declined';
  } else {
    if (held) await storage.erase(held);
    return answer.status;
  }
  try {
    const study = readStudy(participant.study);
    return (await fetchLessonsOf(study, participant.lessons)) ? { participant, study } : 'notLoaded';
  } catch {
    return 'unreadable';
  }
}
