// Restoring while nobody can sign in: at the first run, and when the classroom is damaged.
import { FilePlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../../../text/text.ts';
import type { BackupState } from '../../../shared/api.ts';
import { damageOf } from '../../../shared/damage.ts';
import { ask } from '../client.ts';
import { FormDialog } from '../form.tsx';
import { useReply } from '../loading.tsx';
import { AsyncButton } from '../async-button.tsx';
import { joinSentences, momentInWords, say } from '../wording.ts';
import { Restore } from './restore.tsx';

export function RestoreAtFirstRun(): JSX.Element {
  const state = useReply('backupState', {});
  return (
    <div class="stack other-way">
      <p>{t('desk.settings.damage.usedBefore')}</p>
      <Restore kept={state.value?.kept ?? []} />
    </div>
  );
}

function whichToChoose({ kept, lastSaved }: BackupState): string {
  const newest = kept.at(0);
  if (lastSaved !== null && lastSaved > (newest?.at ?? 0))
    return t('desk.settings.damage.savedIsNewest', { moment: momentInWords(lastSaved) });
  return newest ? t('desk.settings.damage.newest') : t('desk.settings.damage.none');
}

export function DamageScreen({ state, onMended }: { state: BackupState; onMended: () => void }): JSX.Element {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <h1>{t('desk.settings.damage.title')}</h1>
      <p>{t('desk.settings.damage.what', { fault: say(damageOf(state.damage ?? '')) })}</p>
      <p>{joinSentences(whichToChoose(state), t('desk.settings.damage.preview'))}</p>
      <Restore urges kept={state.kept} onRestored={onMended} />
      <details class="other-way">
        <summary>{t('desk.settings.damage.noBackup')}</summary>
        <div class="row">
          <AsyncButton
            icon={FilePlus}
            label={t('desk.settings.damage.empty')}
            onPress={() => setAsking(true)}
          />
        </div>
      </details>
      {asking && (
        <FormDialog
          title={t('desk.settings.damage.sure')}
          class="stack danger"
          icon={FilePlus}
          action={t('desk.settings.damage.again')}
          onClose={() => setAsking(false)}
          onSubmit={() => ask('startAgain', {}).then(onMended)}
        >
          <p>{t('desk.settings.damage.starting')}</p>
        </FormDialog>
      )}
    </>
  );
}
