// These run the built command, as its users do.
import { spawnSync } from 'node:child_process';
import { closeSync, openSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import firstPour from '../levels/lessons/first-pour.json';
import reference from '../liquid/fixtures/reference.json';
import { startHost } from '../scripts/host.js';

const RECORDING = 'levels/fixtures/recording-v1.json';
const folder = mkdtempSync(join(tmpdir(), 'decant-'));
afterAll(() => rmSync(folder, { recursive: true }));

const decant = (...words) =>
  spawnSync(process.execPath, ['dist/host/cli.js', ...words], { encoding: 'utf8' });
const json = (...words) => JSON.parse(decant(...words, '--json').stdout);

let files = 0;
function file(content) {
  const path = join(folder, `${files++}.json`);
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

describe('decant vessel', () => {
  it("gives the reference's values for a profile in a file", () => {
    const { tiltDeg, volume_mL, level_m, centreOfMass_m } = reference.cases.findLast(
      ({ profile }) => profile === 'hourglass',
    );
    const path = file({ profile: reference.profiles.hourglass });
    const result = json('vessel', path, '--tilt', String(tiltDeg), '--volume', String(volume_mL));
    expect(result.level_m).toBeCloseTo(level_m, 8);
    expect(result.centreOfMass_m).toEqual(centreOfMass_m.map((value) => expect.closeTo(value, 8)));
    expect(json('vessel', path, '--tilt', '90').retained_mL).toBeCloseTo(48.3, 1);
  });

  it('takes a name, a negative tilt and a volume as people type them', () => {
    const result = json('vessel', 'Beaker', '--tilt', '-30°', '--volume', '200,0 mL');
    expect(result).toMatchObject({
      capacity_mL: expect.closeTo(327.886, 2),
      retained_mL: expect.closeTo(259.7, 1),
    });
    expect(result.centreOfMass_m).toEqual([expect.closeTo(-0.00286, 5), expect.closeTo(0.02919, 5)]);
    expect(decant('vessel', 'test tube').stdout).toMatch(/^Capacity +29\.\d\d mL/);
  });

  it('has no level when empty', () => {
    expect(json('vessel', 'beaker', '--volume', '0')).toMatchObject({ level_m: null, centreOfMass_m: null });
  });
});

describe('decant check', () => {
  it('fails for a lesson that its solution does not solve, and still prints its JSON', () => {
    const { status, stdout, stderr } = decant(
      'check',
      'carry-it',
      file({ ...firstPour, solution: [] }),
      '--json',
    );
    expect([status, JSON.parse(stdout).lessons.map(({ solved }) => solved)]).toEqual([1, [true, false]]);
    expect(stderr).toContain('first-pour: steps[0]');
  });

  it("passes the example in the authors' guide", () => {
    const [, example] = /```json\n(.*?)```/s.exec(readFileSync('docs/lessons.md', 'utf8'));
    expect(json('check', file(example)).lessons[0]).toMatchObject({ problem: null, stars: 3 });
  });
});

describe('decant replay', () => {
  it('prints the outcome and the final state', () => {
    const result = json('replay', RECORDING);
    expect(result).toMatchObject({
      lesson: 'top-up',
      outcome: { solved: true, stars: 3 },
      recorded: { solved: true },
    });
    expect(result.state.items.map(({ volume_mL }) => Math.round(volume_mL))).toEqual([90, 10]);
    expect(result.state.items[1].layers[0].colour.name).toBe('red');
  });

  it('says when the commands no longer give what was recorded', () => {
    const recording = JSON.parse(readFileSync(RECORDING, 'utf8'));
    recording.commands[2].command.mL = 2;
    const path = file(recording);
    expect(json('replay', path)).toMatchObject({
      matches: false,
      outcome: { solved: false },
      recorded: { solved: true },
    });
    expect(decant('replay', path).stdout).toContain('What was recorded stands: solved');
  });
});

describe('standard input', () => {
  it.each([
    [['check', '/dev/stdin'], '4 MB for a lesson file'],
    [['roster', 'preview', '/dev/stdin'], '5 MB for a roster file'],
    [['restore', 'any.decant', '--password-stdin'], '4 KB for a password file'],
  ])('is refused at its limit, even if it never ends: %j', (words, limit) => {
    const stdio = [openSync('/dev/zero', 'r'), 'pipe', 'pipe'];
    const { status, stderr } = spawnSync(process.execPath, ['dist/host/cli.js', ...words], { stdio });
    closeSync(stdio[0]);
    expect([status, String(stderr)]).toEqual([1, `decant: /dev/stdin: is over the limit of ${limit}\n`]);
  });

  it('may be a class list, read as the flags say', () => {
    const input = iconv.encode('Sukunimi;Etunimi\nKovář;Jiří\n', 'windows-1250');
    const words = [
      'roster',
      'preview',
      '/dev/stdin',
      '--encoding',
      'cp1250',
      '--columns',
      'family=Sukunimi,given=2',
      '--json',
    ];
    const { stdout } = spawnSync(process.execPath, ['dist/host/cli.js', ...words], { input });
    expect(JSON.parse(stdout)).toMatchObject({ learners: [{ name: 'Jiří Kovář' }], problems: [] });
  });
});

describe('bad input', () => {
  // prettier-ignore
  it.each([
    [() => ['vessel', 'mug'], '"mug" is neither a file nor a vessel; the vessels are beaker'],
    [() => ['vessel', 'beaker', '--volume', '400'], '--volume: 400 mL does not fit; the vessel holds 327.89 mL'],
    [() => ['vessel', 'beaker', '--volume', '-1'], 'It must be from 0'],
    [() => ['vessel', 'beaker', '--volume', '1,500'], 'thousands or decimals'],
    [() => ['vessel', 'beaker', '--tilt', 'steep'], 'It must be a number'],
    [() => ['vessel', 'beaker', '--tlit', '4'], 'Did you mean --tilt?'],
    [() => ['vessel', file({ profile: [[0.03, 0], [0.03]] })], 'profile[1]: '],
    [() => ['vessel', file({ profile: [[0.03, 0], [0.03, 0.1], [0.02, 0.05]] })], 'profile[2]: the height falls'],
    [() => ['vessel', file({ points: [] })], 'profile: is missing'],
    [() => ['vessel', file('{\n"profile": [\n[0.03 0]]}')], 'line 3: is not valid JSON: comma expected'],
    [() => ['vessel', file(' '.repeat(2e6))], 'over the limit of 1 MB'],
    [() => ['check', file('['.repeat(1e6))], 'nested too deeply'],
    [() => ['check', file('')], 'is empty'],
    [() => ['check', file('null')], 'expected object, but found null'],
    [() => ['check', file({ ...firstPour, 'a\nb': 1 })], 'unknown field "a\\nb"'],
    [() => ['check', 'frist-pour'], 'did you mean first-pour?'],
    [() => ['check', folder], 'is a folder'],
    [() => ['replay', 'missing.json'], 'missing.json: there is no such file'],
    [() => ['replay', file(firstPour)], 'format: is "decant-lesson", but must be "decant-recording"'],
    [() => ['replay'], "missing required argument 'file'"],
    [() => ['vesel'], 'unknown command "vesel"'],
    [() => ['--port', '99999'], 'It must be from 0 to 65535'],
    [() => ['--data', RECORDING], 'is not a folder'],
  ])('gets one line that names the cause: %#', (words, message) => {
    const { status, stdout, stderr } = decant(...words());
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^decant: [^\n]+\n$/);
    expect(stderr).toContain(message);
  });
});

it.each([[[]], [['vessel']], [['check']], [['replay']]])('%j --help has an example', (words) => {
  expect(decant(...words, '--help').stdout).toMatch(/Example:\n {2}decant /);
});

describe('decant', () => {
  let host;
  beforeAll(async () => (host = await startHost()) && host.stop);
  const lessons = async () => (await (await fetch(`${host.url}lessons.json`)).json()).lessons;

  it('serves the game on loopback, compressed', async () => {
    expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await (await fetch(`${host.url}?lesson=first-pour`)).text();
    const script = await fetch(new URL(/src="(.*?\.js)"/.exec(page)[1], host.url), {
      headers: { 'accept-encoding': 'gzip' },
    });
    expect(script.headers.get('content-encoding')).toBe('gzip');
    expect((await fetch(`${host.url}..%2fhost/cli.js`)).ok).toBe(false);
  });

  it('says so when its port is taken', () => {
    const { status, stderr } = decant('--no-open', '--data', folder, '--port', new URL(host.url).port);
    expect([status, stderr]).toEqual([1, expect.stringContaining('is in use')]);
  });

  it("reads a teacher's lesson however it was saved, and leaves out only the broken ones", async () => {
    const title = 'Zoë’s “pour” – 1';
    const text = (id) => JSON.stringify({ ...firstPour, id, title }, null, 2);
    const saved = {
      ansi: iconv.encode(text('ansi'), 'windows-1252'),
      bom: `\uFEFF${text('bom').replaceAll('\n', '\r\n')}`,
      broken: '{',
      comments: `// for 5B\n${text('comments').replace(/\n}$/, ',\n}')}`,
      fenced: `\`\`\`json\n${text('fenced')}\n\`\`\`\n`,
      'first-pour': text('first-pour'),
      'utf-16': iconv.encode(text('utf-16'), 'utf16le', { addBOM: true }),
      'utf-16-be': iconv.encode(text('utf-16-be'), 'utf16be'),
    };
    expect(await lessons()).toEqual([]);
    mkdirSync(join(host.data, 'lessons'));
    for (const [name, bytes] of Object.entries(saved))
      writeFileSync(join(host.data, 'lessons', `${name}.json`), bytes);
    const found = await lessons();
    expect(found.map(({ id }) => id).sort()).toEqual([
      'ansi',
      'bom',
      'comments',
      'fenced',
      'utf-16',
      'utf-16-be',
    ]);
    expect(new Set(found.map((lesson) => lesson.title))).toEqual(new Set([title]));
  });
});

it('prints a JSON Schema that knows the kinds of apparatus', () => {
  const schema = JSON.parse(decant('schema').stdout);
  expect(schema.anyOf[0].required).toContain('bench');
  expect(JSON.stringify(schema)).toContain('"hotplate"');
});
