import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Lab } from '../../lab/lab.ts';
import type { Entry } from '../../lab/measuring/notebook.ts';
import { notesFor, type Quantity } from '../../lab/measuring/quantities.ts';
import { type Question, quantitiesIn } from '../../levels/schema/questions.ts';
import type { App } from '../app.ts';
import { notesInWords } from '../play/notes.ts';
import type { Session } from '../play/session.ts';
import { t } from '../../text/text.ts';
import { Spoken } from '../access/spoken.tsx';

interface Props {
  app: App;
  session: Session;
  question: Question;
}

/** A change is shown by its two ends. Any other sum is shown among the notes of every sample, to compare it with. */
function notesUsed(quantity: Quantity, lab: Lab): Entry[] {
  if (quantity.noted !== 'change') return notesFor({ ...quantity, sample: undefined }, lab);
  return notesFor(quantity, lab).filter((_, i, notes) => i === 0 || i === notes.length - 1);
}

/** The readings that a sum is about, beside its box: on a small screen, the question hides the panel. */
export function Evidence({ app, session, question }: Props): JSX.Element | null {
  const quantities = quantitiesIn(question);
  const { lab } = session.shown;
  const lines = (app.panel.value?.dials ?? []).flatMap(({ id, name, text }) => {
    const asked = quantities.filter(({ instrument }) => instrument === id);
    if (asked.length === 0) return [];
    const used = new Set(asked.flatMap((each) => (each.noted ? notesUsed(each, lab) : [])));
    return asked.some(({ noted }) => noted)
      ? t('notebook.noted', {
          notes: notesInWords(
            lab,
            lab.notebook.notes.filter((note) => used.has(note)),
            id,
          ),
        })
      : t('benchText.about', { name, facts: text });
  });
  const shown = lines.join(' ');
  // It is said once, with its question, since a dial may never keep still.
  const said = useMemo(() => shown, [question, shown === '']);
  return shown ? (
    <Spoken class="evidence" text={said}>
      {shown}
    </Spoken>
  ) : null;
}
