// Makes a child's card code, and the tokens that signing in with it gives. Tokens are signed and not stored, so they
// still work after a restore.
//
// One token fetches and sends. The other only sends, and is all that a tablet keeps readable after signing out. The first
// is then kept with the name and the inbox, encrypted under the card's code, so that the child can sign in offline.
import { createHmac, randomInt, timingSafeEqual } from 'node:crypto';
import { type SignedIn } from '../../../events/sync.ts';
import { setting } from '../database.ts';
import type { Db, LearnerRow } from '../tables.ts';
import { CODE_LENGTH, CODE_LETTERS, tidyCode } from '../../../events/card-code.ts';

/**
 * The child whom a token names. `card` stands for the code that they signed in with. It is "send" in a delivery token.
 */
export interface Bearer {
  learnerId: string;
  card: string;
}

export const drawCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

export const learnerWithCode = (db: Db, typed: string): Promise<LearnerRow | undefined> =>
  db.selectFrom('learners').selectAll().where('code', '=', tidyCode(typed)).executeTakeFirst();

export async function unusedCode(db: Db): Promise<string> {
  const code = drawCode();
  return (await learnerWithCode(db, code)) ? unusedCode(db) : code;
}

export const sign = async (db: Db, text: string): Promise<string> =>
  createHmac('sha256', await setting(db, 'secret'))
    .update(text)
    .digest('base64url');

export const cardOf = (db: Db, { code }: LearnerRow): Promise<string> => sign(db, `card ${code}`);

export async function tokensFor(db: Db, learner: LearnerRow): Promise<SignedIn> {
  const { id, name } = learner;
  const token = async (card: string): Promise<string> => `${id}.${card}.${await sign(db, `${id}.${card}`)}`;
  const card = await cardOf(db, learner);
  return {
    learner: { id, name },
    card,
    token: await token(card),
    deliveryToken: await token('send'),
  };
}

export async function readToken(db: Db, authorization = ''): Promise<Bearer | null> {
  const [, learnerId, card, signature] = /^Bearer (\w+)\.([\w-]+)\.([\w-]{43})$/i.exec(authorization) ?? [];
  if (!signature) return null;
  const wanted = await sign(db, `${learnerId}.${card}`);
  return timingSafeEqual(Buffer.from(signature), Buffer.from(wanted)) ? { learnerId, card } : null;
}
