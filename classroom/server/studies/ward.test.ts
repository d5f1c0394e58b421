import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { readExport } from '../../../e2e/study-desk.ts';
import { startHost } from '../../../scripts/host.js';
import { firstRun } from '../../../test/classroom.ts';
import { cases } from '../../../test/thorough.ts';
import { tidyIn, wordsIn } from '../../../test/tidy.ts';
import { RIGHT, Ward } from '../../../test/ward.ts';
import { reportHtml } from './report/index.ts';

// The ward's tablets report their goes and never open a lesson, so they need none of the game's files.
vi.mock('../../../game/study/lessons.ts', async (original) => ({
  ...(await original()),
  fetchLessonsOf: async () => true,
}));

let host, desk;
beforeAll(async () => {
  host = await startHost();
  desk = await firstRun(host.url);
});
afterAll(() => host.stop());

const LABELS = { on: 'With force', off: 'Without' };
const sum = (values) => values.reduce((a, b) => a + b, 0);
const mean = (values) => sum(values) / values.length;
const byPosition = (steps) => [...steps.values()].sort((a, b) => a.position - b.position);

function consentOf({ withdrew, saidYes, saidNo, noFollowedYes, toldResearcher }) {
  if (withdrew) return 'withdrawn';
  if (noFollowedYes || (saidNo && !saidYes)) return 'declined';
  if (saidNo) return toldResearcher ?? 'unsettled';
  return saidYes ? 'agreed' : 'enrolled';
}

const soundGoes = (person, block, condition?) =>
  byPosition(person.played).filter(
    (go) => go.block === block && !go.voided && (condition === undefined || go.condition === condition),
  );
const answersTo = (person, block) => byPosition(person.answers).filter((answer) => answer.block === block);

/** These are worked out from what the ward noted, by the rules that docs/study-data.md gives. Null is no value. */
const TRUTH = {
  workload(person, condition) {
    const ratings = answersTo(person, 'load').filter((answer) => answer.condition === condition);
    const poured = soundGoes(person, 'jugs', condition).length > 0;
    return ratings.length === 6 && poured ? mean(ratings.map(({ said }) => said)) : null;
  },
  solved(person) {
    const begun = byPosition(person.begun).filter(({ lesson }) => lesson);
    return begun.length > 0 ? (100 * soundGoes(person, 'lessons').length) / begun.length : null;
  },
  pours(person, condition, read) {
    const goes = soundGoes(person, 'jugs', condition);
    return goes.length > 0 ? mean(goes.map(read)) : null;
  },
};

function checkTables(tidy, table, people, textOf) {
  const taking = people.filter((person) => consentOf(person) === 'agreed');
  const isOf = (person) => (row) => row.participant === person.id;
  expect(tidy.withdrawn).toBe(people.filter(({ withdrew }) => withdrew).length);
  expect(
    tidy.participants.map(({ participant, status }) => [
      participant,
      status.replace(/started|stopped/, 'partway'),
    ]),
  ).toEqual(
    people
      .filter(({ withdrew }) => !withdrew)
      .map((person) => [
        person.id,
        taking.includes(person) ? (person.finished ? 'finished' : 'partway') : consentOf(person),
      ]),
  );
  for (const name of ['sessions', 'trials', 'responses', 'scores', 'notes', 'poses'])
    expect(
      table(name).filter((row) => !taking.some((person) => isOf(person)(row))),
      name,
    ).toEqual([]);

  for (const person of taking) {
    const trials = tidy.trials.filter(isOf(person));
    expect(trials.filter(({ usable, voided }) => usable || voided)).toMatchObject(
      byPosition(person.played).map(
        ({ trial, position, block, condition, error_mL, real_s, bench_s, faster, voided = false }) => ({
          ...{ trial, position, block, condition, error_mL, voided },
          ...{ real_time_s: real_s, time_s: bench_s, aids: faster ? 'faster' : null },
        }),
      ),
    );
    expect(
      trials
        .filter(({ solved, superseded }) => solved !== null && !superseded)
        .map(({ position, solved }) => [position, solved]),
    ).toEqual(
      byPosition(person.begun)
        .filter(({ lesson }) => lesson)
        .map(({ position }) => [position, person.played.has(position)]),
    );
    const answers = tidy.responses.filter(isOf(person)).filter(({ skipped }) => !skipped);
    expect(
      answers.map((row) => [
        row.position,
        row.block,
        row.question,
        row.choice ?? row.chosen ?? row.value ?? row.text,
      ]),
    ).toEqual(
      byPosition(person.answers).map(({ position, block, question, said }) => [
        position,
        block,
        question,
        question === 'more' ? textOf(said) : said,
      ]),
    );
    const scores = tidy.scores.filter(isOf(person));
    for (const condition of Object.keys(LABELS)) {
      const row = scores.find((each) => each.block === 'load' && each.condition === condition);
      expect(row?.score ?? null).toBe(TRUTH.workload(person, condition));
    }
    for (const { block, score } of scores.filter(
      ({ instrument, score }) => instrument === 'test' && score !== null,
    ))
      expect(score).toBe(
        50 * answersTo(person, block).filter(({ question, said }) => RIGHT[question] === said).length,
      );
    expect(table('poses').filter(isOf(person))).toHaveLength(person.poses);
  }
}

