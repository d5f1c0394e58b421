import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Assignment, Class, Learner, LessonEntry } from '../../api.ts';
import { change } from '../client.ts';
import { Choice, Field, FormDialog, type Typed } from '../forms.tsx';
import { labelled } from '../namesakes.ts';
import { tell } from '../parts.tsx';
import { AssistFields, assistsFrom } from './assists.tsx';

type Terms = Pick<Assignment, 'due' | 'note' | 'assists'>;

const termsFrom = (typed: Typed): Terms => ({
  due: typed('due') || null,
  note: typed('note'),
  assists: assistsFrom(typed),
});

function TermFields({ due, note, assists }: Terms): JSX.Element {
  return (
    <>
      <Field label="Due date (optional)" name="due" kind="date" start={due ?? ''} optional />
      <Field
        label="Note to the child (optional)"
        name="note"
        kind="lines"
        start={note}
        most={1000}
        optional
      />
      <AssistFields start={assists} />
    </>
  );
}

interface AssignProps {
  group: Class;
  lesson: LessonEntry;
  learners: readonly Learner[];
  onClose: () => void;
}

export function AssignDialog({ group, lesson, learners, onClose }: AssignProps): JSX.Element {
  const whom: [string, string][] = [['', `Everyone in ${group.name}`]];
  for (const { id, label, archived } of labelled(learners)) if (!archived) whom.push([id, label]);
  return (
    <FormDialog
      title={`Assign “${lesson.title}”`}
      icon={Check}
      action="Assign"
      onClose={onClose}
      onSubmit={async (typed) => {
        await change('assign', {
          classId: group.id,
          lesson: lesson.id,
          learnerId: typed('child') || null,
          ...termsFrom(typed),
        });
        tell(`“${lesson.title}” is assigned.`);
      }}
    >
      <Choice label="For" name="child" options={whom} />
      <TermFields due={null} note="" assists={{}} />
    </FormDialog>
  );
}

export function TermsDialog({
  assignment,
  onClose,
}: {
  assignment: Assignment;
  onClose: () => void;
}): JSX.Element {
  return (
    <FormDialog
      title={`Change “${assignment.title}”`}
      icon={Check}
      action="Save"
      onClose={onClose}
      onSubmit={(typed) => change('editAssignment', { assignmentId: assignment.id, ...termsFrom(typed) })}
    >
      <TermFields {...assignment} />
    </FormDialog>
  );
}
