// The Check-up page's findings, worded for the teacher who asks.
import type { ParseKeys } from 'i18next';
import { sentence } from '../../text/sentence.ts';
import type { Handlers } from './context.ts';

/** Only the first teacher can save a backup, so a colleague is told whom to ask. */
const FOR_COLLEAGUES: Partial<Record<string, ParseKeys>> = {
  'desk.checkup.backups.unreadable': 'desk.checkup.backups.unreadableAsk',
  'desk.checkup.copy.old': 'desk.checkup.copy.oldAsk',
  'desk.checkup.copy.never': 'desk.checkup.copy.neverAsk',
};

export const checkupHandlers: Handlers<'checkup'> = {
  async checkup(_, { db, host, teacher }) {
    const checks = await host.checkUp(host.upkeep.problem);
    if (teacher.owner) return checks;
    const { name } = await db
      .selectFrom('teachers')
      .select('name')
      .where('owner', '=', 1)
      .executeTakeFirstOrThrow();
    return checks.map((check) => {
      const key = FOR_COLLEAGUES[check.says.key];
      return key ? { ...check, says: sentence(key, { ...check.says.values, name }) } : check;
    });
  },
};
