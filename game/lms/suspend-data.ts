// What the platform keeps for a learner between visits, version 1: a prefix, then deflated JSON in base64.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import { type Bookmark, bookmarkSchema } from './bookmark.ts';

/** SCORM 1.2's limit, in characters. Some platforms cut what is longer, and say nothing. */
const SUSPEND_LIMIT = 4096;
const PREFIX = 'decant1.';
/** More commands than this are not worth deflating to find out that they do not fit. */
const MOST_COMMANDS = 3000;

const suspendedSchema = z.object({
  seed: z.int().min(1),
  stars: z.array(z.tuple([z.string(), z.int().min(1).max(3)])),
  /** The bookmarks, the latest first. */
  bookmarks: z.array(bookmarkSchema),
});
export type Suspended = z.infer<typeof suspendedSchema>;

const encode = (data: Suspended): string =>
  PREFIX + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }), true));

const withoutTape = (bookmark: Bookmark): Bookmark => ({ ...bookmark, tape: undefined });

/**
 * Writes the data within the limit. To make it fit, it drops commands and then whole bookmarks, the oldest first. Stars
 * and the seed always stay.
 */
export function writeSuspended(data: Suspended): string {
  const bookmarks = data.bookmarks.map((bookmark) =>
    (bookmark.tape?.commands.length ?? 0) > MOST_COMMANDS ? withoutTape(bookmark) : bookmark,
  );
  for (;;) {
    const text = encode({ ...data, bookmarks });
    if (text.length <= SUSPEND_LIMIT) return text;
    const taped = bookmarks.findLastIndex(({ tape }) => tape);
    if (taped >= 0) bookmarks[taped] = withoutTape(bookmarks[taped]);
    else if (!bookmarks.pop()) throw new Error(`The stars alone are over ${SUSPEND_LIMIT} characters.`);
  }
}

/** Reads the data. Returns null if there is none, or if it is damaged or not ours. */
export function readSuspended(text: string): Suspended | null {
  if (!text.startsWith(PREFIX) || text.length > SUSPEND_LIMIT) return null;
  try {
    // A platform that passes it through a form unescaped turns each + into a space.
    const bytes = strToU8(atob(text.slice(PREFIX.length).replaceAll(' ', '+')), true);
    return suspendedSchema.parse(JSON.parse(strFromU8(inflateSync(bytes))));
  } catch {
    return null;
  }
}
