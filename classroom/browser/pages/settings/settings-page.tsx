import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { desktop } from '../../../../game/desktop.ts';
import { MIN_PASSWORD, type Teacher } from '../../../shared/api.ts';
import { ask } from '../client.ts';
import { PasswordField } from '../../../../ui/forms/password-field.tsx';
import { t } from '../../../../text/text.ts';
import { Form, type Typed } from '../form.tsx';
import { LanguageChoice } from '../language.tsx';
import { Page, Section } from '../layout.tsx';
import { notify } from '../notifications.tsx';
import { joinSentences } from '../wording.ts';
import { Backups } from './backups.tsx';
import { Colleagues } from './colleagues.tsx';
import { Kiosk } from './kiosk.tsx';
import { RecoveryKey } from './recovery-key.tsx';

export function SettingsPage({ teacher }: { teacher: Teacher }): JSX.Element {
  const changePassword = async (typed: Typed): Promise<void> => {
    await ask('changePassword', { current: typed('current'), password: typed('password') });
    notify(
      joinSentences(
        t('desk.settings.password.changed'),
        teacher.owner && t('desk.settings.password.oldBackups'),
      ),
    );
  };
  return (
    <Page title={t('desk.common.settings')}>
      <div class="card sheet no-print">
        <LanguageChoice />
      </div>
      {teacher.owner ? (
        <>
          <Backups />
          <RecoveryKey />
        </>
      ) : (
        <Section title={t('desk.settings.backup.title')}>
          <p>{t('desk.settings.backup.ownerOnly')}</p>
        </Section>
      )}
      {desktop && <Kiosk desktop={desktop} />}
      <Colleagues teacher={teacher} />
      <Section title={t('desk.settings.password.title')}>
        <Form
          class="line"
          icon={Check}
          action={t('desk.settings.password.change')}
          clears
          onSubmit={changePassword}
        >
          <PasswordField
            label={t('desk.settings.password.current')}
            name="current"
            autocomplete="current-password"
            required
          />
          <PasswordField
            label={t('desk.settings.password.new')}
            name="password"
            minLength={MIN_PASSWORD}
            autocomplete="new-password"
            revealLabel={t('desk.common.reveal')}
            required
          />
        </Form>
      </Section>
    </Page>
  );
}
