// From a code to a participant: from the host if it answers, and otherwise from what this device holds.
import { CODE_LENGTH } from '../../events/sync.ts';
import { readStudy, type Study } from '../../studies/study.ts';
import type { SignInTrouble } from '../learner/requests.ts';
import { randomId } from '../storage/journal.ts';
import type { Participant } from './database.ts';
import { consentIn, merged } from './progress.ts';
import { requestOpen } from './requests.ts';
import type { Vault } from './vault.ts';

/** ms to wait for the host, when the session can carry on without it. */
const SHORT_WAIT = 3000;

export type Refusal = SignInTrouble | 'length' | 'declined' | 'withdrawn' | 'unreadable';

export async function admit(
  code: string,
  vault: Vault,
): Promise<{ participant: Participant; study: Study } | Refusal> {
  if (code.length !== CODE_LENGTH) return 'length';
  await vault.refresh();
  const held = [...vault.participants.values()].find((each) => each.code === code);
  if (held?.withdrawing) return 'withdrawn';
  const consent = consentIn(held?.records ?? []);
  if (consent && (!consent.guardian || consent.child === false)) return 'declined';

  const device = held?.device ?? randomId();
  const answer = await requestOpen(code, device, held && SHORT_WAIT);
  let participant = held;
  if (typeof answer === 'string') {
    if (!participant) return answer;
  } else if (answer.status === 'active') {
    const { participant: id, token, epoch, study, lessons, number } = answer;
    const records = merged(held?.id === id ? held.records : [], answer.records);
    participant = { id, code, device, token, epoch, study, lessons, number, records };
  } else {
    if (held) await vault.erase(held);
    return answer.status;
  }
  try {
    return { participant, study: readStudy(participant.study) };
  } catch {
    return 'unreadable';
  }
}
