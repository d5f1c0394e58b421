// Lets a pupil who has used this device before sign in while the host cannot be reached. Their name, token and inbox
// are kept encrypted under a key made from their card's code, so the next child can read none of them.
import { z } from 'zod';
import { type Inbox, inboxSchema, type SignedIn, signedInSchema } from '../../events/sync.ts';
import { sealedKey } from '../storage/database.ts';
import type { Disk } from '../storage/disk.ts';
import type { Journal } from '../storage/journal.ts';
import { requestSignIn, type SignInTrouble } from './requests.ts';

/** The rounds of PBKDF2 with SHA-256. A code has only about 35 bits, so each guess must be slow. */
const ROUNDS = 600_000;
/** A pupil who is known here waits this many ms for the host, and is then signed in without it. */
const WAIT_FOR_HOST = 4000;

/** Bytes are written in hexadecimal, so that the record is plain JSON. */
const sealedSchema = z.object({ version: z.literal(1), iv: z.hex(), data: z.hex() });
const contentsSchema = z.object({ signedIn: signedInSchema, inbox: inboxSchema.nullable().catch(null) });

export interface Remembered {
  signedIn: SignedIn;
  inbox: Inbox | null;
}

const toHex = (bytes: ArrayBuffer | Uint8Array): string => z.util.uint8ArrayToHex(new Uint8Array(bytes));
const fromHex = z.util.hexToUint8Array;
const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
const cipherKey = (key: string): Promise<CryptoKey> =>
  crypto.subtle.importKey('raw', fromHex(key), 'AES-GCM', false, ['encrypt', 'decrypt']);

/** The key that a card's code gives on this device. Undefined on plain http, where a browser offers no encryption. */
export async function keyOfCard(code: string, device: string): Promise<string | undefined> {
  if (!('subtle' in crypto)) return undefined;
  const secret = await crypto.subtle.importKey('raw', utf8(code), 'PBKDF2', false, ['deriveBits']);
  const recipe = { name: 'PBKDF2', hash: 'SHA-256', salt: utf8(device), iterations: ROUNDS };
  return toHex(await crypto.subtle.deriveBits(recipe, secret, 256));
}

const fingerprintOf = async (key: string): Promise<string> =>
  toHex(await crypto.subtle.digest('SHA-256', fromHex(key)));

export async function seal(key: string, contents: Remembered): Promise<z.infer<typeof sealedSchema>> {
  const iv = crypto.getRandomValues(new Uint8Array(12));
  const data = await crypto.subtle.encrypt(
    { name: 'AES-GCM', iv },
    await cipherKey(key),
    utf8(JSON.stringify(contents)),
  );
  return { version: 1, iv: toHex(iv), data: toHex(data) };
}

/** Decrypts a stored sign-in. Returns null unless it was encrypted with this key. */
export async function unseal(key: string, stored: unknown): Promise<Remembered | null> {
  try {
    const { iv, data } = sealedSchema.parse(stored);
    const plain = await crypto.subtle.decrypt(
      { name: 'AES-GCM', iv: fromHex(iv) },
      await cipherKey(key),
      fromHex(data),
    );
    return contentsSchema.parse(JSON.parse(new TextDecoder().decode(plain)));
  } catch {
    return null;
  }
}

/** Whichever of these pupils has the card that gave this key, or null. */
async function recall(
  disk: Disk,
  pupils: readonly { id: string }[],
  key: string,
): Promise<Remembered | null> {
  for (const { id } of pupils) {
    const found = await unseal(key, await disk.use((database) => database.get('mail', sealedKey(id))));
    if (found) return found;
  }
  return null;
}

/** The encrypting takes its turn among the disk's writes, so that it cannot land after a later `forget` or erasure. */
export async function remember(disk: Disk, key: string, contents: Remembered): Promise<void> {
  await disk.use(async (database) =>
    database.put('mail', await seal(key, contents), sealedKey(contents.signedIn.learner.id)),
  );
}

/** Deletes a stored sign-in, once the host no longer takes its card. */
export async function forget(disk: Disk, pupil: string): Promise<void> {
  await disk.use((database) => database.delete('mail', sealedKey(pupil)));
}

export interface CheckedCard {
  /** The host's answer. */
  answer: SignedIn | SignInTrouble | 'study';
  key?: string;
  /** Stands for the card on this device, and opens nothing. */
  fingerprint?: string;
  /** What this device remembers of the card's pupil. */
  known: Remembered | null;
}

/** Asks both the host and this device whose a code is. */
export async function checkCard(
  { disk, device }: Journal,
  pupils: readonly { id: string }[],
  code: string,
): Promise<CheckedCard> {
  const asking = requestSignIn(code, device);
  const key = await keyOfCard(code, device);
  if (!key) return { answer: await asking, known: null };
  const known = await recall(disk, pupils, key);
  const waited = new Promise<'unreachable'>(
    (resolve) => known && setTimeout(resolve, WAIT_FOR_HOST, 'unreachable'),
  );
  const answer = await Promise.race([asking, waited]);
  if (answer === 'wrong' && known) await forget(disk, known.signedIn.learner.id);
  return { answer, key, fingerprint: await fingerprintOf(key), known };
}
