import { Eye, Pencil, Plus, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Assignment, Class, LessonEntry } from '../../api.ts';
import { change } from '../client.ts';
import { Loaded, useReply } from '../loading.tsx';
import { labelled } from '../namesakes.ts';
import { Button, Page, Section, tell } from '../parts.tsx';
import { dayInWords } from '../wording.ts';
import { AssignDialog, TermsDialog } from './assign-dialog.tsx';
import { assistsInWords } from './assists.tsx';
import { Shelf } from './shelf.tsx';

export function LessonsPage({ group }: { group: Class }): JSX.Element {
  const lessons = useReply('lessons', {});
  const assignments = useReply('assignments', { classId: group.id });
  const learners = useReply('learners', { classId: group.id }).value ?? [];
  const [chosen, setChosen] = useState<LessonEntry | null>(null);
  const whom = ({ learnerId }: Assignment): string =>
    learnerId === null
      ? 'everyone'
      : (labelled(learners).find(({ id }) => id === learnerId)?.label ?? 'one child');
  const tools = (lesson: LessonEntry): JSX.Element => (
    <>
      <Button icon={Plus} label="Assign" about={lesson.title} onPress={() => setChosen(lesson)} />
      {lesson.source !== 'own' && (
        <Button
          icon={Eye}
          label="Watch"
          about={lesson.title}
          onPress={() => open(`./?lesson=${encodeURIComponent(lesson.id)}&demo`, '_blank', 'noopener')}
        />
      )}
    </>
  );
  return (
    <Page title="Lessons">
      <Section title={`Assigned in ${group.name}`}>
        <Loaded from={assignments}>
          {(all) =>
            all.length === 0 ? (
              <p class="soft">Nothing yet. What you assign comes first on a child’s map.</p>
            ) : (
              <ul class="list">
                {all.map((one) => (
                  <Assigned key={one.id} assignment={one} whom={whom(one)} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </Section>
      <Section title="Choose a lesson" print={false}>
        <Loaded from={lessons}>
          {(all) => <Shelf lessons={all.filter(({ assignable }) => assignable)} tools={tools} />}
        </Loaded>
      </Section>
      {chosen && (
        <AssignDialog group={group} lesson={chosen} learners={learners} onClose={() => setChosen(null)} />
      )}
    </Page>
  );
}

function Assigned({ assignment, whom }: { assignment: Assignment; whom: string }): JSX.Element {
  const { id, title, due, note, assists } = assignment;
  const [editing, setEditing] = useState(false);
  const about = `${title}, for ${whom}`;
  const takeBack = async (): Promise<void> => {
    await change('unassign', { assignmentId: id });
    tell(`“${title}” is no longer assigned. Any work on it is kept.`);
  };
  return (
    <li>
      <div>
        <strong>{title}</strong>
        <small>
          {[`For ${whom}`, due && `Due ${dayInWords(due)}`, assistsInWords(assists)]
            .filter(Boolean)
            .join(' · ')}
        </small>
        {note && <q>{note}</q>}
      </div>
      <div class="row no-print">
        <Button icon={Pencil} label="Change" about={about} onPress={() => setEditing(true)} />
        <Button icon={X} label="Take back" about={about} onPress={takeBack} />
        {editing && <TermsDialog assignment={assignment} onClose={() => setEditing(false)} />}
      </div>
    </li>
  );
}
