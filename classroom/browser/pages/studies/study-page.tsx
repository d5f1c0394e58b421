import { Download, Pencil, Save, ScanText, Trash2, UserPlus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { driftsIn } from '../../../../studies/pre-post.ts';
import type { ReplyOf } from '../../../shared/api.ts';
import type { Participant } from '../../../shared/studies/shown.ts';
import { change } from '../client.ts';
import { FormDialog } from '../form.tsx';
import { Loaded, useReply } from '../loading.tsx';
import { Link } from '../../../../ui/controls/link.tsx';
import { t, words } from '../../../../text/text.ts';
import { AsyncButton } from '../async-button.tsx';
import { Facts, Page, Section } from '../layout.tsx';
import { Table } from '../table.tsx';
import { goTo, linkTo } from '../location.ts';
import { save } from '../save.ts';
import { lastSeen } from '../wording.ts';
import { EnrolDialog } from './enrol-dialog.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { participantName, enrolledIn, Standing, Steps } from './standing.tsx';
import { driftInWords } from '../../../shared/studies/drifts.ts';
import { rich } from '../rich.tsx';
import { showCode } from '../../../../events/card-code.ts';

function People({ study, people }: { study: string; people: Participant[] }): JSX.Element {
  if (people.length === 0) return <p class="soft">{t('desk.studies.study.nobodyYetEnrol')}</p>;
  return (
    <Table
      name={t('desk.studies.study.participants')}
      class="study-table"
      headings={[
        t('desk.studies.study.participant'),
        t('desk.studies.common.status'),
        t('desk.studies.common.steps'),
        t('desk.studies.study.code'),
      ]}
    >
      {people.map((person) => (
        <tr key={person.id}>
          <th scope="row">
            <a href={linkTo('studies', study, person.id)}>{participantName(person)}</a>
            <small>
              {t('desk.studies.study.number', { number: person.number })} ·{' '}
              <bdi translate={false}>{person.id}</bdi>
            </small>
          </th>
          <td>
            <Standing person={person} />
            {person.lastActive !== null && <small>{lastSeen(person.lastActive, Date.now())}</small>}
          </td>
          <td>
            <Steps person={person} />
          </td>
          <td>{person.code && <bdi translate={false}>{showCode(person.code)}</bdi>}</td>
        </tr>
      ))}
    </Table>
  );
}

function Overview({ study }: { study: ReplyOf<'study'> }): JSX.Element {
  const { id, file, shipped } = study;
  const title = words(study.title);
  const people = useReply('participants', { study: id }, true);
  const [dialog, setDialog] = useState<'enrol' | 'export' | 'delete' | null>(null);
  const close = (): void => setDialog(null);
  const isRemovable = people.value?.length === 0 && (!shipped || study.revision > 1 || study.enrolments > 0);
  const underWay = people.value?.filter(({ status }) => status === 'started').length ?? 0;
  const removal = shipped ? t('desk.studies.study.reset') : t('desk.studies.common.delete');
  return (
    <Page
      title={title}
      tools={
        <>
          <Link icon={Pencil} label={t('desk.studies.study.edit')} to={linkTo('studies', id, 'edit')} />
          <AsyncButton
            icon={Save}
            label={t('desk.studies.study.saveFile')}
            onPress={() => save(id, 'json', `${JSON.stringify(file, null, 2)}\n`)}
          />
          {isRemovable && <AsyncButton icon={Trash2} label={removal} onPress={() => setDialog('delete')} />}
          <Link
            icon={ScanText}
            label={t('desk.studies.common.reviewText')}
            to={linkTo('studies', id, 'text')}
          />
          <AsyncButton
            icon={Download}
            label={t('desk.studies.common.export')}
            onPress={() => setDialog('export')}
          />
        </>
      }
    >
      <p>{words(study.summary)}</p>
      {study.template && (
        <p class="caution">
          <strong>{t('desk.studies.study.consentTextStill')}</strong> {t('desk.studies.study.beforeYouEnrol')}
        </p>
      )}
      {people.value
        ?.filter(({ status }) => status === 'unsettled')
        .map((person) => (
          <p key={person.id} class="caution">
            {rich('desk.studies.study.unsettled', {
              link: (
                <a href={linkTo('studies', id, person.id)}>
                  {t('desk.studies.study.askFamily', { name: participantName(person) })}
                </a>
              ),
            })}
          </p>
        ))}
      {driftsIn(file).map(({ pre, post }) => (
        <p key={post.id} class="caution">
          {driftInWords({ pre, post }, t)} {t('desk.studies.study.editStudySee')}
        </p>
      ))}
      <Facts
        facts={{
          [t(`desk.studies.design.${study.design}`)]: study.conditions
            .map((label) => words(label))
            .join(' · '),
          [t('desk.studies.study.balancedEvery')]: t('desk.studies.standing.enrolments', {
            count: study.balancedEvery,
          }),
          [t('desk.studies.study.soFar')]: enrolledIn(study),
          [t('desk.studies.common.revision')]: study.revision,
        }}
      />
      <Section
        title={t('desk.studies.study.participants')}
        tools={
          <AsyncButton
            variant="primary"
            icon={UserPlus}
            label={t('desk.studies.common.enrolSomeone')}
            onPress={() => setDialog('enrol')}
          />
        }
      >
        <Loaded from={people}>{(all) => <People study={id} people={all} />}</Loaded>
      </Section>
      {dialog === 'enrol' && <EnrolDialog study={id} onClose={close} />}
      {dialog === 'export' && <ExportDialog study={id} underWay={underWay} onClose={close} />}
      {dialog === 'delete' && (
        <FormDialog
          title={t(shipped ? 'desk.studies.study.resetAsk' : 'desk.studies.study.deleteAsk', { title })}
          class="stack danger"
          icon={Trash2}
          action={removal}
          onClose={close}
          onSubmit={async () => {
            await change('removeStudy', { study: id });
            goTo('studies');
          }}
        >
          <p>
            {shipped ? t('desk.studies.study.yourEditsDropped') : t('desk.studies.study.studyAllRevisions')}
          </p>
        </FormDialog>
      )}
    </Page>
  );
}

export function StudyPage({ study }: { study: string }): JSX.Element {
  return <Loaded from={useReply('study', { study }, true)}>{(value) => <Overview study={value} />}</Loaded>;
}
