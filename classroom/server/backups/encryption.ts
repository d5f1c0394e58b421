// A backup is an age file (age-encryption.org/v1), encrypted to the recovery key. Its header has two more stanzas,
// which other age programs ignore. One marks the file as Decant's, and one lets the first teacher's password open it.
//
// - `X25519` holds the file key, for the recovery key.
// - `decant-backup 1 MARK` gives the version, and a hash that tells one classroom's backups from another's.
// - `decant-password N,r,p SALT FILESALT` holds the file key under ChaCha20-Poly1305. The key to that is HKDF-SHA-256 of
//   the first teacher's scrypt hash, so an unattended backup needs no password.
import { createCipheriv, createDecipheriv, createHash, hkdfSync, randomBytes } from 'node:crypto';
import { ReadableStream } from 'node:stream/web';
import type { Identity, Stanza } from 'age-encryption';
import { InputError } from '../../../levels/schema/reading.ts';
import { derive, partsOf } from '../sign-in/passwords.ts';
import { fileFault } from '../faults.ts';
import { loadAge, looksLikeKey, typedKey } from './keys.ts';

export type Bytes = AsyncIterable<Uint8Array>;

const VERSION = 1;
const [MARK, BY_PASSWORD] = ['decant-backup', 'decant-password'];
const CIPHER = 'chacha20-poly1305';
const [NONCE, TAG] = [Buffer.alloc(12), { authTagLength: 16 }];
/** Any header of ours ends within this many bytes. */
export const HEADER_LIMIT = 4096;

/** This is thrown when none of this computer's keys opens a backup, and no password or recovery key was given. */
export class Locked extends InputError {
  constructor() {
    super("was made on another computer, and needs the first teacher's password or the recovery key");
  }
}

/** Gives a mark that tells one classroom's backups from another's, and reveals nothing else about the classroom. */
export const markOf = (classroom: string): string =>
  createHash('sha256').update(`backup ${classroom}`).digest('hex').slice(0, 16);

export const isEncrypted = (start: Buffer): boolean =>
  start.toString('latin1', 0, 22) === 'age-encryption.org/v1\n';

/** Reads an encrypted backup's header from its first bytes. Returns null for any other file. */
export function headerIn(start: Buffer): { version: number; mark: string } | null {
  const found = new RegExp(`^-> ${MARK} (\\d+) (\\w+)`, 'm').exec(start.toString('latin1', 0, HEADER_LIMIT));
  return found && isEncrypted(start) ? { version: Number(found[1]), mark: found[2] } : null;
}

/** Whether these first bytes are those of a backup that was made before the classroom had a teacher. */
export const lacksTeacher = (start: Buffer): boolean =>
  isEncrypted(start) && !start.includes(`-> ${BY_PASSWORD} `);

/** Each file has its own `salt`, so no key is used twice. */
const wrappingKey = (hash: Buffer, salt: string): Buffer =>
  Buffer.from(hkdfSync('sha256', hash, salt, BY_PASSWORD, 32));

/**
 * Encrypts the file's key under the stored hash of the password, so that nobody has to type the password to make a
 * backup.
 */
function passwordStanza(fileKey: Uint8Array, hash: string): Stanza {
  const { cost, salt, key } = partsOf(hash);
  const fileSalt = randomBytes(16).toString('hex');
  const cipher = createCipheriv(CIPHER, wrappingKey(key, fileSalt), NONCE, TAG);
  const body = Buffer.concat([cipher.update(fileKey), cipher.final(), cipher.getAuthTag()]);
  return { args: [BY_PASSWORD, cost.join(','), salt, fileSalt], body };
}

const passwordIdentity = (password: string): Identity => ({
  async unwrapFileKey(stanzas) {
    const stanza = stanzas.find(({ args }) => args[0] === BY_PASSWORD && args.length === 4);
    // The cost comes from the file, and must not keep the computer busy for hours.
    if (!stanza || !/^\d{1,6},\d,\d$/.test(stanza.args[1])) return null;
    const [, cost, salt, fileSalt] = stanza.args;
    try {
      const hash = await derive(password, salt, cost.split(',').map(Number));
      const cipher = createDecipheriv(CIPHER, wrappingKey(hash, fileSalt), NONCE, TAG);
      cipher.setAuthTag(stanza.body.subarray(16));
      return Buffer.concat([cipher.update(stanza.body.subarray(0, 16)), cipher.final()]);
    } catch {
      return null;
    }
  },
});

const streamOf = (bytes: Bytes): globalThis.ReadableStream<Uint8Array> =>
  ReadableStream.from(bytes) as globalThis.ReadableStream<Uint8Array>;

export interface EncryptionKeys {
  key: string;
  /** The classroom's id and the password's hash are given for a backup, and not for Decant's other encrypted files. */
  classroom?: string;
  passwordHash?: string;
}

/** Encrypts a stream. The result's `size` method gives the encrypted length for a given plain length. */
export async function encrypt(
  plain: Bytes,
  { key, classroom, passwordHash }: EncryptionKeys,
): Promise<Bytes & { size(plainSize: number): number }> {
  const age = await loadAge();
  const encrypter = new age.Encrypter();
  encrypter.addRecipient(await age.identityToRecipient(key));
  encrypter.addRecipient({
    wrapFileKey: (fileKey) => [
      ...(classroom ? [{ args: [MARK, String(VERSION), markOf(classroom)], body: new Uint8Array() }] : []),
      ...(passwordHash ? [passwordStanza(fileKey, passwordHash)] : []),
    ],
  });
  return encrypter.encrypt(streamOf(plain));
}

/** Refuses a header that `decrypt` should not be given. */
export function checkHeader(start: Buffer): void {
  const version = headerIn(start)?.version ?? VERSION;
  if (version > VERSION) throw fileFault('later');
  if (!start.subarray(0, HEADER_LIMIT).includes('\n--- ')) throw fileFault('damaged');
}

/** Each piece is checked as it is read. `secret` is a password or a recovery key, for when none of `keys` fits. */
export async function* decrypt(encrypted: Bytes, keys: readonly string[], secret = ''): Bytes {
  const decrypter = new (await loadAge()).Decrypter();
  const typed = await typedKey(secret);
  for (const key of typed ? [...keys, typed] : keys) decrypter.addIdentity(key);
  if (secret) decrypter.addIdentity(passwordIdentity(secret));
  decrypter.addIdentity({
    // The library tries this identity last, so it is reached only when no key or password has fitted.
    unwrapFileKey() {
      if (!secret) throw new Locked();
      if (typed) throw fileFault('otherKey');
      throw fileFault(looksLikeKey(secret) ? 'keySlip' : 'wrongPassword');
    },
  });
  try {
    yield* await decrypter.decrypt(streamOf(encrypted));
  } catch (error) {
    // An error from the disk has a code. The library's errors have none, and all of them mean that the bytes are wrong.
    if (error instanceof InputError || (error instanceof Error && 'code' in error)) throw error;
    throw fileFault('cutShort');
  }
}
