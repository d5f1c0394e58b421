import { describe, expect, it } from 'vitest';
import { RATE } from '../../lab/clock.ts';
import { readingsOf } from '../../lab/measuring/instruments.ts';
import { perform, pour } from '../../test/lab.ts';
import { inEnglish } from '../../text/message.ts';
import { Attempt } from '../attempt.ts';
import { checkLesson } from '../check.ts';
import { choiceWarning, countChoices } from '../choices.ts';
import { Demonstration } from '../demonstration.ts';
import { standingSchema } from '../judge/judge.ts';
import { checkMistakes } from '../mistakes/check.ts';
import { attemptFrom, checkpointOf, keepStanding, recentUndos } from '../recording/checkpoint.ts';
import { readRecording, recordingOf, Replay } from '../recording/recording.ts';
import { readLesson } from '../schema/lesson.ts';
import example from './fixtures/warm-water.json';
import finished from './fixtures/work-v1.json';
import { evaluate, scopeWith } from './formula.ts';
import { Player } from './player.ts';
import { REMARKS } from './remarks.ts';
import { outcomeSchema } from './report.ts';
import { misreading } from './sight.ts';
import { meanRow } from './table.ts';

function edited(change = () => {}, seed = 1) {
  const file = structuredClone(example);
  change(file.investigation.parts[0], file);
  return readLesson(file, seed);
}
const lesson = edited();
const worked = new Player(lesson, 'open').play();
const known = worked.judge.workbook.work.parts;

/** A player at the first task of a type. Unless `real`, the runs before it are copied from the worked solution. */
function at(type, { level = 'open', real = false } = {}) {
  const player = new Player(lesson, level, real ? undefined : known);
  const { attempt, judge } = player;
  player.play(() => judge.view().task.type === type);
  const send = (...commands) => (commands.forEach((each) => attempt.apply(each)), judge.feedback?.text);
  return { player, attempt, judge, send, task: () => judge.view().task };
}
const CHECK = { type: 'check' };
const GOOD = { change: 'hot', values: [10, 20, 30, 40], keep: ['heat'], repeats: 1, precautions: [0] };
const plan = (changes) => ({ type: 'plan', plan: { ...GOOD, ...changes } });
const resultsOf = (judge) => judge.view().table.rows.map(({ cells }) => cells.end);

it('comes back from "Help me" even if the good plan is refused', () => {
  const { attempt, judge } = new Player(
    edited((part) => (part.use = [10, 10, 40])),
    'guided',
  ).play(() => true);
  const send = (command) => attempt.apply(command);
  send({ type: 'level', level: 'guided' });
  while (judge.question) send({ type: 'answer', value: 0 });
  send({ type: 'help-me' });
  expect(judge.view().task.type).toBe('plan');
});

it('is solved at each level, and passes its check of mistakes', () => {
  expect(checkLesson(lesson)).toMatchObject({
    problem: null,
    stars: 3,
    investigation: { levels: ['guided', 'prompted', 'open'] },
  });
  const { tried, ...found } = checkMistakes(lesson);
  expect(found).toEqual({ passedWrongly: [], unexplained: [] });
  expect(tried).toBeGreaterThan(30);
});

it('has its check of mistakes find a wrong sum that passes, a choice with no reply, and a loose amount', () => {
  const faulty = edited((part) => {
    part.after[1].mistakes = [{ formula: 'gradient(warming) * 1.01', reply: 'No.' }];
    delete part.risks[0].choices[1].reply;
    part.method[1].do[0].within = 100;
  });
  const { passedWrongly, unexplained } = checkMistakes(faulty, ({ move }) =>
    /the mistake|precaution|twice/.test(move),
  );
  expect(passedWrongly.map(({ move }) => move).join()).toMatch(/twice: "hot".*the mistake/);
  expect(unexplained).toMatchObject([{ move: expect.stringContaining('the precaution') }]);
});

