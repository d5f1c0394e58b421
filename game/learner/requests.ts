// The two requests that a child's device makes. An answer counts only if it is the classroom's own.
import {
  type Batch,
  type Reply,
  replySchema,
  SIGN_IN_PATH,
  type SignedIn,
  signedInSchema,
  SYNC_PATH,
} from '../../events/sync.ts';
import { isInTheClear } from '../join/in-the-clear.ts';

/** A request is given up after this many ms. */
const TIMEOUT_MS = 30_000;

/** Posts JSON. Returns null if there is no answer in JSON, as when a captive portal gives a page or a redirect. */
export async function post(
  path: string,
  body: object,
  token?: string,
  patience_ms = TIMEOUT_MS,
): Promise<{ status: number; data: unknown } | null> {
  // The host would refuse a request in the clear, but by then it would have crossed the network.
  if (isInTheClear()) return null;
  // A static site has no classroom, and the school's own server must never be sent a code.
  if (document.querySelector('meta[name=decant-site]')) return null;
  try {
    const response = await fetch(path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
      credentials: 'omit',
      redirect: 'error',
      signal: AbortSignal.timeout(patience_ms),
    });
    return { status: response.status, data: await response.json() };
  } catch {
    return null;
  }
}

export type SignInTrouble = 'wrong' | 'tooMany' | 'unreachable';

/** "study" if the code is a participant's, which looks just like a card's. */
export async function requestSignIn(
  code: string,
  device: string,
): Promise<SignedIn | SignInTrouble | 'study'> {
  const answer = await post(SIGN_IN_PATH, { code, device });
  if (answer?.status === 409) return 'study';
  if (answer?.status === 401) return 'wrong';
  if (answer?.status === 429) return 'tooMany';
  return (answer?.status === 200 && signedInSchema.safeParse(answer.data).data) || 'unreachable';
}

/** "stranger" if the host does not know the token, "fault" if it has some other trouble, and "silence" if it is not there. */
export async function requestSync(
  batch: Batch,
  token: string,
): Promise<Reply | 'stranger' | 'fault' | 'silence'> {
  const answer = await post(SYNC_PATH, batch, token);
  if (!answer) return 'silence';
  if (answer.status === 401) return 'stranger';
  return (answer.status === 200 && replySchema.safeParse(answer.data).data) || 'fault';
}
