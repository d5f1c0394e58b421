import { execFile, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { keepBackup, noteSaved } from '../../classroom/server/backups/kept.ts';
import { connectIn } from '../../classroom/server/database.ts';
import { startHost } from '../../scripts/host.js';
import { firstRun } from '../../test/classroom.ts';
import { LAPTOP, Ward, whyNoWard } from '../../test/namespaces.ts';
import { has } from '../../test/needs.ts';
import { hasTurn } from '../../test/thorough.ts';
import { englishOf } from '../../text/desk-languages.ts';
import { Identity, identityIn } from '../server/https/identity.ts';
import { checkGivenCertificate, checkOwnCertificate } from './certificate.ts';
import { DAY } from './check.ts';
import { checkNetwork } from './network.ts';
import { checkBackups, checkClassroom, checkCopy, checkStorage } from './storage.ts';

let data;
beforeEach(() => void (data = mkdtempSync(join(tmpdir(), 'decant-'))));
afterEach(() => {
  vi.useRealTimers();
  rmSync(data, { recursive: true });
});
const brief = ({ state, says }) => `${state} ${says.key.split('.').at(-1)}`;

/** Runs the built command, and gives its exit status and each topic's result. */
function doctor(flags, { prefix = [], env } = {}) {
  const [program, ...words] = [...prefix, process.execPath, 'dist/host/cli.js', 'doctor', '--json', ...flags];
  const options = { env: { ...process.env, DECANT_LIBUSB: join(data, 'no-libusb'), ...env } };
  return new Promise((resolve) =>
    execFile(program, words, options, (error, stdout) => {
      const results = JSON.parse(stdout).checks.map(({ topic, state, outcome }) => [
        topic,
        `${state} ${outcome}`,
      ]);
      resolve({ status: error?.code ?? 0, ...Object.fromEntries(results) });
    }),
  );
}

it('makes nothing in a new data folder, and fails once the classroom is damaged', async () => {
  const flags = ['--data', join(data, 'new')];
  expect(await doctor(flags)).toMatchObject({ status: 0, classroom: 'untried none' });
  expect(readdirSync(data)).toEqual([]);
  connectIn(join(data, 'new')).close();
  truncateSync(join(data, 'new/classroom.sqlite'), 10_000);
  expect(await doctor(flags)).toMatchObject({ status: 1, classroom: 'problem damaged' });
});

it('answers the teacher’s page', async () => {
  const host = await startHost();
  onTestFinished(host.stop);
  const desk = await firstRun(host.url);
  const checks = await desk.call('checkup');
  expect(checks.map(brief)).toEqual(expect.arrayContaining(['ok works', 'warning never', 'untried off']));
  // A colleague cannot save a backup, and is told who can.
  const theirs = await (await desk.addColleague('Mr Sato')).call('checkup');
  expect(englishOf(theirs.find(({ topic }) => topic === 'copy').says)).toContain('Ask Ms Okafor');
});

it('finds a folder that cannot be written to', () => {
  writeFileSync(join(data, 'file'), '');
  expect(brief(checkStorage(join(data, 'file/inside')))).toBe('problem unwritable');
});

it('finds damage in the middle of a classroom', () => {
  connectIn(data).close();
  expect(brief(checkClassroom(data, Infinity))).toBe('ok works');
  const path = join(data, 'classroom.sqlite');
  writeFileSync(path, readFileSync(path).fill(0xff, -8192 + readFileSync(path).length));
  expect(brief(checkClassroom(data, Infinity))).toBe('problem damaged');
});

it('really opens the newest backup', async () => {
  connectIn(data).close();
  const check = async () => brief(await checkBackups(data, Infinity));
  expect(await check()).toBe('untried none');
  const path = await keepBackup(data, 'daily');
  const whole = readFileSync(path);
  expect(await check()).toBe('ok works');
  truncateSync(path, whole.length - 1);
  expect(await check()).toBe('problem unreadable');
  writeFileSync(path, whole);
  rmSync(join(data, 'backup-key.txt'));
  expect(await check()).toBe('problem unreadable');
});

it('asks for a saved backup each week', () => {
  connectIn(data).close();
  expect(brief(checkCopy(data))).toBe('warning never');
  noteSaved(data);
  expect(brief(checkCopy(data))).toBe('ok recent');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * DAY });
  expect(brief(checkCopy(data))).toBe('warning old');
});

