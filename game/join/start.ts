// In the clear the lab is for guests. Whoever comes to it with a code, or with classroom work, is led to the join page.
import { z } from 'zod';
import { studyCodeInLink } from '../../studies/sync.ts';
import { formerDevices } from '../storage/former-devices.ts';
import { readLocal } from '../storage/local.ts';
import { isInTheClear } from './in-the-clear.ts';
import { joinPage } from './join-link.tsx';
import { LEARNERS_KEY, STUDY_KEY } from './keys.ts';
import { isStaying } from './staying.ts';
import { codeInLink } from '../../events/card-code.ts';

const withPupils = z.object({ pupils: z.array(z.unknown()).min(1) });

const hasCode = (): boolean => (codeInLink(location.hash) ?? studyCodeInLink(location.hash)) !== null;

const holdsClassroomWork = (): boolean =>
  withPupils.safeParse(readLocal(LEARNERS_KEY)).success || readLocal(STUDY_KEY) !== null;

/** `offered` is the join page's address as the host gave it. It never resolves if the browser is leaving for there. */
export async function startJoining(offered: unknown): Promise<void> {
  if (typeof offered !== 'string') return;
  // A tablet whose work has been handed over needs no way back to the old address.
  if (isInTheClear() || formerDevices().length === 0) joinPage.value = offered;
  if (!isInTheClear()) return;
  // A browser never sends what follows the "#", so the code does not cross the network.
  const leave = (): void => location.replace(offered + location.search + location.hash);
  addEventListener('hashchange', () => hasCode() && leave());
  if (hasCode() || (holdsClassroomWork() && !isStaying())) await new Promise(leave);
}
