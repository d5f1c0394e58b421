import { ArrowLeft, Plus, Trash2, UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { studyLink } from '../../../../studies/sync.ts';
import type { ParticipantDetail } from '../../../shared/studies/shown.ts';
import { ask, change } from '../client.ts';
import { EraseDialog } from '../erase-dialog.tsx';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { Form } from '../form.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import { Problem } from '../../../../ui/controls/problem.tsx';
import { AsyncButton } from '../async-button.tsx';
import { Facts, Page, Section } from '../layout.tsx';
import { notify } from '../notifications.tsx';
import { goTo, linkTo } from '../location.ts';
import { QrCode } from '../../../../ui/controls/qr-code.tsx';
import { t } from '../../../../text/text.ts';
import { AddressChanged, LetJoin } from '../tablets/network.tsx';
import { rich } from '../rich.tsx';
import { SettleConsent } from './settle-consent.tsx';
import { participantName, Standing, Steps } from './standing.tsx';
import { Trials } from './trials.tsx';
import { showCode } from '../../../../events/card-code.ts';

function Invitation({ code }: { code: string }): JSX.Element {
  const here = new URL('./', location.href).href;
  return (
    <Section title={t('desk.studies.participant.openTheirSession')}>
      <Loaded from={useReply('network', {})}>
        {(network) => {
          const link = studyLink((network.open && network.addresses.at(0)) || here, code);
          return (
            <>
              <AddressChanged network={network} />
              {!network.open && (
                <div class="caution row no-print">
                  <p>{t('desk.studies.participant.nowWorksOnly')}</p>
                  <LetJoin />
                </div>
              )}
              <div class="joining">
                <QrCode text={link} label={t('desk.studies.participant.qrCodeLink')} />
                <div class="stack">
                  <p class="code" dir="ltr" translate={false}>
                    {showCode(code)}
                  </p>
                  <p>{t('desk.studies.participant.pointTabletCamera')}</p>
                  <p class="study-link" dir="ltr" translate={false}>
                    {link}
                  </p>
                  <p class="soft">
                    {rich('desk.studies.participant.codeIsKey', {
                      link: (
                        <a href={studyLink(here, code)} target="_blank" rel="noreferrer">
                          {t('desk.studies.participant.openLaptop')}
                        </a>
                      ),
                    })}
                  </p>
                </div>
              </div>
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function Notes({ person: { id: participant, notes } }: { person: ParticipantDetail }): JSX.Element {
  return (
    <Section title={t('desk.studies.participant.notes')}>
      <ul class="list">
        {notes.map(({ id, afterStep, text }, i) => (
          <li key={id}>
            <div>
              <p class="written" dir="auto" translate={false}>
                {text}
              </p>
              <small>
                {afterStep > 0
                  ? t('desk.studies.participant.afterStepAfterstep', { afterStep })
                  : t('desk.studies.participant.beforeFirstStep')}
              </small>
            </div>
            <AsyncButton
              icon={Trash2}
              label={t('desk.studies.common.delete')}
              about={t('desk.studies.participant.noteNumber', { number: i + 1 })}
              onPress={() => change('removeNote', { participant, noteId: id })}
            />
          </li>
        ))}
      </ul>
      <Form
        clears
        icon={Plus}
        action={t('desk.studies.participant.addTheNote')}
        onSubmit={(typed) => change('addNote', { participant, text: typed('text') })}
      >
        <TextField
          label={t('desk.studies.participant.note')}
          name="text"
          rows={2}
          maxLength={1000}
          hint={t('desk.studies.participant.noteExportedOnce')}
          required
        />
      </Form>
    </Section>
  );
}

function Withdraw({
  study,
  person,
  onClose,
}: {
  study: string;
  person: ParticipantDetail;
  onClose: () => void;
}): JSX.Element {
  return (
    <EraseDialog
      title={t('desk.studies.participant.withdrawGood', { name: participantName(person) })}
      icon={UserX}
      action={t('desk.studies.participant.withdrawAndErase')}
      onClose={onClose}
      onErase={async () => {
        await ask('withdraw', { participant: person.id });
        notify(t('desk.studies.participant.withdrawnAskAnyone', { id: person.id }), true);
        goTo('studies', study);
      }}
    >
      <p>
        {rich('desk.studies.participant.withdrawing', {
          warning: <strong>{t('desk.studies.common.cannotBroughtBack')}</strong>,
        })}
      </p>
      <p>{t('desk.studies.participant.exportsBackupsYou')}</p>
    </EraseDialog>
  );
}

function PersonFacts({ person }: { person: ParticipantDetail }): JSX.Element {
  const facts = {
    [t('desk.studies.common.status')]: <Standing person={person} />,
    ...(person.status !== 'declined' && { [t('desk.studies.common.steps')]: <Steps person={person} /> }),
    ...(person.lastActive !== null &&
      person.status !== 'unsettled' && {
        [t('desk.studies.participant.traces')]: person.traces
          ? t('desk.studies.participant.agreed')
          : t('desk.studies.participant.notKept'),
      }),
    [t('desk.studies.participant.inExports')]: <span translate={false}>{person.id}</span>,
    [t('desk.studies.common.revision')]: person.revision,
  };
  return <Facts facts={facts} />;
}

export function ParticipantPage({ study, participant }: { study: string; participant: string }): JSX.Element {
  const { value: person, problem, missing } = useReply('participant', { participant }, true);
  const [asking, setAsking] = useState(false);
  const back = (
    <Link icon={ArrowLeft} label={t('desk.studies.common.backStudy')} to={linkTo('studies', study)} />
  );
  // They may withdraw at their tablet while this page is open, and their name must not stay on it.
  if (missing)
    return (
      <Page title={t('desk.studies.participant.noSuchParticipant')} tools={back}>
        <p>{t('desk.studies.participant.withdrawnNeverOne')}</p>
      </Page>
    );
  if (!person)
    return problem ? (
      <Problem text={problem} />
    ) : (
      <p class="waiting">{t('desk.studies.participant.loading')}</p>
    );
  const invitation = person.code && !['finished', 'unsettled'].includes(person.status) && (
    <Invitation code={person.code} />
  );
  return (
    <Page
      title={participantName(person)}
      tools={
        <>
          {back}
          <AsyncButton
            icon={UserX}
            label={t('desk.studies.participant.withdraw')}
            onPress={() => setAsking(true)}
          />
        </>
      }
    >
      <Problem text={problem} />
      <PersonFacts person={person} />
      {person.status === 'declined' ? (
        <p class="aside">{t('desk.studies.participant.saidNoOnly')}</p>
      ) : (
        <>
          {person.status === 'unsettled' && <SettleConsent person={person} />}
          {person.status === 'enrolled' && invitation}
          {person.trials.length > 0 && <Trials person={person} />}
          <Notes person={person} />
          {person.status !== 'enrolled' && invitation}
        </>
      )}
      {asking && <Withdraw study={study} person={person} onClose={() => setAsking(false)} />}
    </Page>
  );
}