describe('a poor plan', () => {
  const narrow = plan({ values: [10, 20] });

  it('stops a guided learner, warns a prompted one once, and is let through for an open one', () => {
    const checksNeeded = (level) => {
      const { send, task } = at('plan', { level });
      send(narrow);
      return [1, 2, 3].find(() => (send(CHECK), task().type === 'run'));
    };
    expect(['guided', 'prompted', 'open'].map(checksNeeded)).toEqual([undefined, 2, 1]);
  });

  it('is never run if it is unsafe', () => {
    const { send, task } = at('plan');
    expect(send(plan({ precautions: [1] }), CHECK, CHECK)).toMatch(/Gloves/);
    expect(task().type).toBe('plan');
  });

  it('that lets a variable wander gets results from the lab that break the pattern, and is told why', () => {
    const { player, judge, send, task } = at('plan', { real: true });
    send(plan({ keep: [] }), CHECK);
    player.play(() => task().canFinish);
    const rising = (all) => all.every((each, i) => i === 0 || each > all[i - 1]);
    expect([rising(known[0].runs.map(({ cells }) => cells.end)), rising(resultsOf(judge))]).toEqual([
      true,
      false,
    ]);
    expect(judge.view().table.columns[1]).toMatchObject({ id: 'heat', role: 'not-kept' });
    expect(task().faults.map(({ key }) => key)).toEqual([REMARKS.showsNotKept]);
  });

  it('that changes the wrong thing has to be made again, and one that was only narrow keeps its runs', () => {
    const runsKept = (poor) => {
      const { player, judge, send, task } = at('plan');
      send(poor, CHECK);
      player.play(() => task().faults?.length > 0);
      const { canFinish } = task();
      send({ type: 'replan' }, plan(), CHECK);
      return [canFinish, judge.workbook.partWork.runs.length];
    };
    expect(runsKept(plan({ change: 'heat', values: [40, 80], keep: ['hot'] }))).toEqual([false, 0]);
    expect(runsKept(narrow)).toEqual([true, 2]);
  });
});

describe('a reading', () => {
  function atReading() {
    const here = at('run', { real: true });
    perform(here.attempt, { type: 'take', item: 'probe' }, { type: 'aim', item: 'cup' }, { type: 'leave' });
    perform(here.attempt, ...pour('hot', 'cup', 10), { type: 'put-down' }, { type: 'wait' });
    for (let step = 0; step < 20 * RATE && !here.task().reading; step++) here.attempt.step();
    return { ...here, sight: here.task().reading.sight };
  }

  it('waits for as long as the learner takes, and is judged against the scale', () => {
    const { attempt, send, task, sight, judge } = atReading();
    for (let step = 0; step < RATE; step++) attempt.step();
    const { steps } = attempt.lab.notebook;
    for (let step = 0; step < 600 * RATE; step++) attempt.step();
    expect([
      attempt.lab.notebook.steps,
      attempt.apply({ type: 'note' }),
      attempt.apply({ type: 'record' }),
    ]).toEqual([steps, 'not-now', 'not-now']);
    expect(send({ type: 'record', value: sight.value + 1 })).toBe(
      'The scale shows less than that. Each small mark is 0.5 °C.',
    );
    send({ type: 'record', value: sight.value });
    expect([task().type, resultsOf(judge)]).toEqual(['results', [sight.value]]);
    expect(judge.verdict().investigation.skills).toContainEqual({ skill: 'read', right: 0, of: 1 });
  });

  it('from above goes in the table with its parallax, and one that is spoken is counted as an assist', () => {
    const { send, sight, judge } = atReading();
    expect(send({ type: 'record', value: sight.value + 1, eye: 2, assisted: true })).toBe(REMARKS.parallax);
    expect(resultsOf(judge)[0]).toBeCloseTo(sight.value + 1);
    const { skills, assisted } = judge.verdict().investigation;
    expect([skills.some(({ skill }) => skill === 'read'), assisted]).toEqual([false, 1]);
  });

  it('of a burette that is counted upwards is named', () => {
    const burette = {
      shownOn: 'scale',
      value: 21.35,
      step: 0.05,
      division: 0.1,
      numberEvery: 1,
      downwards: true,
    };
    expect([21.4, 21.5, 22.65].map((given) => misreading(burette, given))).toEqual([
      null,
      'high',
      'backwards',
    ]);
  });

  it('has scatter that is within the instrument’s tolerance, and is the same for a seed', () => {
    const shown = (seed) => {
      const { lab } = new Attempt(edited((part) => (part.bench.items[0].left = { in: 'cup' }), seed));
      return readingsOf(lab)[0].value - lab.item('cup').chemistry.reactor.celsius;
    };
    const errors = [1, 2, 3, 4, 5, 6, 7, 8].map(shown);
    expect(Math.max(...errors.map(Math.abs))).toBeLessThan(0.26);
    expect(new Set(errors.map((each) => each.toFixed(1))).size).toBeGreaterThan(2);
    expect(shown(3)).toBe(errors[2]);
  });
});

