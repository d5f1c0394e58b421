import { expect, it } from 'vitest';
import { quiz } from '../../test/classroom.ts';
import { smallStudy } from '../../test/studies.ts';
import { parseJsonBytes } from '../../host/files.ts';
import { readLesson } from '../../levels/schema/lesson.ts';
import { readStudy } from '../../studies/study.ts';
import { writerIn } from '../../text/desk-languages.ts';
import { worded } from '../../text/sentence.ts';
import { openAuthoredFile } from './authored-file.ts';

it.each([
  ['lesson', 'Name,Class\nAna,5', /^a.json no es un experimento\./],
  ['lesson', smallStudy(), /^a.json no es un experimento\./],
  ['study', quiz(), /^a.json no es un estudio\./],
  ['study', '', /^a.json está vacío/],
  ['lesson', quiz({ version: 9 }), /^a.json es (de )?la versión 9/],
  ['lesson', quiz({ titel: 'x' }), /^a.json tiene un fallo.* campo .*titel.*unknown field "titel"/],
])('says in Spanish why a %s file is refused (%#)', async (kind, data, reason) => {
  const file = Buffer.from(typeof data === 'string' ? data : JSON.stringify(data));
  const call = { file, host: { parseJson: parseJsonBytes } };
  const read = kind === 'lesson' ? readLesson : readStudy;
  const fault = await openAuthoredFile(call, 'a.json', kind, read).catch((error) => error);
  expect(worded(fault.sentence, (await writerIn('es')).t)).toMatch(reason);
});
