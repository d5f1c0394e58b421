import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import type { Device, HID } from 'node-hid';
import type { Vector } from '../effects.ts';
import { SILENCE_MS } from '../limits.ts';
import {
  type Feel,
  idleReading,
  type Sensor,
  type SensorReading,
  type SensorState,
  UNTURNED,
} from '../sensors/sensor.ts';
import type { Controller, ControllerState } from './controller.ts';

/**
 * In milliseconds. Listing devices slows the others on the bus, a Falcon among them, so the wait between listings
 * doubles while a controller stays away.
 */
const RETRY = { first: 1000, longest: 8000 };
/**
 * The speed at a full push, in m/s, and the reach to each side, in m. That is a Falcon's workspace, so that the game
 * treats all sensors alike.
 */
const SPEED = 0.05;
const REACH = 0.034;
/** The HID usage page of sticks and multi-axis controllers. A receiver has other interfaces too. */
const GENERIC_DESKTOP = 1;

type Handle = Pick<HID, 'on' | 'write' | 'getFeatureReport' | 'close'>;

/** The part of node-hid that we use. */
export interface Hid {
  devicesAsync(): Promise<Device[]>;
  getHidapiVersion(): string;
  HID: new (path: string, options: { nonExclusive: boolean }) => Handle;
}

/** Null if node-hid, which is optional, is missing or cannot load. */
export function findHid(): Hid | null {
  try {
    const hid = createRequire(import.meta.url)('node-hid') as Hid;
    // The native part is loaded on first use.
    hid.getHidapiVersion();
    return hid;
  } catch {
    return null;
  }
}

/** Paths that a sensor has open, so that two sensors of one type get a controller each. */
const openPaths = new Set<string>();

/** Finds out why a device would not open. hidapi does not say, but on Linux the device's file does. */
function whyClosed(path: string): SensorState {
  try {
    if (path.startsWith('/')) accessSync(path, constants.R_OK | constants.W_OK);
    return 'busy';
  } catch {
    return 'no-permission';
  }
}

/** A controller that a child may own. It cannot push, so what is felt becomes resistance and rumble. */
export class HidSensor implements Sensor {
  private retry?: NodeJS.Timeout;
  private closed = false;
  private readonly silence = setTimeout(() => this.send(0, 0), SILENCE_MS);
  private readonly onExit = (): void => this.close();
  private device: { path: string; handle: Handle } | null = null;
  private state: SensorState = 'searching';
  private now: ControllerState = {
    push: [0, 0, 0],
    orientation: UNTURNED,
    digital: [],
    analog: [],
    stop: false,
  };
  private position: Vector = [0, 0, 0];
  private movedAt = performance.now();
  private sent = '';
  private halted = false;

  constructor(
    private readonly hid: Hid,
    private readonly controller: Controller,
  ) {
    void this.search(RETRY.first);
    process.on('exit', this.onExit);
  }

  get stopped(): boolean {
    return this.halted;
  }

  set stopped(stopped: boolean) {
    this.halted = stopped;
    if (stopped) this.send(0, 0);
  }

  read(): SensorReading {
    const { state, position } = this;
    if (state !== 'ready') return idleReading(state);
    const { push, orientation, digital, analog } = this.now;
    const time = performance.now();
    const stride = (SPEED * Math.min(50, time - this.movedAt)) / 1000;
    const [x, y, z] = position.map((part, axis) =>
      Math.max(-REACH, Math.min(REACH, part + push[axis] * stride)),
    );
    this.movedAt = time;
    this.position = [x, y, z];
    return { state, position: this.position, orientation, digital, analog, force: null };
  }

  feel({ load, flow }: Feel): void {
    if (!this.halted) this.send(load, flow);
    this.silence.refresh();
  }

  /** A controller's motors are too small for the force cap to matter. */
  limit(): void {}

  close(): void {
    process.off('exit', this.onExit);
    this.closed = true;
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.send(0, 0);
    this.drop();
  }

  /** Lists the devices in another thread, since the servo drops its force if this one is held up. */
  private async search(nextWait: number): Promise<void> {
    const listed = await this.hid.devicesAsync().catch(() => []);
    if (this.closed) return;
    this.openOneOf(listed);
    if (!this.device) this.searchAfter(nextWait);
  }

  private searchAfter(wait: number): void {
    this.retry = setTimeout(() => void this.search(Math.min(2 * wait, RETRY.longest)), wait);
  }

  private openOneOf(listed: readonly Device[]): void {
    const { ids } = this.controller;
    const matches = listed.filter(({ vendorId, productId }) => ids[vendorId]?.includes(productId));
    const wanted = matches.filter(({ usagePage }) => !usagePage || usagePage === GENERIC_DESKTOP);
    if (wanted.length === 0 && this.state !== 'unplugged') this.state = 'absent';
    for (const { path = '' } of wanted) {
      if (openPaths.has(path)) {
        this.state = 'busy';
        continue;
      }
      try {
        return this.open(path);
      } catch {
        this.state = whyClosed(path);
      }
    }
  }

  private open(path: string): void {
    // The device is not opened exclusively, so that the browser still gets the buttons that work the menus.
    const handle = new this.hid.HID(path, { nonExclusive: true });
    const decoder = this.controller.decoder((id, length) => {
      try {
        return Buffer.from(handle.getFeatureReport(id, length));
      } catch {
        return null;
      }
    });
    openPaths.add(path);
    this.device = { path, handle };
    this.sent = '';
    // A controller that takes no output also sends nothing until it is touched, so it counts as ready at once.
    this.state = this.controller.output ? 'searching' : 'ready';
    handle.on('error', () => this.device?.handle === handle && this.drop());
    handle.on('data', (report: Buffer) => {
      const heard = this.device?.handle === handle ? decoder.read(report) : null;
      if (heard) this.state = heard === 'needs-cable' ? heard : 'ready';
      if (!heard || heard === 'needs-cable') return;
      this.now = heard;
      if (heard.stop) this.stopped = true;
    });
  }

  private send(load: number, flow: number): void {
    const report = this.state === 'ready' ? this.controller.output?.(load, flow) : undefined;
    if (!report || String(report) === this.sent) return;
    try {
      this.device?.handle.write(report);
      this.sent = String(report);
    } catch {
      this.drop();
    }
  }

  private drop(): void {
    const { device } = this;
    if (!device) return;
    this.device = null;
    this.state = 'unplugged';
    this.now = { ...this.now, push: [0, 0, 0], digital: [] };
    openPaths.delete(device.path);
    if (!this.closed) this.searchAfter(RETRY.first);
    try {
      device.handle.close();
    } catch {
      // The device has gone already.
    }
  }
}
