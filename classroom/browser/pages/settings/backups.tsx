import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { sentence } from '../../../../text/sentence.ts';
import { type BackupState, requestFor } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { Loaded, useReply } from '../loading.tsx';
import { Problem } from '../../../../ui/controls/problem.tsx';
import { t } from '../../../../text/text.ts';
import { AsyncButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { notify } from '../notifications.tsx';
import { momentInWords, say } from '../wording.ts';
import { Restore } from './restore.tsx';
import { saveFrom } from '../save.ts';

async function saveBackup(): Promise<void> {
  const { url } = requestFor('backup', await ask('prepareBackup', {}));
  saveFrom(url);
  notify(t('desk.settings.backup.saved'));
}

function Latest({ kept, lastSaved, cause }: BackupState): JSX.Element {
  const automatic = kept.find(({ reason }) => reason !== 'before-restore');
  return (
    <>
      <Problem text={cause === null ? undefined : say(sentence('desk.settings.backup.failed', { cause }))} />
      <p>
        {t('desk.settings.backup.daily')}{' '}
        <strong>
          {automatic
            ? t('desk.settings.backup.last', { moment: momentInWords(automatic.at) })
            : t('desk.settings.backup.first')}
        </strong>
      </p>
      <p>
        {t('desk.settings.backup.elsewhere')}{' '}
        <strong>
          {lastSaved
            ? t('desk.settings.backup.lastSaved', { moment: momentInWords(lastSaved) })
            : t('desk.settings.backup.neverSaved')}
        </strong>
      </p>
    </>
  );
}

export function Backups(): JSX.Element {
  const state = useReply('backupState', {}, true);
  return (
    <Section title={t('desk.settings.backup.title')} print={false}>
      <Loaded from={state}>{(value) => <Latest {...value} />}</Loaded>
      <div class="row">
        <AsyncButton
          variant="primary"
          icon={Download}
          label={t('desk.settings.backup.save')}
          onPress={saveBackup}
        />
      </div>
      <h3>{t('desk.settings.backup.goBack')}</h3>
      <Restore kept={state.value?.kept ?? []} />
    </Section>
  );
}
