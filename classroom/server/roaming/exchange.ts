// Answers a device that hands in a child's drafts and benches, or fetches one of their attempts.
import {
  type AttemptReply,
  ROAMING_FORMAT,
  ROAMING_VERSION,
  type RoamingReply,
  type RoamingRequest,
} from '../../../events/roaming.ts';
import { type Bearer, cardOf } from '../sign-in/cards.ts';
import { writingTogether } from '../sync/group-commit.ts';
import { unpack } from '../sync/intake.ts';
import { disowned } from '../owners.ts';
import { learnerWithId } from '../sync/sync.ts';
import type { Db } from '../tables.ts';
import { benchesFor, removeBenches, takeBenches } from './benches.ts';
import { draftsFor, dropDraft, openDrafts, takeDraft } from './drafts.ts';

/** One reply holds at most this many parts, and stops at this many characters, so that it gets through bad Wi-Fi. */
const PAGE = { parts: 200, letters: 500_000 };

const ENVELOPE = { format: ROAMING_FORMAT, version: ROAMING_VERSION } as const;

/** Whether a token is from the child's present card. Any other token only hands work in. */
async function mayFetch(db: Db, { learnerId, card }: Bearer): Promise<boolean> {
  const learner = await learnerWithId(db, learnerId);
  return learner?.archived === 0 && card === (await cardOf(db, learner));
}

export function exchange(db: Db, bearer: Bearer, request: RoamingRequest): Promise<RoamingReply> {
  const { learnerId } = bearer;
  return writingTogether(db, async (db) => {
    // The next sync tells the device what has become of the child.
    if (!(await learnerWithId(db, learnerId)))
      return { ...ENVELOPE, refusedBenches: request.benches.map(({ hash }) => hash), kept: null };
    for (const mark of request.dropped) await dropDraft(db, learnerId, mark);
    await removeBenches(db, learnerId, request.removedBenches);
    for (const draft of request.drafts) await takeDraft(db, learnerId, draft);
    const refusedBenches = await takeBenches(db, learnerId, request.benches);
    const kept = (await mayFetch(db, bearer)) && {
      ...(await draftsFor(db, learnerId, request.heldDrafts)),
      benches: await benchesFor(db, learnerId, request.heldBenches),
    };
    return { ...ENVELOPE, refusedBenches, kept: kept || null };
  });
}

export async function attemptFor(
  db: Db,
  bearer: Bearer,
  { attempt, from }: { attempt: string; from: number },
): Promise<AttemptReply> {
  const { learnerId } = bearer;
  if (!(await mayFetch(db, bearer))) return { ...ENVELOPE, parts: [], more: false, draft: null };
  // The draft is read first, so that the parts that lead up to it are all there to be read.
  const draft = await openDrafts(db, learnerId)
    .select(['attempt', 'acts', 'ticks', 'parts', 'body'])
    .where('attempt', '=', attempt)
    .executeTakeFirst();
  const rows = await db
    .selectFrom('parts')
    .select(['place', 'body'])
    .where((where) => where.and({ learnerId, attempt, copy: 0 }))
    .where('attempt', 'not in', disowned(db, learnerId))
    .where('place', '>=', from)
    .orderBy('place')
    .limit(PAGE.parts + 1)
    .execute();
  const parts: AttemptReply['parts'] = [];
  let letters = 0;
  for (const { place, body } of rows) {
    // Parts after a missing one are left out until the missing one arrives.
    if (place !== from + parts.length) break;
    if (parts.length === PAGE.parts || letters > PAGE.letters)
      return { ...ENVELOPE, parts, more: true, draft: null };
    const text = unpack(body);
    letters += text.length;
    parts.push(JSON.parse(text) as AttemptReply['parts'][number]);
  }
  return {
    ...ENVELOPE,
    parts,
    more: false,
    draft: draft?.body ? { ...draft, body: unpack(draft.body) } : null,
  };
}
