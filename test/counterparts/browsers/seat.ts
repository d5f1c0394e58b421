// One browser for all of a file's tests, and for each test an empty classroom whose certificate that browser trusts.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CERTIFICATE_PATH } from '../../../events/join.ts';
import { startHost } from '../../../scripts/host.js';
import { send } from '../../classroom.ts';
import { type Launch, startBrowser } from './driver.ts';
import { User } from './user.ts';

/** This computer, as a tablet knows it. */
const NAME = 'ward.test';

/** Sets a browser up in `home`, to find `name` on this computer and to trust `certificate` as an authority. */
export type Browser = (home: string, classroom: { name: string; certificate: Buffer }) => Launch;

/** A host's https address. Its port is its own, so the browser has nothing stored for it. */
export const wardUrl = ({ url }) => url.replace('http://127.0.0.1', `https://${NAME}`);

export function seatAt(prepare: Browser) {
  const home = mkdtempSync(join(tmpdir(), 'decant-browser-'));
  const data = join(home, 'data');
  let browser;

  beforeAll(async () => {
    const host = await startHost({ data });
    const fetching = send(new URL(CERTIFICATE_PATH, host.url), { headers: { host: NAME } });
    const { bytes: certificate } = await fetching.finally(host.stop);
    browser = await startBrowser(prepare(home, { name: NAME, certificate }), home);
  });
  afterAll(async () => {
    await browser?.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });

  /** Runs a test's `play`, and then fails if any page had an error. */
  return async function sit(play) {
    const user = new User(browser.driver);
    const host = await startHost({
      prepare: (own) => copyFileSync(join(data, 'https.json'), join(own, 'https.json')),
    });
    onTestFinished(async () => {
      await browser.driver.get('about:blank');
      await host.stop();
    });
    await user.resize(1024, 768);
    try {
      await play(user, host);
    } catch (cause) {
      throw new Error(
        `The page says: ${JSON.stringify((await user.text()).slice(0, 600))}\nIts errors: ${await user.errors()}`,
        { cause },
      );
    }
    expect(await user.errors()).toEqual([]);
  };
}
