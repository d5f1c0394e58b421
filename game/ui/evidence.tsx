import type { JSX } from 'preact';
import { type Question, quantitiesIn } from '../../levels/questions.ts';
import type { App } from '../app.ts';
import { notesInWords } from '../play/notes.ts';
import type { Session } from '../play/session.ts';
import { t } from '../text/text.ts';

interface Props {
  app: App;
  session: Session;
  question: Question;
}

/** The readings that a sum is about, beside its box: on a small screen, the question hides the panel. */
export function Evidence({ app, session, question }: Props): JSX.Element | null {
  const quantities = quantitiesIn(question);
  const lines = (app.panel.value?.dials ?? []).flatMap(({ id, name, text }) => {
    const asked = quantities.filter(({ instrument }) => instrument === id);
    if (asked.length === 0) return [];
    return asked.some(({ noted }) => noted)
      ? t('notebook.noted', { notes: notesInWords(session.shown.lab, app.entries.value.notes, id) })
      : t('twin.about', { name, facts: text });
  });
  return lines.length > 0 ? <p class="evidence">{lines.join(' ')}</p> : null;
}