it('names a slip in a run, and one Undo takes it back', () => {
  const { attempt, judge, task } = at('run', { real: true });
  perform(
    attempt,
    { type: 'take', item: 'probe' },
    { type: 'aim', item: 'cup' },
    { type: 'leave' },
    ...pour('hot', 'cup', 30),
  );
  expect(judge.slip.kind).toBe('too-much-added');
  attempt.apply({ type: 'go-back' });
  expect([judge.slip, task().step, Math.round(attempt.lab.item('cup').volume_mL / 10)]).toEqual([
    null,
    1,
    10,
  ]);
});

it('marks a sum by the learner’s own line, and carries an error forward', () => {
  const { player, judge, send, task } = at('graph');
  player.play(() => task().phase === 'line');
  const [x1, y1, x2, y2] = judge.workbook.best.line;
  expect(send({ type: 'line', line: [x1, y1 - 3, x2, y2 + 3] })).toBe(REMARKS.lineSteep);
  const own = (y2 - y1 + 0.4) / (x2 - x1);
  send({ type: 'line', line: [x1, y1 - 0.2, x2, y2 + 0.2] }, CHECK);
  expect(judge.workbook.best.value).toBe(Number(own.toPrecision(2)));
  expect(send({ type: 'calculate', value: own, figures: 5, unit: '°C/mL' })).toMatch(/2 significant figures/);
  expect(send({ type: 'calculate', value: own, figures: 2, unit: 'mL' })).toBe(REMARKS.sumUnit);
  send({ type: 'calculate', value: 0.9 }, { type: 'keep-answer' });
  expect(send({ type: 'calculate', value: 4.5 })).toBe(REMARKS.carried);
  send({ type: 'write', text: '<b>More</b> is warmer.' }, CHECK);
  expect(judge.verdict().investigation.report.parts[0].answers).toMatchObject([
    { value: 0.9, right: false },
    { value: 4.5, right: true, carried: true },
    { type: 'write', text: '<b>More</b> is warmer.' },
  ]);
});

