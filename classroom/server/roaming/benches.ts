// A child's saved benches. The host says which place each is in, so that a bench has the same name on every device.
import { deflateRawSync } from 'node:zlib';
import { type Kept, ROAMING_LIMITS, type RoamingRequest } from '../../../events/roaming.ts';
import { unpack } from '../sync/intake.ts';
import type { Db } from '../tables.ts';

const PLACES = Array.from({ length: ROAMING_LIMITS.benches }, (_, i) => i + 1);

const placesOf = (db: Db, learnerId: string): Promise<{ place: number; hash: string }[]> =>
  db.selectFrom('benches').select(['place', 'hash']).where('learnerId', '=', learnerId).execute();

export async function removeBenches(db: Db, learnerId: string, hashes: readonly string[]): Promise<void> {
  for (const hash of hashes)
    await db
      .deleteFrom('benches')
      .where((where) => where.and({ learnerId, hash }))
      .execute();
}

/** A bench whose place another device has filled goes into a free one. Returns the hashes of those that found none. */
export async function takeBenches(
  db: Db,
  learnerId: string,
  benches: RoamingRequest['benches'],
): Promise<string[]> {
  const kept = await placesOf(db, learnerId);
  const isFree = (wanted: number): boolean => kept.every(({ place }) => place !== wanted);
  const refused: string[] = [];
  // Those whose own place is free go first, so that a displaced bench does not displace another.
  const inTurn = benches.toSorted((a, b) => Number(isFree(b.place)) - Number(isFree(a.place)));
  for (const { hash, place: wanted, body } of inTurn) {
    if (kept.some((bench) => bench.hash === hash)) continue;
    const place = [wanted, ...PLACES].find(isFree);
    if (place === undefined) refused.push(hash);
    else {
      kept.push({ place, hash });
      await db
        .insertInto('benches')
        .values({ learnerId, place, hash, body: deflateRawSync(body) })
        .execute();
    }
  }
  return refused;
}

export async function benchesFor(
  db: Db,
  learnerId: string,
  held: readonly string[],
): Promise<Kept['benches']> {
  const rows = await db.selectFrom('benches').selectAll().where('learnerId', '=', learnerId).execute();
  return rows.map(({ place, hash, body }) => ({
    place,
    hash,
    ...(!held.includes(hash) && { body: unpack(body) }),
  }));
}
