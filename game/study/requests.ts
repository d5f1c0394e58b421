// The three requests that a participant's tablet makes. An answer counts only if it is the host's own.
import type { StudyRecord } from '../../studies/records.ts';
import {
  STUDY_BATCH_FORMAT,
  STUDY_OPEN_PATH,
  STUDY_SYNC_PATH,
  STUDY_SYNC_VERSION,
  STUDY_WITHDRAW_PATH,
  type StudyOpened,
  studyOpenedSchema,
  type StudyReply,
  studyReplySchema,
} from '../../studies/sync.ts';
import { post, type SignInTrouble } from '../learner/requests.ts';

export async function requestOpen(
  code: string,
  device: string,
  patience_ms?: number,
): Promise<StudyOpened | SignInTrouble> {
  const answer = await post(STUDY_OPEN_PATH, { code, device }, undefined, patience_ms);
  if (answer?.status === 401) return 'wrong';
  if (answer?.status === 429) return 'tooMany';
  return (answer?.status === 200 && studyOpenedSchema.safeParse(answer.data).data) || 'unreachable';
}

async function reply(path: string, body: object, token: string): Promise<StudyReply | null> {
  return studyReplySchema.safeParse((await post(path, body, token))?.data).data ?? null;
}

export const requestSync = (records: StudyRecord[], token: string): Promise<StudyReply | null> =>
  reply(STUDY_SYNC_PATH, { format: STUDY_BATCH_FORMAT, version: STUDY_SYNC_VERSION, records }, token);

export const requestWithdrawal = (token: string): Promise<StudyReply | null> =>
  reply(STUDY_WITHDRAW_PATH, {}, token);
