import { ArrowDown, ArrowUp, Plus, Trash2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../../../ui/controls/button.tsx';
import { Fault } from '../../../../ui/forms/fault.tsx';
import { t } from '../../../../text/text.ts';
import type { DraftField } from './draft.ts';
import { swapped } from '../../authoring/file.ts';

/** The buttons that move or remove the entry `at` of a list. */
export function ListTools<T>({
  list,
  at,
  about,
  onMove,
}: {
  list: DraftField<T[]>;
  at: number;
  about: string;
  onMove?: (to: number) => void;
}): JSX.Element {
  const move = (to: number): void => {
    list.set(swapped(list.value, at, to));
    onMove?.(to);
  };
  return (
    <div class="row">
      {at > 0 && (
        <Button
          icon={ArrowUp}
          label={t('desk.studies.draftList.earlier')}
          about={about}
          onClick={() => move(at - 1)}
        />
      )}
      {at < list.value.length - 1 && (
        <Button
          icon={ArrowDown}
          label={t('desk.studies.draftList.later')}
          about={about}
          onClick={() => move(at + 1)}
        />
      )}
      <Button
        icon={Trash2}
        label={t('desk.studies.draftList.remove')}
        about={about}
        onClick={() => list.at(at).set(undefined)}
      />
    </div>
  );
}

/** A list whose entries can be added, moved and removed. `one` says what an entry is. */
export function DraftList<T>({
  field,
  one,
  fresh,
  children,
}: {
  field: DraftField<T[]>;
  one: 'question' | 'task' | 'lesson' | 'condition';
  fresh: () => T;
  children: (each: DraftField<T>) => ComponentChildren;
}): JSX.Element {
  const nameOf = (index: number): string => t(`desk.studies.entry.${one}`, { number: index + 1 });
  return (
    <>
      {field.value.map((_, i) => (
        <div key={i} class="study-entry" role="group" aria-label={nameOf(i)}>
          <header>
            <strong>{nameOf(i)}</strong>
            <ListTools list={field} at={i} about={nameOf(i)} />
          </header>
          {children(field.at(i))}
          <Fault text={field.at(i).fault} />
        </div>
      ))}
      <Fault text={field.fault} />
      <div class="row">
        <Button
          icon={Plus}
          label={t(`desk.studies.addEntry.${one}`)}
          onClick={() => field.set([...field.value, fresh()])}
        />
      </div>
    </>
  );
}