describe('an attempt', () => {
  it('replays from its file to the same report, and can be undone to its very start', () => {
    const attempt = new Demonstration(lesson, 'prompted').run();
    const recording = readRecording(JSON.parse(JSON.stringify(recordingOf(attempt))));
    expect(recording.verdict.investigation.report.parts[0].table.rows).toHaveLength(4);
    expect(new Replay(recording).run().judge.verdict()).toEqual(recording.verdict);
    const { attempt: late, send, task } = at('write', { real: true });
    while (late.canUndo) send({ type: 'undo' });
    expect(task().type).toBe('start');
  });

  it('carries on alike from a checkpoint in the middle of a hurry, and keeps its runs on another build', () => {
    const { player, attempt, send, task } = at('results', { real: true });
    player.play(() => !task().cell);
    send({ type: 'next-run' });
    for (let step = 0; step < 3; step++) attempt.step();
    expect(task().hurrying).toBe(true);
    const copy = attemptFrom(...structuredClone([lesson, checkpointOf(attempt), recentUndos(attempt)]));
    for (const each of [attempt, copy]) for (let step = 0; step < RATE; step++) each.step();
    expect([copy.lab.save(), copy.investigation.view()]).toEqual([
      attempt.lab.save(),
      attempt.investigation.view(),
    ]);

    const astray = new Attempt(lesson);
    keepStanding(astray, standingSchema.parse(attempt.judge.save()));
    expect(astray.investigation.view()).toMatchObject({
      task: { type: 'run', number: 2, step: 0 },
      table: attempt.investigation.view().table,
    });
  });

  it('that was stored as version 1 still opens', () => {
    const attempt = new Attempt(lesson);
    keepStanding(attempt, standingSchema.parse(finished.standing));
    expect(attempt.investigation.report().parts[0].table).toEqual(
      outcomeSchema.parse(finished.outcome).report.parts[0].table,
    );
  });
});

it('finds an unknown from an earlier part’s line, and takes an observation', () => {
  const calibrated = edited((part, file) => {
    const choices = [
      {
        text: 'Warmer',
        when: [{ type: 'value', of: { item: 'cup', property: 'celsius' }, min: 21 }],
        reply: 'Look again.',
      },
      { text: 'No change', reply: 'Look again.' },
    ];
    file.unknowns = { secret: { from: 25, to: 25, step: 1 } };
    file.investigation.parts.push({
      title: 'The unknown',
      say: 'How much went in?',
      let: { hot: 'secret', heat: '60' },
      bench: part.bench,
      method: [...part.method, { say: 'What happened?', read: 'felt', choices }],
      columns: [{ id: 'felt', label: 'Change' }, ...part.columns],
      after: [
        { type: 'calculate', id: 'found', label: 'Volume', say: 'How much?', formula: 'xAt(warming, rise)' },
      ],
    });
  });
  const { table, answers } = checkLesson(calibrated).investigation.report.parts[1];
  expect(table.rows).toMatchObject([{ cells: { felt: 'Warmer' } }]);
  expect(Math.abs(answers[0].value - 25)).toBeLessThan(3);
});

it('writes up the steps that only later runs have', () => {
  const refined = edited((part) =>
    part.method.push({ ...part.method.at(-1), say: 'Read it again.', if: 'run > 1' }),
  );
  expect(checkLesson(refined).investigation.report.parts[0].method.at(-1)).toEqual({ key: 'Read it again.' });
});

describe('a series in a write-up', () => {
  const read = (say, when) => ({ say, read: 'end', from: 'probe', ...(when && { if: when }) });
  const add = { say: 'Add {added.step} mL.', do: [{ pour: 'hot', into: 'cup', mL: '{added.step}' }] };
  function writtenUp(...steps) {
    const stepped = edited((part) => {
      part.method = [part.method[0], { for: 'added', in: [0, 5, 15, 20], steps }];
      part.columns.unshift({ id: 'added', label: 'Added', unit: 'mL' });
    });
    const player = new Player(stepped, 'guided');
    const { judge } = player.play(() => player.judge.workbook.run !== null);
    return judge.report().parts[0].method.slice(1).map(inEnglish);
  }

  it('keeps its first reading, and says which steps are repeated', () => {
    expect(writtenUp(add, read('Read it.'))).toEqual([
      'Read it.',
      'Add 5 mL.',
      'Read it.',
      'Repeat steps 3 to 4 for each later value of “Added” in the table.',
    ]);
    expect(writtenUp(read('Read it at {added} s.'))).toEqual([
      'Read it at 0 s.',
      'Repeat step 2 for each later value of “Added” in the table.',
    ]);
  });

  it('is written out in full if its last round is not like the others', () => {
    expect(writtenUp(read('Read it.', 'added < 20'), read('Read it last.', 'added == 20'))).toHaveLength(4);
  });
});

