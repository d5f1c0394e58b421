// The desktop app. The host runs in this process, so stopping force waits for no message, and the servo's own
// guards see the app crash.
//
// Electron's RunAsNode fuse must stay on, because the host checks a teacher's experiment by running `decant check` with the
// app's own program. The app has only better-sqlite3 13, whose Node-API build Forge's rebuild leaves as it is.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, powerMonitor } from 'electron';
import isInstalling from 'electron-squirrel-startup';
import { dataFolder } from '../host/data-folder.ts';
import { type Flags, readFlags, type Wishes } from '../host/cli/desktop-flags.ts';
import { warn } from '../host/cli/output.ts';
import { type RunningHost, startHost } from '../host/server/start.ts';
import { CHANNELS } from './channels.ts';
import { askToRetry, causeOf, showMessage } from './dialogs.ts';
import { offerKiosk } from './kiosk.ts';
import { bundledLibusb } from './libusb.ts';
import { fullMenu } from './menu.ts';
import { fetchNoDictionaries, limitPermissions, saveDownloads, trustCertificate } from './session.ts';
import { loadPage, openWindow } from './window.ts';

const CANNOT_START = 'Decant could not start.';
const problems = new Set<string>();

function note(problem: string): void {
  problems.add(problem);
  warn(problem);
}

/** Starts the host. It never moves to another port, because the page's stored work belongs to its address. */
async function startOrGiveUp(flags: Flags): Promise<RunningHost | null> {
  for (;;) {
    try {
      return await startHost(flags, note);
    } catch (error) {
      if (!(await askToRetry(CANNOT_START, causeOf(error)))) return null;
    }
  }
}

function guardForce(window: BrowserWindow, host: RunningHost): void {
  const rest = (): void => {
    host.stopForce();
    if (!window.isDestroyed()) window.webContents.send(CHANNELS.sleep);
  };
  powerMonitor.on('suspend', rest).on('lock-screen', rest).on('shutdown', rest);
  // Windows shuts down without any of the app's events.
  window.on('session-end', rest);
  app.on('before-quit', host.stopForce);
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Electron ignores a second `quit` until this event is over.
    void host.close().finally(() => setImmediate(() => app.quit()));
  });
}

async function resetPassword(window: BrowserWindow, data: string, teacher?: string): Promise<void> {
  try {
    const drawn = await (await import('../host/cli/classroom-commands.ts')).drawPassword({ data, teacher });
    const message = `The password of ${drawn.teacher} is now: ${drawn.password}`;
    await showMessage(message, 'Write it down, sign in with it, and then choose one of your own.', window);
  } catch (error) {
    await showMessage('No password was changed.', causeOf(error), window);
  }
}

async function open(flags: Flags): Promise<void> {
  const host = await startOrGiveUp(flags);
  if (!host) return app.quit();
  const window = openWindow(host);
  guardForce(window, host);
  limitPermissions(window.webContents.session);
  if (host.certificate) trustCertificate(window.webContents.session, host.certificate);
  saveDownloads(window);
  const setKiosk = offerKiosk(window, host.url, fullMenu(window, host, problems));
  const grant = (wishes: Wishes): void => {
    if (wishes.kiosk) setKiosk(true);
    if (wishes.resetPassword) void resetPassword(window, host.data, wishes.teacher);
  };
  app.on('second-instance', (_event, _words, _folder, wishes) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    grant(wishes ?? {});
  });
  // The app quits on macOS too, because with no window nothing would show that tablets can still join.
  app.on('window-all-closed', () => app.quit());
  loadPage(window, host.url);
  grant(flags);
}

/** All that comes before the first `await` must be done before Electron is ready. */
async function main(): Promise<void> {
  app.enableSandbox();
  // On Linux, Chromium has no voices without this.
  app.commandLine.appendSwitch('enable-speech-dispatcher');
  app.on('session-created', fetchNoDictionaries);
  const flags = readFlags(process.argv.slice(1));
  // The browser's profile goes in the data folder, so that deleting that folder erases everything, as docs/privacy.md
  // says.
  const profile = join(dataFolder(flags.data), 'window');
  mkdirSync(profile, { recursive: true, mode: 0o700 });
  app.setPath('userData', profile);
  if (!app.requestSingleInstanceLock(flags)) return app.quit();
  if (app.isPackaged) process.env.DECANT_LIBUSB ??= bundledLibusb(process.resourcesPath, process.platform);
  await app.whenReady();
  await open(flags);
}

async function fail(error: unknown): Promise<void> {
  warn(causeOf(error));
  await app.whenReady();
  await showMessage(CANNOT_START, causeOf(error));
  app.exit(1);
}

// This is not awaited, because Electron becomes ready only once this module has finished.
if (!isInstalling) main().catch(fail);
