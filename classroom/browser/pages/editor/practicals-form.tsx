import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numberOf, practicalById, PRACTICALS, SYLLABUSES } from '../../../../levels/syllabus.ts';
import { Checkbox } from '../../../../ui/forms/checkbox.tsx';
import { SelectField } from '../../../../ui/forms/select-field.tsx';
import { t, words } from '../../../../text/text.ts';
import { Remove } from './actions.tsx';
import { FaultAt } from './fields.tsx';
import { each, useEditing } from './binding.ts';
import { practicalName } from '../../../../text/practicals.ts';
import { type english } from '../../../../text/english.ts';

function inWords(id: string): string {
  const practical = practicalById(id);
  return practical ? `${practicalName(practical)}: ${words(practical.title)}` : id;
}

/** The practicals of a course that the experiment covers. */
export function PracticalsForm(): JSX.Element {
  const binding = useEditing().root.at('practicals');
  const { value: chosen = [] } = binding;
  const [course, setCourse] = useState('');
  const numbered = SYLLABUSES.find(({ id }) => id === course)?.numbered;
  return (
    <div class="stack" role="group" aria-label={t('desk.editor.practicals.practicalsCovers')}>
      <SelectField
        label={t('desk.editor.practicals.coversPracticalOptional')}
        hint={t('desk.editor.practicals.childWhoFinishes')}
        options={[
          ['', t('desk.editor.practicals.chooseACourse')],
          ...SYLLABUSES.map(
            ({ id }) => [id, t(`courses.title.${id as keyof typeof english.courses.title}`)] as const,
          ),
        ]}
        value={course}
        onChange={setCourse}
      />
      {PRACTICALS.filter((practical) => practical.course === course).map((practical) => (
        <Checkbox
          key={practical.id}
          label={numbered ? `${numberOf(practical)}. ${words(practical.title)}` : words(practical.title)}
          checked={chosen.includes(practical.id)}
          onChange={(on) =>
            binding.set(on ? [...chosen, practical.id] : chosen.filter((id) => id !== practical.id))
          }
        />
      ))}
      {each(binding).map(
        (one) =>
          practicalById(one.value)?.course !== course && (
            <div class="row" key={one.value}>
              <span>{inWords(one.value)}</span>
              <Remove of={inWords(one.value)} binding={one} />
            </div>
          ),
      )}
      <FaultAt path={binding.path} />
    </div>
  );
}
