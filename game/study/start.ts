// Loads the rest of this folder only for a study's link or code, or on a device that holds something of a study.
import { studyCodeInLink } from '../../studies/sync.ts';
import type { App } from '../app.ts';
import { loadFullLab } from '../full-lab.ts';
import { fetchIndex } from '../lesson-files.ts';
import { readLocal } from '../storage/local.ts';
import { t } from '../../text/text.ts';
import type { StudyRunner } from './runner.ts';
import { HOLDING_KEY } from './holding.ts';

let loading: Promise<StudyRunner> | undefined;

async function withRunner(app: App, use: (runner: StudyRunner) => unknown): Promise<void> {
  loading ??= Promise.all([import('./screens/start.tsx'), loadFullLab(), fetchIndex()]).then(
    ([{ startRunner }]) => startRunner(app),
  );
  const runner = await loading.catch(() => null);
  if (runner) await use(runner);
  else [loading, app.notice.value] = [undefined, t('study.trouble.notLoaded')];
}

/** With a code, it is tried at once. */
export const askForStudyCode = (app: App, code?: string): Promise<void> =>
  withRunner(app, (runner) => runner.askForCode(code));

export async function startStudies(app: App): Promise<void> {
  const follow = (): Promise<void> | null => {
    const code = studyCodeInLink(location.hash);
    if (code === null) return null;
    // The code must not stay in the address, for the next child to find.
    history.replaceState(null, '', location.pathname + location.search);
    return askForStudyCode(app, code);
  };
  addEventListener('hashchange', () => void follow());
  await (follow() ??
    (readLocal(HOLDING_KEY) !== null && withRunner(app, (runner) => runner.offerToResume())));
}