function checkReport(words, people, textOf) {
  const count = (state) => people.filter((person) => consentOf(person) === state).length;
  const taking = people.filter((person) => consentOf(person) === 'agreed');
  const finished = taking.filter((person) => person.finished).length;
  expect(words).toContain(
    `Enrolled ${people.length} Finished ${finished} Stopped or unfinished ${taking.length - finished} Declined or withdrew ${count('declined') + count('withdrawn')} `,
  );
  expect(words).toContain(`Consent in doubt ${count('unsettled')} Not yet asked ${count('enrolled')} `);

  /** The first table under this caption gives this group's size and mean. */
  const expectMean = (caption, group, read, digits = 1) => {
    const values = taking.map(read).filter((value) => value !== null);
    const table = words.slice(words.indexOf(`${caption} Group n Mean`));
    const [, size, shown] = new RegExp(`${group} (\\d+) ([−\\d.]+) `).exec(table);
    expect(Number(size), caption).toBe(values.length);
    expect(Math.abs(Number(shown.replace('−', '-')) - mean(values)), caption).toBeLessThan(
      0.5001 / 10 ** digits,
    );
  };
  for (const [condition, label] of Object.entries(LABELS)) {
    expectMean('Absolute error (mL)', label, (person) =>
      TRUTH.pours(person, condition, (go) => Math.abs(go.error_mL)),
    );
    expectMean('Real time (s)', label, (person) => TRUTH.pours(person, condition, (go) => go.real_s));
    expectMean('Bench time (s)', label, (person) => TRUTH.pours(person, condition, (go) => go.bench_s));
    expectMean('more work. Score', label, (person) => TRUTH.workload(person, condition));
  }
  expectMean('Lessons solved (%)', 'Everyone', TRUTH.solved, 0);

  const said = (question, among = taking) =>
    among.flatMap((person) =>
      byPosition(person.answers)
        .filter((each) => each.question === question)
        .map((each) => each.said),
    );
  const times = (values, value) => values.filter((each) => each === value).length;
  expect(words).toContain(
    `Everyone Blue ${times(said('favourite'), 'Blue')} Green ${times(said('favourite'), 'Green')} ${said('favourite').length} answers,`,
  );
  expect(words).toMatch(new RegExp(`Was it fun\\? \\(since removed\\).*? ${said('fun').length} answers,`));
  const released = said('more').filter((text) => textOf(text) !== null).length;
  expect(words).toContain(
    `Released in the responses table: ${released}. Withheld: ${said('more').length - released}.`,
  );
  const votes = said(
    'liked',
    taking.filter((person) => soundGoes(person, 'pairs').length === 2),
  );
  expect(words).toContain(
    `${times(votes, 'on')} chose With force, and ${times(votes, 'off')} chose Without. Share who chose With force: ${((100 * times(votes, 'on')) / votes.length).toFixed(0)}%`,
  );
  const goes = taking.flatMap((person) => byPosition(person.played)).filter(({ voided }) => !voided);
  expect(words).toMatch(new RegExp(`Analysed \\d+ \\d+ \\d+ ${goes.length} `));
  expect(words).toContain(`than in the room: ${goes.filter(({ faster }) => faster).length}.`);
  expect(words).toContain(`Traces hold ${sum(taking.map(({ poses }) => poses)).toLocaleString('en')} poses`);
}

it.each(cases([], [1, 2, 3, 4]))('exports and reports what a ward really did (seed %i)', async (seed) => {
  const study = `ward-${seed}`;
  const ward = new Ward(desk, study, seed, ['noor', 'Ben Ito', 'a nurse']);
  await ward.run(48);
  const { people } = ward;
  const check = async (textOf) => {
    const exported = readExport(await desk.call('exportStudy', { study }));
    const [tidy, report] = [tidyIn(exported), exported.files['report.html']];
    checkTables(tidy, exported.table, people, textOf);
    checkReport(wordsIn(report), people, textOf);
    // The tables and their description are all that it takes to make the report again.
    expect(reportHtml(tidy)).toBe(report);
  };
  const inDoubt = people.filter((person) => consentOf(person) === 'unsettled');
  expect(Object.keys(ward.happened)).toHaveLength(8);
  expect(inDoubt.length).toBeGreaterThan(1);
  await check(() => null);

  // The researcher asks the families, voids some pours, and releases every text as it was typed.
  for (const [i, person] of inDoubt.entries()) {
    const seen = (await desk.call('participant', { participant: person.id })).decisions.map(({ id }) => id);
    const agreed = i % 2 === 0;
    await desk.call('settleConsent', { participant: person.id, agreed, traces: person.traces, seen });
    person.toldResearcher = agreed ? 'agreed' : 'declined';
  }
  for (const person of people.filter((each) => consentOf(each) === 'agreed'))
    for (const go of [...person.played.values()].filter(({ lesson }) => !lesson && ward.chance(0.1))) {
      await desk.call('voidTrial', { participant: person.id, trial: go.trial, reason: 'Bumped' });
      go.voided = true;
    }
  for (const { participant, kind, id: textId, text: read } of await desk.call('typedText', { study }))
    await desk.call('reviewText', { participant, kind, textId, read, hide: [] });
  await check((text) => text);

  // Two children of whom the others wrote leave, one from the class and one from another study.
  await desk.call('eraseLearner', { learnerId: (await desk.addLearner('Noor Haddad')).id });
  const ben = await desk.call('enrol', { study: 'learning-gain', name: 'Ben Ito' });
  await desk.call('withdraw', { participant: ben.id });
  await check((text) => text.replace(/noor|Ben Ito/, '[name]'));
});
