// Choosing a backup, opening it, seeing what it would change, and restoring it.
import { History, KeyRound, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../../../ui/controls/dialog.tsx';
import type { KeptBackup, RestorePlan } from '../../../shared/api.ts';
import { ask, expiredFor, session } from '../client.ts';
import { PasswordField } from '../../../../ui/forms/password-field.tsx';
import { t } from '../../../../text/text.ts';
import { Form, FormDialog } from '../form.tsx';
import { AsyncButton, AsyncFileButton } from '../async-button.tsx';
import { notifyAnyone } from '../notifications.tsx';
import { commas, joinSentences, momentInWords, say } from '../wording.ts';
import { rich } from '../rich.tsx';
import './backups.css';

interface Source {
  title: string;
  file?: File;
  kept?: string;
  secret?: string;
  newcomers?: 'keep' | 'leave-out';
}

/** The secret goes in front of the file. Joining them copies neither. */
function requestOf({
  title,
  file,
  kept,
  secret = '',
  newcomers,
}: Source): [Omit<Source, 'title'> & { secretBytes: number }, File] {
  const start = new Blob([secret]);
  return [{ kept, newcomers, secretBytes: start.size }, new File(file ? [start, file] : [start], title)];
}

interface Props {
  /** The backups in the data folder to offer. */
  kept: readonly KeptBackup[];
  /** Whether the newest of those is the main button. */
  urges?: boolean;
  onRestored?: () => void;
}

export function Restore({ kept, urges, onRestored }: Props): JSX.Element {
  const [chosen, setChosen] = useState<{ source: Source; plan: RestorePlan | null } | null>(null);
  const close = (): void => setChosen(null);
  const look = async (source: Source): Promise<void> => {
    const reply = await ask('previewRestore', ...requestOf(source));
    setChosen({ source, plan: 'locked' in reply ? null : reply });
  };
  const restore = async (source: Source): Promise<void> => {
    const { learners, keptErased } = await ask('restore', ...requestOf(source));

    session.value = await ask('session', {});
    expiredFor.value = null;
    notifyAnyone(
      joinSentences(
        t('desk.settings.restore.done', { count: learners }),
        keptErased > 0 && t('desk.settings.restore.stayedErased', { count: keptErased }),
        urges && t('desk.settings.restore.checkTablets'),
      ),
    );
    onRestored?.();
  };
  return (
    <>
      {kept.length > 0 && (
        <ul class="list kept-backups" aria-label={t('desk.settings.restore.kept')}>
          {kept.map(({ name, reason, at }, i) => (
            <li key={name}>
              <div>
                {momentInWords(at)}
                <small>{t(`desk.settings.restore.reason.${reason}`)}</small>
              </div>
              <AsyncButton
                variant={urges && i === 0 ? 'primary' : 'link'}
                icon={History}
                label={t('desk.settings.restore.this')}
                about={commas([t(`desk.settings.restore.reason.${reason}`), momentInWords(at)])}
                onPress={() =>
                  look({
                    title: t('desk.settings.restore.backupOf', { moment: momentInWords(at) }),
                    kept: name,
                  })
                }
              />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <AsyncFileButton
          icon={History}
          label={t('desk.settings.restore.file')}
          onFile={(file) => look({ title: file.name, file })}
        />
      </div>
      {chosen && !chosen.plan && (
        <Dialog title={t('desk.settings.restore.openTitle', { backup: chosen.source.title })} onClose={close}>
          <Form
            icon={KeyRound}
            action={t('desk.settings.restore.open')}
            onCancel={close}
            onSubmit={(typed) => look({ ...chosen.source, secret: typed('secret') })}
          >
            <p>{t('desk.settings.restore.locked')}</p>
            <PasswordField
              label={t('desk.settings.restore.secret')}
              name="secret"
              maxLength={1000}
              revealLabel={t('desk.common.reveal')}
              hint={t('desk.settings.restore.secretHint')}
              required
            />
          </Form>
        </Dialog>
      )}
      {chosen?.plan && (
        <FormDialog
          title={t('desk.settings.restore.sure', { backup: chosen.source.title })}
          class="stack danger"
          icon={History}
          action={t('desk.settings.restore.action')}
          onClose={close}
          onSubmit={() => restore(chosen.source)}
        >
          <Plan plan={chosen.plan} />
          {chosen.plan.newcomers > 0 && (
            <div class="row">
              <AsyncButton
                icon={Users}
                label={
                  chosen.source.newcomers === 'leave-out'
                    ? t('desk.settings.restore.keep')
                    : t('desk.settings.restore.leaveOut')
                }
                onPress={() =>
                  look({
                    ...chosen.source,
                    newcomers: chosen.source.newcomers === 'leave-out' ? 'keep' : 'leave-out',
                  })
                }
              />
            </div>
          )}
        </FormDialog>
      )}
    </>
  );
}

function Plan({
  plan: { madeAt, learners, changeSentences, otherClassroom, leftOut },
}: {
  plan: RestorePlan;
}): JSX.Element {
  return (
    <div class="stack" aria-live="polite">
      <p>
        {madeAt === null
          ? t('desk.settings.restore.sound')
          : t('desk.settings.restore.soundFrom', { moment: momentInWords(madeAt) })}{' '}
        {rich('desk.settings.restore.afterwards', {
          children: <strong>{t('desk.common.childCount', { count: learners })}</strong>,
        })}
      </p>
      <ul class={otherClassroom || leftOut > 0 ? 'caution restore-changes' : 'aside restore-changes'}>
        {changeSentences.map(say).map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </div>
  );
}