it.each([
  [9.8237, { tolerance: 0.5 }, 9.8],
  [43.5, { tolerance: 1 }, 43.5],
  [0.62319, { tolerance: 0.011 }, 0.62],
  [84.62, { tolerance: 5 }, 85],
  [0.00234567, {}, 0.00235],
  [1.15, { figures: 2 }, 1.2],
  [-2850, { figures: 2 }, -2900],
  [1.23456, { tolerance_percent: 0 }, 1.235],
  [9.8237, { tolerance: 0.5, figures: 3 }, 9.82],
])('has "Help me" give %d, with %o, as %d', (exact, fields, written) => {
  const task = { type: 'calculate', id: 'sum', label: 'Sum', say: 'What?', formula: `${exact}`, ...fields };
  const player = new Player(
    edited((part) => (part.before = [task])),
    'guided',
  );
  player.play(() => player.judge.view().task.type === 'calculate').attempt.apply({ type: 'help-me' });
  expect(player.judge.workbook.work.answers.sum).toMatchObject({ value: written, right: true });
});

it('rounds a mean that ends in 5 up, as at school', () => {
  const rows = [21.5, 20.8].map((end) => ({ cells: { end } }));
  expect(meanRow(lesson.investigation.parts[0], known[0], rows).end).toBe(21.2);
});

it('works formulas out, and nothing else', () => {
  const rows = [1, 2, 6].map((t) => scopeWith({ t }));
  const scope = { ...scopeWith({ 'salt.name': 'NaCl' }), rows: () => rows };
  const formulas = [
    '2 + 3 * 2 ^ 3',
    'mean(t)',
    'max(1 / t, t > 1)',
    'salt.name == "NaCl" ? ln(1) : 5',
    'constructor',
  ];
  expect(formulas.map((each) => evaluate(each, scope))).toEqual([26, 3, 0.5, 0, NaN]);
});

it('flags a lesson whose longest choice is always the right one', () => {
  const longest = edited((part) => {
    part.risks[0].choices[0].text += ', and keep it well back from the edge';
    part.risks.push(part.risks[0]);
  });
  expect([lesson, longest].map((each) => choiceWarning(countChoices(each)))).toEqual([
    null,
    expect.stringMatching(/2 of 2/),
  ]);
});

// prettier-ignore
it.each([
  [(part) => (part.method[1].do[0].into = 'mug'), 'investigation.parts[0].method[1]: there is no vessel "mug"'],
  [(part) => (part.method[1].do[0].mL = '{cold}'), 'parts[0].method[1]: "{cold}" is used, but nothing gives it a value'],
  [(part) => (part.method[1].do[0].ml = 5), 'parts[0].method[1].do[0]: unknown field "ml"'],
  [(part) => (part.method[2].read = 'rise'), 'method[2].read: "rise" is not a column without a formula'],
  [(part) => (part.after[1].formula = 'gradient(cooling)'), 'after[1].formula: there is no "cooling" here'],
  [(part) => (part.after[1].formula = '2 end'), 'after[1].formula: "2 end" is not a formula'],
  [(part) => (part.after[1].formula = 'end.constructor("x")'), 'there is no function "end.constructor"'],
  [(part) => (part.use = [10, 15]), 'parts[0].use: there is no "15" here'],
  [(_, file) => (file.investigation = 3), 'investigation: expected object'],
])('names the field of a broken file: %#', (change, message) => {
  expect(() => edited(change)).toThrow(message);
});

it.each([
  [(part) => part.variables[1].values.push(500), /with heat at 500/],
  [(part) => (part.after[1].formula = '1 / 0'), /after\[1\]: its formula gives no number/],
  [(_, file) => (file.practicals = ['gcse-99']), /"gcse-99" is not in the syllabus/],
])('has its check find what reading it cannot: %#', (change, problem) => {
  expect(checkLesson(edited(change)).problem).toMatch(problem);
});
