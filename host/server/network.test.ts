import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import { openSqlite } from '../../classroom/server/sqlite.ts';
import { SIGN_IN_PATH, SYNC_PATH } from '../../events/sync.ts';
import { startHost } from '../../scripts/host.js';
import { decant, Desk, firstRun, PASSWORD, post, query, send, Tablet } from '../../test/classroom.ts';
import { has } from '../../test/needs.ts';
import { readTls } from './tls.ts';

const folder = mkdtempSync(join(tmpdir(), 'decant-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function hosted(options) {
  const host = await startHost(options);
  onTestFinished(() => host.stop());
  return { ...host, port: new URL(host.url).port };
}

it('answers only to its own names and its own pages, under a strict policy', async () => {
  const { url, port } = await hosted({ flags: ['--name', 'HTTP://Lab.Example:80/'] });
  const statusAt = async (path, headers) => (await send(url + path, { headers })).status;
  for (const name of [
    'localhost',
    '[::1]',
    'lab.example.',
    'WARD.test',
    hostname(),
    `${hostname().split('.')[0]}.local`,
  ])
    expect(await statusAt('', { host: `${name}:${port}` }), name).toBe(200);
  for (const name of [
    'other.example',
    'localhost.other.example',
    '127.0.0.1.other.example',
    '203.0.113.9',
    'a; script-src *',
  ])
    for (const path of ['', 'lessons.json', 'api/session'])
      expect(await statusAt(path, { host: name }), name).toBe(403);

  expect(await statusAt('api/session', { origin: url.slice(0, -1), 'sec-fetch-site': 'same-origin' })).toBe(
    200,
  );
  for (const headers of [
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site' },
  ])
    expect(await statusAt('api/session', headers)).toBe(403);
  const body = JSON.stringify({ name: 'A form', password: PASSWORD });
  expect(
    (await send(`${url}api/setup`, { method: 'POST', headers: { 'content-type': 'text/plain' }, body }))
      .status,
  ).toBe(415);

  for (const path of ['', 'teacher']) {
    const { headers } = await send(url + path);
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';.* frame-ancestors 'self'/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
    expect(headers['cache-control']).toBe('no-cache');
  }
});

// Linux answers for all of 127/8, but not on a socket that is bound to 127.0.0.1. So 127.0.0.2 stands in for the ward.
it.runIf(process.platform === 'linux')(
  'lets tablets join and leave while it runs, and remembers',
  async () => {
    const data = mkdtempSync(join(folder, 'data-'));
    const first = await hosted({ data });
    const fromWard = ({ port }) => new Desk(`http://127.0.0.2:${port}/`, { localAddress: '127.0.0.2' });
    const desk = await firstRun(first.url);
    await expect(fromWard(first).call('session')).rejects.toThrow('ECONNREFUSED');

    const address = `https://ward.test:${first.port}/`;
    expect(await desk.call('setNetwork', { open: true })).toMatchObject({
      open: true,
      secure: true,
      addresses: expect.arrayContaining([address]),
    });
    expect((await fromWard(first).call('session')).state).toBe('elsewhere');
    const posing = await fromWard(first).try('signIn', { password: PASSWORD }, undefined, {
      headers: { host: 'localhost' },
    });
    expect(posing.status).toBe(403);
    await desk.call('setNetwork', { open: false });
    // The tablet's connection is still open, and must be cut too.
    await expect
      .poll(
        () =>
          fromWard(first)
            .call('session')
            .catch(({ code }) => code),
        { timeout: 60_000 },
      )
      .toBe('ECONNREFUSED');
    await desk.call('setNetwork', { open: true });

    // While the first still holds its port, the next is sure to get another.
    const second = await hosted({ data });
    desk.url = second.url;
    expect(second.lanUrls[0]).toBe(`https://ward.test:${second.port}/`);
    expect((await fromWard(second).call('session')).state).toBe('elsewhere');
    expect(await desk.call('network')).toMatchObject({ open: true, changedFrom: address });
    expect((await desk.call('setNetwork', { open: false, addressSeen: true })).changedFrom).toBeNull();

    const third = await hosted({ data, flags: ['--lan'] });
    expect((await fromWard(third).call('session')).state).toBe('elsewhere');
  },
);

describe('with no set-up', () => {
  /** As a tablet that knows the host as `ward.test`. */
  const asTablet = ({ port }, headers = {}) => ({ headers: { host: `ward.test:${port}`, ...headers } });

  it('serves https on the same port, under the same certificate after a restart', async () => {
    const data = mkdtempSync(join(folder, 'data-'));
    const host = await hosted({ data });
    const child = await (await firstRun(host.url)).addLearner('Ana Ruiz');
    const { bytes: ca, headers } = await send(`${host.url}decant.crt`, asTablet(host));
    expect(headers['content-type']).toBe('application/x-x509-ca-cert');
    expect((await send(`${host.url}decant.crt`)).bytes).toEqual(ca);
    const signIn = (at, trust) =>
      post(
        new URL(SIGN_IN_PATH, at.url.replace('http', 'https')),
        { code: child.code, device: 'd' },
        { ...asTablet(at), ...trust },
      );
    await expect(signIn(host, {})).rejects.toThrow('unable to get local issuer');
    expect((await signIn(host, { ca })).body.learner.name).toBe('Ana Ruiz');

    // Neither a connection that says nothing, nor one that is broken off, keeps it from serving or from stopping.
    const [silent, broken] = [1, 2].map(() => connect(host.port, '127.0.0.1').on('error', () => undefined));
    await Promise.all([once(silent, 'connect'), once(broken, 'connect')]);
    broken.end(Buffer.from([0x16, 3, 1, 0, 2, 9, 9]));
    await once(broken.resume(), 'close');
    expect((await signIn(host, { ca })).status).toBe(200);
    await host.stop();
    expect((await signIn(await hosted({ data }), { ca })).status).toBe(200);
  });

  it('takes and gives nothing of a child in the clear, and tells the teacher of a page that tries', async () => {
    const host = await hosted();
    const desk = await firstRun(host.url);
    const { code } = await desk.addLearner('Ana Ruiz');
    const tablet = await new Tablet(host.url).signIn(code);
    expect((await send(`${host.url}lessons.json`, asTablet(host))).body).toEqual({
      lessons: [],
      classroom: false,
      join: '/join',
    });
    expect((await send(`${host.url}teacher`, asTablet(host))).headers.location).toBe(
      `https://ward.test:${host.port}/teacher`,
    );
    expect((await desk.call('network')).oldPageOpen).toBe(false);

    const signIn = await post(new URL(SIGN_IN_PATH, host.url), { code, device: 'd' }, asTablet(host));
    expect([signIn.status, signIn.body.message]).toEqual([403, expect.stringContaining('need https')]);
    const batch = tablet.batch([tablet.attempt().finish(3)]);
    const sync = await post(
      new URL(SYNC_PATH, host.url),
      batch,
      asTablet(host, { authorization: `Bearer ${tablet.token}` }),
    );
    expect(sync.status).toBe(401);
    expect(query(host.data, 'select count(*) from events')).toEqual([0]);
    expect((await desk.call('network')).oldPageOpen).toBe(true);
  });

  it("knows its own plain addresses from anyone else's, and leads back to the one that an earlier release gave out", async () => {
    const host = await hosted();
    const old = `http://ward.test:${host.port}`;
    const isOurs = async (from) =>
      (await send(`${host.url}join.json?${new URLSearchParams({ from })}`)).body.isOurs;
    expect(await isOurs(old)).toBe(true);
    for (const from of [
      '',
      'null',
      'http://ward.test',
      'http://ward.test:1',
      `http://other.example:${host.port}`,
      `http://other.example/ward.test:${host.port}`,
    ])
      expect(await isOurs(from), from).toBe(false);

    const desk = await firstRun(host.url);
    const sqlite = openSqlite(join(host.data, 'classroom.sqlite'));
    sqlite.prepare("replace into settings values ('address', ?)").run(`${old}/`);
    sqlite.close();
    const offer = async () =>
      (
        await send(`https://127.0.0.1:${host.port}/lessons.json`, {
          ...asTablet(host),
          rejectUnauthorized: false,
        })
      ).body;
    expect(await desk.call('network')).toMatchObject({ upgradedFrom: `${old}/`, changedFrom: null });
    expect(await offer()).toEqual({ lessons: [], classroom: true, join: `${old}/join` });
    expect((await desk.call('setNetwork', { open: false, addressSeen: true })).upgradedFrom).toBeNull();
    expect(await offer()).toEqual({ lessons: [], classroom: true });
    await expect(desk.call('setNetwork', { open: false, address: 'https://other.example/' })).rejects.toThrow(
      '409',
    );
  });
});

describe.runIf(has('openssl', spawnSync('openssl', ['version']).status === 0))(
  'with a certificate given',
  () => {
    function certify(name) {
      const [cert, key] = ['crt', 'key'].map((kind) => join(folder, `${name}.${kind}`));
      const how = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=lab'.split(
        ' ',
      );
      spawnSync('openssl', [
        ...how,
        '-addext',
        'subjectAltName=DNS:lab.example,IP:127.0.0.1',
        '-out',
        cert,
        '-keyout',
        key,
      ]);
      return { cert, key };
    }

    it('lets a teacher sign in from another device, but not set up', async () => {
      const { cert, key } = certify('lab');
      const { url, port, data } = await hosted({ flags: ['--cert', cert, '--key', key] });
      expect(url).toBe(`https://127.0.0.1:${port}/`);
      const ca = readFileSync(cert);
      const elsewhere = new Desk(url, {
        ca,
        headers: { host: `lab.example:${port}`, 'x-forwarded-for': '192.0.2.1' },
      });
      await expect(elsewhere.call('setUp', { name: 'Anyone', password: PASSWORD })).rejects.toThrow('403');
      await firstRun(url, { ca });
      expect((await elsewhere.try('signIn', { password: PASSWORD })).headers['set-cookie'][0]).toContain(
        '; Secure',
      );
      expect((await elsewhere.call('setNetwork', { open: true })).addresses).toContain(
        `https://lab.example:${port}/`,
      );
      expect((await send(url, { ca, agent: false })).status).toBe(200);
      // The host makes no authority of its own beside a certificate that was given.
      expect((await send(`${url}decant.crt`, { ca })).status).toBe(404);
      expect(existsSync(join(data, 'https.json'))).toBe(false);
    });

    it('says what is wrong with the files', async () => {
      const [one, other] = [certify('one'), certify('other')];
      const reading = (cert, key) => () => readTls({ cert, key }, console.error);
      expect(reading(one.key, one.cert)).toThrow('one.key: is not a certificate');
      expect(reading(one.cert, one.cert)).toThrow('one.crt: is not a private key');
      expect(reading(one.cert, other.key)).toThrow('other.key: is not the key of the certificate in');
      expect(reading(one.cert, 'missing.key')).toThrow('missing.key: there is no such file');
      expect(await decant('--cert', one.cert, '--data', folder)).toMatchObject({
        status: 1,
        stderr: 'decant: https needs both --cert and --key\n',
      });
    });
  },
);
