import { Ban, Eye, EyeOff, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Row } from '../../../shared/studies/columns.ts';
import type { ParticipantDetail } from '../../../shared/studies/shown.ts';
import { change } from '../client.ts';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { figure, t, words } from '../../../../text/text.ts';
import { FormDialog } from '../form.tsx';
import { useReply } from '../loading.tsx';
import { AsyncButton } from '../async-button.tsx';
import { Section } from '../layout.tsx';
import { Table } from '../table.tsx';
import { duration } from '../wording.ts';

type Trial = Row<'trials'>;

function outcomeOf({ skipped, unfinished, lacking, poured_mL, solved, real_time_s }: Trial): string {
  if (unfinished) return t('desk.studies.trials.begunNotFinished');
  if (skipped && solved === false) return t('desk.studies.trials.begunThenSkipped');
  if (skipped) return lacking ? t(`desk.studies.lacking.${lacking}`) : t('desk.studies.trials.skipped');
  const result =
    poured_mL === null
      ? solved
        ? t('desk.studies.trials.solved')
        : t('desk.studies.trials.notSolved')
      : `${figure(poured_mL, 1)} mL`;
  return real_time_s === null
    ? result
    : t('desk.studies.trials.timed', { result, time: duration(real_time_s) });
}

/** The conditions are hidden at first, so that whoever sits beside the participant can stay blind to them. */
export function Trials({ person }: { person: ParticipantDetail }): JSX.Element {
  const [unblind, setUnblind] = useState(false);
  const [voiding, setVoiding] = useState<Trial | null>(null);
  const labels = new Map(person.conditions);
  const titles = new Map(useReply('lessons', {}).value?.map(({ id, title }) => [id, words(title)]));
  const setReason = ({ participant, trial }: Trial, reason: string | null): Promise<unknown> =>
    change('voidTrial', { participant, trial, reason });
  return (
    <Section
      title={t('desk.studies.trials.trials')}
      tools={
        <AsyncButton
          icon={unblind ? EyeOff : Eye}
          label={unblind ? t('desk.studies.trials.hideConditions') : t('desk.studies.trials.showConditions')}
          onPress={() => setUnblind(!unblind)}
        />
      }
    >
      <Table
        name={t('desk.studies.trials.trials')}
        class="study-table"
        headings={[
          t('desk.studies.trials.step'),
          t('desk.studies.trials.task'),
          t('desk.studies.trials.outcome'),
          t('desk.studies.trials.action'),
        ]}
      >
        {person.trials.map((row) => (
          <tr key={row.trial}>
            <th scope="row">
              {row.position}. {t(`desk.studies.trialKind.${row.kind}`)} {row.label}
            </th>
            <td>
              {row.lesson
                ? (titles.get(row.lesson) ?? <bdi translate={false}>{row.lesson}</bdi>)
                : t(row.covered ? 'desk.studies.trials.pourCovered' : 'desk.studies.trials.pour', {
                    mL: row.target_mL,
                  })}
              {unblind && row.condition && <small>{words(labels.get(row.condition) ?? row.condition)}</small>}
            </td>
            <td>
              {outcomeOf(row)}
              {row.voided && (
                <small class="written">
                  {t('desk.studies.trials.voidedReason', { reason: row.void_reason })}
                </small>
              )}
              {row.superseded && <small>{t('desk.studies.trials.anotherGoStep')}</small>}
            </td>
            <td>
              {(!row.skipped || row.begun) && (
                <AsyncButton
                  icon={row.voided ? Undo2 : Ban}
                  label={row.voided ? t('desk.studies.trials.countItAgain') : t('desk.studies.trials.void')}
                  about={t('desk.studies.trials.stepPosition', { position: row.position })}
                  onPress={() => (row.voided ? setReason(row, null) : setVoiding(row))}
                />
              )}
            </td>
          </tr>
        ))}
      </Table>
      {voiding && (
        <FormDialog
          title={t('desk.studies.trials.voidStepPosition', { position: voiding.position })}
          icon={Ban}
          action={t('desk.studies.trials.voidIt')}
          onClose={() => setVoiding(null)}
          onSubmit={(typed) => setReason(voiding, typed('reason'))}
        >
          <p>{t('desk.studies.trials.staysTablesMarked')}</p>
          <TextField
            label={t('desk.studies.trials.reason')}
            name="reason"
            maxLength={1000}
            hint={t('desk.studies.trials.suchInterruptedBy')}
            required
          />
        </FormDialog>
      )}
    </Section>
  );
}
