import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/**
 * These are scrypt's N, r and p, which take 32 MB three times over. Each hash records its own cost, so the cost can be
 * raised later.
 */
const COST = [2 ** 15, 8, 3];

export function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  return new Promise((resolve, reject) =>
    // Keyboards differ in how they spell an accent.
    scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    ),
  );
}

export interface Hash {
  cost: number[];
  salt: string;
  key: Buffer;
}

/** Splits a stored hash into its parts. Given no hash, it returns parts that no password matches. */
export function partsOf(hash: string | undefined): Hash {
  const [, cost = COST.join(','), salt = '', hex = ''] = hash?.split('$') ?? [];
  return { cost: cost.split(',').map(Number), salt, key: Buffer.from(hex, 'hex') };
}

/**
 * The first teacher's hash opens backups, so it must be as secret as the password. One that was made before version 5
 * may lie in an unencrypted backup. The migration marks it, and it is made again at the next sign-in.
 */
export const needsNewSalt = (hash: string): boolean => hash.startsWith('old-');

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  return ['scrypt', COST.join(','), salt, (await derive(password, salt, COST)).toString('hex')].join('$');
}

/**
 * Checks a password. Given no hash, it takes just as long to say no, so that timing does not reveal which names exist.
 */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  const { cost, salt, key: wanted } = partsOf(hash);
  const key = await derive(password, salt, cost);
  return key.length === wanted.length && timingSafeEqual(key, wanted);
}
