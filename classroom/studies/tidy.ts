// A study's tables, but for the samples, with names and dates masked.
import type { Study } from '../../studies/study.ts';
import type { Db } from '../server/tables.ts';
import type { Row, Tidy } from './columns.ts';
import { knownNames, type Mask, maskFor } from './masking.ts';
import { withdrawnFrom } from './participants.ts';
import { dossierOf, notesOn, type Progress, progressIn } from './progress.ts';
import { responseRows, scoreRows, sessionRows, trialRows } from './rows.ts';

export interface TidyOptions {
  synthetic: boolean;
  /** Without it, free text, notes and reasons are blank. */
  text: boolean;
}

/** A shipped study in which nobody was ever enrolled has no key. */
export interface Subject {
  studyKey?: string;
  study: Study;
}

/** The fields of a study that hold sentences. Its ids are left as they are, since the tables go by them. */
const WORDS = new Set([
  'title',
  'summary',
  'label',
  'say',
  'ask',
  'choices',
  'thanks',
  'version',
  'guardian',
  'child',
]);

function maskedStudy(study: Study, { written }: Mask): Study {
  const masked = (value: unknown): unknown =>
    typeof value === 'string' ? written(value) : Array.isArray(value) ? value.map(masked) : value;
  return JSON.parse(JSON.stringify(study), (key, value: unknown) =>
    WORDS.has(key) ? masked(value) : value,
  ) as Study;
}

function participantRow(person: Progress, conditions: string[], { written }: Mask): Row<'participants'> {
  const unlessDeclined = <Value>(value: Value): Value | null => (person.status === 'declined' ? null : value);
  return {
    participant: person.id,
    enrolment: person.number,
    revision: person.revision,
    status: person.status,
    group: unlessDeclined(person.study.design === 'between' ? conditions[0] : null),
    order: unlessDeclined(conditions.join(' ')),
    consent_version: person.consentVersion && written(person.consentVersion),
    traces_consent: person.consent === 'agreed' ? person.traces === 1 : null,
    steps_planned: unlessDeclined(person.steps),
    steps_done: unlessDeclined(person.stepsDone),
  };
}

export async function tidyTables(
  db: Db,
  { studyKey = '', study }: Subject,
  { synthetic, text }: TidyOptions,
): Promise<Tidy> {
  const mask = maskFor(await knownNames(db), JSON.stringify(study.blocks));
  const typed = (words: string | null): string | null => (text && words ? mask.typed(words) : null);
  const written = (words: string | null): string | null => words && mask.written(words);
  const tidy: Tidy = {
    study: maskedStudy(study, mask),
    synthetic,
    withdrawn: studyKey ? await withdrawnFrom(db, studyKey) : 0,
    participants: [],
    sessions: [],
    trials: [],
    responses: [],
    scores: [],
    notes: [],
  };
  for (const person of await progressIn(db, studyKey)) {
    const dossier = await dossierOf(db, person);
    const trials = trialRows(dossier);
    tidy.participants.push(participantRow(person, dossier.plan.conditions, mask));
    for (const row of sessionRows(dossier))
      tidy.sessions.push({
        ...row,
        build: mask.written(row.build),
        browser: written(row.browser),
        haptic_device: written(row.haptic_device),
      });
    for (const row of trials) tidy.trials.push({ ...row, void_reason: typed(row.void_reason) });
    for (const row of responseRows(dossier, trials))
      tidy.responses.push({ ...row, choice: written(row.choice), text: typed(row.text) });
    tidy.scores.push(...scoreRows(dossier));
    for (const [i, note] of (await notesOn(db, person.id)).entries())
      tidy.notes.push({
        participant: person.id,
        note: i + 1,
        after_step: note.afterStep,
        text: typed(note.text),
      });
  }
  return tidy;
}
