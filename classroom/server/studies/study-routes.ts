// The teacher's routes for a study as a whole.
import { Readable } from 'node:stream';
import type { Study } from '../../../studies/study.ts';
import { openAuthoredFile } from '../authored-file.ts';
import type { Call, Handlers } from '../context.ts';
import { writing } from '../database.ts';
import { found, Refused } from '../faults.ts';
import { libraryOf } from '../library.ts';
import { textCounts } from '../../shared/studies/columns.ts';
import { effectsOf } from './effects.ts';
import type { Export } from './export.ts';
import {
  adopt,
  checkedEdit,
  entryOf,
  keyOf,
  lessonFilesFor,
  readSent,
  saveNew,
  saveRevision,
  studyIds,
} from './library.ts';
import { textsToReview } from './review.ts';
import type { StudyEntry } from '../../shared/studies/shown.ts';
import { writerIn } from '../../../text/desk-languages.ts';
import { bestLanguage } from '../../../text/languages.ts';
import { sentence } from '../../../text/sentence.ts';

async function save(call: Call, study: Study, replaces: string | null, from?: number): Promise<StudyEntry> {
  const teacherId = call.teacher.id;
  const lessons = await lessonFilesFor(study, await libraryOf(call, teacherId, 'proven'));
  return writing(call.db, async (db) => {
    if (replaces !== null) await saveRevision(db, await adopt(db, teacherId, replaces), study, lessons, from);
    return (await entryOf(db, teacherId, replaces ?? (await saveNew(db, teacherId, study, lessons)))).entry;
  });
}

/** The export's code is loaded only when it is wanted, so that the host starts quickly. */
async function exportOf({ db, teacher }: Call, id: string, text: boolean, lang = 'en'): Promise<Export> {
  const subject = {
    study: (await entryOf(db, teacher.id, id)).file,
    studyKey: await keyOf(db, teacher.id, id),
  };
  const prepared = await (
    await import('./export.ts')
  ).prepareExport(db, subject, { synthetic: false, text }, await writerIn(bestLanguage([lang])));
  (await import('./zip.ts')).checkZippable(prepared);
  return prepared;
}

export const studyHandlers: Handlers<
  | 'studies'
  | 'study'
  | 'saveStudy'
  | 'uploadStudy'
  | 'removeStudy'
  | 'editEffects'
  | 'typedText'
  | 'checkExport'
  | 'exportStudy'
> = {
  async studies(_, { db, teacher }) {
    const ids = await studyIds(db, teacher.id);
    return Promise.all(ids.map(async (id) => (await entryOf(db, teacher.id, id)).entry));
  },
  async study({ study }, { db, teacher }) {
    const { entry, file } = await entryOf(db, teacher.id, study);
    return { ...entry, file };
  },
  saveStudy: ({ file, study, revision }, call) => save(call, readSent(file), study, revision),
  uploadStudy: ({ fileName }, call) =>
    openAuthoredFile(call, fileName, 'study', (data) => save(call, readSent(data), null)),
  removeStudy: ({ study }, { db, teacher }) =>
    writing(db, async (db) => {
      const key = found(await keyOf(db, teacher.id, study), 'ownStudy');
      if (await db.selectFrom('participants').select('id').where('studyKey', '=', key).executeTakeFirst())
        throw new Refused(409, sentence('desk.studies.studyRoutes.stillParticipantsWithdraw'));
      await db.deleteFrom('studies').where('key', '=', key).execute();
      return {};
    }),
  async editEffects({ study, file, revision }, { db, teacher }) {
    await entryOf(db, teacher.id, study);
    const key = await keyOf(db, teacher.id, study);
    return key ? effectsOf(db, key, await checkedEdit(db, key, readSent(file), revision)) : [];
  },
  async typedText({ study }, { db, teacher }) {
    await entryOf(db, teacher.id, study);
    return textsToReview(db, (await keyOf(db, teacher.id, study)) ?? '');
  },
  async checkExport({ study }, call) {
    const { tidy } = await exportOf(call, study, true);
    const unsettled = tidy.participants.filter(({ status }) => status === 'unsettled').length;
    return { texts: textCounts(tidy), unsettled };
  },
  async exportStudy({ study, text, lang }, call) {
    const pieces = (await import('./zip.ts')).zipped(await exportOf(call, study, text === 'masked', lang));
    return {
      fileName: `study-${study}.zip`,
      type: 'application/zip',
      bytes: Readable.from(pieces, { objectMode: false }),
    };
  },
};
