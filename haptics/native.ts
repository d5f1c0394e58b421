// Loads the C++ addon, and types it.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

export interface NativeServo {
  setEffect(slot: number, kind: number, serial: number, ...values: number[]): void;
  setForce(x: number, y: number, z: number): void;
  setLimits(cap: number, scale: number): void;
  keepAlive(): void;
  lapse(): void;
  setStopped(stopped: boolean): void;
  read(): Float64Array;
  trace(on: boolean): Float64Array;
  steer(x: number, y: number, z: number, buttons: number): void;
  setPort(port: number): void;
  place(x: number, y: number, z: number): void;
  sendTo(socket: number): boolean;
  close(): void;
}

interface Addon {
  NativeServo: new (device: string, libusb: string, firmware?: Uint8Array) => NativeServo;
  /** Seconds by which each tick of an empty loop woke late. */
  bareLoop(ticks: number): Promise<Float64Array>;
  /** Stops every servo of the process. */
  stopAll: () => void;
}

const require = createRequire(import.meta.url);
const FOLDER = join(dirname(require.resolve('decant-lab/package.json')), 'dist/native');
/** Where the compiler's words are, if building failed. */
export const BUILD_LOG = join(FOLDER, 'build.log');

/** Null if it was not built, as on a computer with no compiler. */
export function findAddon(): Addon | null {
  try {
    return require(process.env.DECANT_SERVO ?? join(FOLDER, 'servo.node')) as Addon;
  } catch {
    return null;
  }
}

export function needAddon(): Addon {
  const addon = findAddon();
  if (!addon) throw new Error('The servo has not been built. It needs a C++ compiler; see docs/haptics.md.');
  // Windows ends the servo's thread before it tells the addon of an exit, so the addon is told earlier.
  if (process.platform === 'win32' && isMainThread)
    process.off('exit', addon.stopAll).on('exit', addon.stopAll);
  return addon;
}
