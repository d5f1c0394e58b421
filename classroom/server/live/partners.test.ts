// Two children at one bench, through the real host.
import { describe, expect, it } from 'vitest';
import { Session } from '../../../game/play/session.ts';
import { notebookOf } from '../../../game/replay/notebook.ts';
import { joinParts } from '../../../game/storage/journal.ts';
import { builtInLesson } from '../../../levels/catalogue.ts';
import { Demonstration } from '../../../levels/demonstration.ts';
import { readRecording } from '../../../levels/recording/recording.ts';
import {
  child,
  journalOn,
  newTeacher,
  RUN,
  TAKE,
  tapOf,
  teacher,
  titration,
  until,
  useHost,
} from '../../../test/live.ts';

useHost();

async function paired(ana, ben) {
  const { watcher } = await teacher();
  watcher.link.send({ type: 'pair', owner: ana.id, guest: ben.id, ownerName: 'Fox', guestName: 'Owl' });
  await until(() => ben.pupil.company.value.partner?.name).toBe('Fox');
  ben.pupil.go('partner');
  await until(() => ben.pupil.visit.bench.panel.value?.moves.partner).toBeTruthy();
  return watcher;
}

describe('lab partners', () => {
  it('know each other by the teacher’s names, share the notebook, and part when either ends it', async () => {
    await newTeacher();
    const [ana, ben, cy] = [
      await child('Ana Ruiz', new Session(titration, undefined)),
      await child('Ben Okafor', null),
      await child('Cy', null),
    ];
    const overheard = [];
    for (const one of [ana, ben])
      one.socket.on('message', (data) => overheard.push(String(Buffer.from(data))));
    await paired(ana, ben);
    cy.pupil.go('partner');
    cy.pupil.visit.act(TAKE);
    await until(() => cy.pupil.visit.refusal.value).toBe('not-allowed');

    const { visit } = ben.pupil;
    visit.speak({ type: 'say', phrase: 'swirl' });
    await until(() => ana.pupil.talk.heard.value).toMatchObject([
      { name: 'Owl', remark: { phrase: 'swirl' } },
    ]);
    ana.session.send({ type: 'note' });
    visit.act(RUN);
    await until(() => tapOf(ana)).toBe(1.5);
    for (let step = 0; step < 60; step++) ana.session.step();
    ben.socket.terminate();
    await until(() => tapOf(ana)).toBe(0);
    await until(() => ana.pupil.company.value.partner.here).toBe(true);
    await until(() => visit.bench.panel.value?.moves.partner).toBeTruthy();
    visit.act({ type: 'note' });
    await until(() => visit.bench.notebook.value?.notes.length).toBe(2);
    expect(overheard.join()).not.toMatch(/Ruiz|Okafor/);

    ana.pupil.end('partner');
    await until(() => ben.pupil.at.value).toBe('own');
    expect(ana.session.shared).toBe(false);
    const recording = readRecording(
      JSON.parse(JSON.stringify(joinParts(ben.journal.saved.flatMap(({ parts }) => parts)))),
    );
    expect(notebookOf(recording).notes).toEqual(ana.session.lab.notebook.notes);
    expect(recording.verdict).toMatchObject({ visited: true, partners: [ana.id], partnered: [0] });
    expect(ana.session.attempt.judge.verdict().partners).toEqual([ben.id]);
  });

  it('make one attempt of one bench, through a reload and a change of tablet', async () => {
    await newTeacher();
    const [ana, ben] = [await child('Ana', new Session(titration, undefined)), await child('Ben', null)];
    await paired(ana, ben);
    ben.pupil.visit.act({ type: 'note' });
    const events = ben.journal.events.peek();
    await until(() => ben.pupil.record.value?.recording.verdict.partnered).toEqual([0]);
    for (const journal of [ben.journal, journalOn('other', events)]) {
      ben.reload(journal);
      await until(() => ben.pupil.record.value?.recording.verdict.partnered).toEqual([0]);
    }
    const starts = events.filter(({ type }) => type === 'attempt-started');
    expect(starts.map(({ continues }) => continues)).toEqual([undefined, starts[0].attempt]);
    const parts = ben.journal.saved.flatMap((saving) => saving.parts);
    expect(parts.map(({ index }) => index)).toEqual([...parts.keys()]);
    const recording = readRecording(JSON.parse(JSON.stringify(joinParts(parts))));
    expect(notebookOf(recording).notes).toEqual(ana.session.lab.notebook.notes);
  });

  it('share an investigation’s results, but nothing that the other typed or answered', async () => {
    await newTeacher();
    const lesson = builtInLesson('titration-investigation');
    const attempt = new Demonstration(lesson).hurry().run(lesson.steps.length - 1);
    const [ana, ben] = [
      await child('Ana', new Session(lesson, undefined, attempt)),
      await child('Ben', null),
    ];
    await paired(ana, ben);
    await until(() => ben.pupil.record.value).toBeTruthy();
    const { report } = ben.pupil.record.value.recording.verdict.investigation;
    expect(report.parts[0].table).toEqual(attempt.investigation.report().parts[0].table);
    expect(report.parts[0].table.rows.length).toBeGreaterThan(0);
    expect(attempt.investigation.report().parts.flatMap(({ answers }) => answers)).not.toEqual([]);
    expect(report.parts.flatMap(({ answers }) => answers)).toEqual([]);
  });
});
