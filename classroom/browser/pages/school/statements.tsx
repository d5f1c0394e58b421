import { Check, Download, Send } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Class, LrsOutcome } from '../../../shared/api.ts';
import { ask, change, fetchFile } from '../client.ts';
import { PasswordField } from '../../../../ui/forms/password-field.tsx';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { Form } from '../form.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { Problem } from '../../../../ui/controls/problem.tsx';
import { t } from '../../../../text/text.ts';
import { AsyncButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { notify } from '../notifications.tsx';
import { save } from '../save.ts';
import { joinSentences, say } from '../wording.ts';
import { rich } from '../rich.tsx';

export function Statements({ group }: { group: Class }): JSX.Element {
  const learners = useReply('learners', { classId: group.id }).value ?? [];
  const lrs = useReply('lrs', {});
  const [child, setChild] = useState('');
  const [outcome, setOutcome] = useState<LrsOutcome | null>(null);
  const scope = child ? { learnerId: child } : { classId: group.id };
  const whose = learners.find(({ id }) => id === child)?.label ?? group.name;
  const send = async (): Promise<void> => {
    setOutcome(null);
    setOutcome(await ask('sendToLrs', scope));
  };
  return (
    <Section title={t('desk.school.xapi.title')}>
      <p>{t('desk.school.xapi.about')}</p>
      <div class="filters">
        <SelectField
          label={t('desk.school.xapi.whose')}
          value={child}
          onChange={setChild}
          options={[
            ['', t('desk.common.everyoneIn', { class: group.name })],
            ...learners.map(
              ({ id, label, archived }) =>
                [id, archived ? `${label} · ${t('desk.common.isArchived')}` : label] as const,
            ),
          ]}
        />
        <AsyncButton
          icon={Download}
          label={t('desk.school.xapi.save')}
          onPress={async () => save(`xAPI - ${whose}`, 'json', await fetchFile('xapiFile', scope))}
        />
        {lrs.value?.endpoint && (
          <AsyncButton variant="primary" icon={Send} label={t('desk.school.xapi.send')} onPress={send} />
        )}
      </div>
      <div class="stack" aria-live="polite">
        {child ? (
          <p>{rich('desk.school.xapi.tell', { number: <code>{child}</code> }, { name: whose })}</p>
        ) : (
          <p class="soft">{t('desk.school.xapi.chooseOne')}</p>
        )}
        {outcome && <Sent {...outcome} />}
      </div>
      <Loaded from={lrs}>
        {({ endpoint, username, hasPassword }) => (
          <details>
            <summary>{t('desk.school.xapi.settings')}</summary>
            <Form
              icon={Check}
              action={t('desk.school.xapi.saveSettings')}
              onSubmit={async (typed) => {
                const saved = await change('setLrs', {
                  endpoint: typed('endpoint'),
                  username: typed('key'),
                  password: typed('secret') || undefined,
                });
                notify(saved.endpoint ? t('desk.school.xapi.saved') : t('desk.school.xapi.forgotten'));
              }}
            >
              <TextField
                label={t('desk.school.xapi.address')}
                name="endpoint"
                type="url"
                defaultValue={endpoint}
                hint={t('desk.school.xapi.addressHint')}
              />
              <TextField label={t('desk.school.xapi.key')} name="key" defaultValue={username} />
              <PasswordField
                label={t('desk.school.xapi.secret')}
                name="secret"
                autocomplete="new-password"
                hint={hasPassword ? t('desk.school.xapi.keepSecret') : undefined}
              />
            </Form>
          </details>
        )}
      </Loaded>
    </Section>
  );
}

function Sent({ sent, waiting, setAside, problem, sentence }: LrsOutcome): JSX.Element {
  const isQuiet = sent + waiting + setAside.length === 0 && !problem;
  return (
    <>
      <p class="aside">
        {joinSentences(
          isQuiet ? t('desk.school.xapi.nothing') : t('desk.school.xapi.sent', { count: sent }),
          waiting > 0 && t('desk.school.xapi.waiting', { number: waiting }),
        )}
      </p>
      <Problem text={sentence && say(sentence)} />
      {setAside.length > 0 && (
        <div class="caution">
          <strong>{t('desk.school.xapi.refused', { count: setAside.length })}</strong>
          <ul>
            {setAside.map((reason, i) => (
              <li key={i}>{reason}</li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