it('notices a changed address, a swapped key and a damaged file of certificates', async () => {
  const identity = new Identity(data, () => ['192.0.2.20'], console.error);
  const { server, issuer } = await identity.authorityFor(identity.name);
  const check = (address) => brief(checkOwnCertificate(identityIn(data), address));
  expect([check('192.0.2.20'), check('192.0.2.21')]).toEqual(['ok own', 'warning moved']);
  const path = join(data, 'https.json');
  const [old, other] = [server.key, issuer.key].map((key) => JSON.stringify(key));
  writeFileSync(path, readFileSync(path, 'utf8').replace(old, other));
  expect(check()).toBe('problem damaged');
  truncateSync(path, 500);
  expect(check()).toBe('problem damaged');
});

it('notices another program on the port, and a laptop with no network', async () => {
  const server = createServer((socket) => socket.on('error', () => {}).end('Hello'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const expected = { name: 'decant-b7kq3m.local', roots: [] };
  expect(brief(await checkNetwork('127.0.0.1', server.address().port, expected))).toBe('problem stranger');
  expect(brief(await checkNetwork(undefined, 0, expected))).toBe('warning none');
});

describe.runIf(has('openssl', spawnSync('openssl', ['version']).status === 0))(
  'a certificate that was given',
  () => {
    const [NAMED, FOR_SERVERS] = [
      '-addext subjectAltName=DNS:lab.example',
      '-addext extendedKeyUsage=serverAuth',
    ];
    const EC = '-newkey ec -pkeyopt ec_paramgen_curve:P-256';
    it.each([
      ['ok given', `${EC} -days 825 ${NAMED} ${FOR_SERVERS}`],
      ['warning ending', `${EC} -days 20 ${NAMED} ${FOR_SERVERS}`],
      ['problem tooLong', `${EC} -days 826 ${NAMED} ${FOR_SERVERS}`],
      ['problem notForServers', `${EC} -days 90 ${NAMED}`],
      ['problem nameless', `${EC} -days 90 ${FOR_SERVERS}`],
      ['problem weak', `-newkey rsa:1024 -days 90 ${NAMED} ${FOR_SERVERS}`],
    ])('can be %s', (result, how) => {
      const words = `req -x509 -nodes -subj /CN=lab.example -keyout key ${how}`.split(' ');
      expect(brief(checkGivenCertificate(spawnSync('openssl', words, { cwd: data }).stdout))).toBe(result);
    });
  },
);

it.runIf(hasTurn(4) && has("a ward's network", !whyNoWard()))(
  'reaches the host by number and by name on a ward, and notices a second laptop with its name',
  async () => {
    const ward = new Ward();
    onTestFinished(() => ward.close());
    await ward.open();
    const on = (who, DECANT_ANNOUNCE = '1') => ({ prefix: ward.on(who), env: { DECANT_ANNOUNCE } });
    const start = async (folder, where) => {
      const host = await startHost({ data: folder, flags: ['--port', '7480', '--lan'], names: [], ...where });
      onTestFinished(host.stop);
      return host;
    };
    const [own, copy] = [join(ward.folder, 'own'), join(ward.folder, 'copy')];
    const check = () => doctor(['--data', own], on('laptop'));

    const mute = await start(own, on('laptop', '0'));
    expect(mute.lanUrls).toEqual([`https://${LAPTOP}:7480/`]);
    expect(await check()).toMatchObject({ status: 1, network: 'ok works', name: 'problem unanswered' });
    await mute.stop();
    expect(await check()).toMatchObject({ status: 0, network: 'untried closed', name: 'untried closed' });
    cpSync(own, copy, { recursive: true });
    await start(own, on('laptop'));
    const PATIENCE = { timeout: 120_000 };
    await expect.poll(check, PATIENCE).toMatchObject({ status: 0, certificate: 'ok own', name: 'ok works' });
    await start(copy, on('tablet'));
    await expect.poll(check, PATIENCE).toMatchObject({ status: 1, name: 'problem shared' });
  },
);
