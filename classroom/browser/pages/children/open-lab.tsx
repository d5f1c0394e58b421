import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Learner } from '../../../shared/api.ts';
import { signOut } from '../client.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { t } from '../../../../text/text.ts';
import { FormDialog } from '../form.tsx';
import { AsyncButton } from '../async-button.tsx';
import { cardLink } from '../../../../events/card-code.ts';

/** Hands this laptop to a child, who could otherwise walk back into the teacher's pages. */
export function OpenLab({ learner: { label: name, code } }: { learner: Learner }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const link = cardLink(new URL('./', location.href).href, code);
  return (
    <>
      <AsyncButton
        icon={Play}
        label={t('desk.children.lab.open')}
        about={name}
        onPress={() => setAsking(true)}
      />
      {asking && (
        <FormDialog
          title={t('desk.children.lab.as', { name })}
          icon={Play}
          action={t('desk.children.lab.open')}
          onClose={() => setAsking(false)}
          onSubmit={async (typed) => {
            if (!typed('leave')) return void open(link, '_blank', 'noopener');
            await signOut();
            location.assign(link);
          }}
        >
          <p>{t('desk.children.lab.counts', { name })}</p>
          <Checkbox name="leave" defaultChecked label={t('desk.children.lab.signOut')} />
        </FormDialog>
      )}
    </>
  );
}
