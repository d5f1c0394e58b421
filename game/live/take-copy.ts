import { batch } from '@preact/signals';
import { t } from '../../text/text.ts';
import type { App } from '../app.ts';
import { translateData } from '../lesson-files.ts';
import { attemptFromCopy } from './copy.ts';
import { decodeLayer } from './layers.ts';
import type { PupilLink } from './pupil.ts';

/** Opens the teacher's bench as a new attempt of the child's. Whatever they had open is kept, to be carried on. */
export async function takeCopy(app: App, pupil: PupilLink, bytes: Uint8Array): Promise<void> {
  const copy = decodeLayer('copy', bytes);
  pupil.settleCopy();
  if (!copy) return void (app.notice.value = t('live.badCopy'));
  pupil.go('own');
  // They are not asked straight back to the demonstration.
  pupil.declined.value = 'bench';
  batch(() => {
    app.open(null, undefined);
    app.dialog.value = null;
    app.resuming.value = 0;
  });
  // The child may go elsewhere while it is being set out.
  const isWanted = (): boolean => app.resuming.peek() !== null && !app.play.peek();
  const [attempt] = await Promise.all([
    attemptFromCopy(copy, (share) => void (isWanted() && (app.resuming.value = share))),
    translateData(copy.lesson),
  ]);
  if (!isWanted()) return;
  app.goTo(attempt);
}
