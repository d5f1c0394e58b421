// Starts a WebDriver program on a screen of its own. The program is named, so Selenium never looks for one to download.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';

/** ms for which to wait for anything. It is there to end a hang. */
export const PATIENCE = Number(process.env.DECANT_PATIENCE_MS ?? 180_000);

/** What a browser's check tells the shared cases. */
export interface Launch {
  /** The driver's command line, but for its port. */
  command: string[];
  env?: Record<string, string>;
  capabilities?: object;
}

export async function startBrowser(
  { command: [program, ...words], env, capabilities }: Launch,
  home: string,
) {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(createInterface(screen.stdout), 'line');
  const port = await findFreePort('127.0.0.1');
  // With no bus, the browser starts none of the desktop's services, which would outlive it.
  const desktop = {
    HOME: home,
    LANG: 'C.UTF-8',
    DISPLAY: `:${display}`,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
  };
  const server = spawn(program, [...words, `--port=${port}`], {
    env: { PATH: process.env.PATH, ...desktop, ...env },
  });
  const printed: string[] = [];
  for (const stream of [server.stdout, server.stderr])
    createInterface(stream).on('line', (line) => printed.push(line));
  const ended = once(server, 'exit');
  const stop = () => {
    server.kill();
    screen.kill();
    return ended;
  };

  try {
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, PATIENCE, ended);
    const timeouts = { script: PATIENCE, pageLoad: PATIENCE };
    const driver = WebDriver.createSession(
      new Executor(new HttpClient(url)),
      new Capabilities({ ...capabilities, acceptInsecureCerts: false, timeouts }),
    );
    await driver.getSession();
    return { driver, stop: () => driver.quit().finally(stop) };
  } catch (cause) {
    await stop();
    throw new Error(`The browser did not start. It printed:\n${printed.join('\n')}`, { cause });
  }
}
