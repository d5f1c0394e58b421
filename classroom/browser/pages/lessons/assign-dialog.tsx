import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment, Class, Grid } from '../../../shared/api.ts';
import { assistsBeyond, combined, NO_TERMS, type Terms } from '../../../shared/terms.ts';
import { change } from '../client.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { TextField } from '../../../../ui/forms/text-field.tsx';
import { t } from '../../../../text/text.ts';
import { FormDialog, type Typed } from '../form.tsx';
import { notify } from '../notifications.tsx';
import { dayInWords, dayOf } from '../wording.ts';
import { AssistFields, assistsFrom } from './assists.tsx';

/** When these fields are for one child, `common` holds the terms of the whole class. */
export function TermFields({
  own,
  common,
  investigation,
}: {
  own: Terms;
  common: Terms;
  investigation: boolean;
}): JSX.Element {
  return (
    <>
      <TextField
        label={t('desk.lessons.assign.due')}
        name="due"
        type="date"
        defaultValue={own.due ?? ''}
        hint={common.due ? t('desk.lessons.assign.keepDue', { day: dayInWords(common.due) }) : undefined}
      />
      <TextField
        label={t('desk.lessons.assign.note')}
        name="note"
        rows={2}
        defaultValue={own.note}
        hint={common.note ? t('desk.lessons.assign.keepNote', { note: common.note }) : undefined}
        maxLength={1000}
      />
      <AssistFields
        start={combined(common, own).assists}
        common={common.assists}
        investigation={investigation}
      />
    </>
  );
}

/** Gives the due date that was typed, and refuses one that has passed. `kept` is an old one that may stay. */
export function dueFrom(typed: Typed, kept?: string | null): string | null {
  const due = typed('due') || null;
  if (due && due !== kept && Date.parse(due) < Date.parse(dayOf(Date.now())))
    throw new Error(t('desk.lessons.assign.pastDue', { day: dayInWords(due) }));
  return due;
}

/** Finds who has finished a lesson, in the whole class or, with `learnerId`, for that one child. */
export const finishersOf = (
  learners: Grid['learners'],
  lesson: string,
  learnerId: string | null,
): Grid['learners'] =>
  learners.filter(
    ({ id, cells }) =>
      id === (learnerId ?? id) && cells.some((cell) => cell.lesson === lesson && cell.progress === 'done'),
  );

/** What the dialog was opened for. */
export interface Assigning {
  lesson: string;
  title: string;
  /** The assignment to change. With none, the teacher chooses whom the new one is for. */
  assignment?: Assignment;
  again?: boolean;
}

interface AssignProps extends Assigning {
  group: Class;
  investigation: boolean;
  learners: Grid['learners'];
  /** All of the class's assignments. */
  assignments: readonly Assignment[];
  onClose: () => void;
}

/** The dialog starts from the terms that are already set for whoever is chosen, so that nothing is wiped unseen. */
export function AssignDialog(props: AssignProps): JSX.Element {
  const { group, lesson, title, assignment, again, learners, assignments, onClose } = props;
  const [learnerId, setLearnerId] = useState(assignment?.learnerId ?? null);
  const setFor = (whom: string | null): Assignment | undefined =>
    assignments.find((each) => each.lesson === lesson && each.learnerId === whom);
  const own = setFor(learnerId);
  const common = (learnerId !== null && setFor(null)) || NO_TERMS;
  const finishers = finishersOf(learners, lesson, learnerId);
  return (
    <FormDialog
      title={t(
        again
          ? 'desk.lessons.assign.againTitle'
          : assignment
            ? 'desk.lessons.assign.changeTitle'
            : 'desk.lessons.assign.title',
        { title },
      )}
      icon={Check}
      action={assignment ? t('desk.common.save') : t('desk.lessons.assign.action')}
      onClose={onClose}
      onSubmit={async (typed) => {
        const terms = {
          // Work that is set again would be late from the start if it kept its old date.
          due: dueFrom(typed, typed('again') ? null : own?.due),
          note: typed('note'),
          assists: assistsBeyond(common.assists, assistsFrom(typed)),
          again: typed('again') !== '',
        };
        if (assignment) await change('editAssignment', { assignmentId: assignment.id, ...terms });
        else await change('assign', { classId: group.id, lesson, learnerId, ...terms });
        notify(
          t(
            terms.again
              ? 'desk.lessons.assign.setAgain'
              : own
                ? 'desk.lessons.assign.changed'
                : 'desk.lessons.assign.assigned',
            { title },
          ),
        );
      }}
    >
      {!assignment && (
        <SelectField
          label={t('desk.lessons.assign.for')}
          name="child"
          value={learnerId ?? ''}
          onChange={(id) => setLearnerId(id || null)}
          options={[
            ['', t('desk.common.everyoneIn', { class: group.name })],
            ...learners.map(({ id, label }) => [id, label] as const),
          ]}
        />
      )}
      {own && !assignment && <p class="soft">{t('desk.lessons.assign.already')}</p>}
      {finishers.length > 0 && (
        <Checkbox
          key={`again ${learnerId}`}
          name="again"
          defaultChecked={again ?? (!own && common === NO_TERMS)}
          label={
            finishers.length === 1
              ? t('desk.lessons.assign.askOne', { name: finishers[0].label })
              : t('desk.lessons.assign.askAll', { count: finishers.length })
          }
        />
      )}
      <TermFields key={own?.id} own={own ?? NO_TERMS} common={common} investigation={props.investigation} />
    </FormDialog>
  );
}
