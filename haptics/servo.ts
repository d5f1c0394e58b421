import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import {
  type Effect,
  effectSchema,
  forceSchema,
  MAX_EFFECTS,
  pack,
  pointSchema,
  type Vector,
} from './effects.ts';
import { HOLDS, LINKS, PORTS } from './enums.ts';
import { chosenLibusb } from './libusb.ts';
import { DEFAULT_CAP, type Limits, limitsSchema, SILENCE_MS, UNCALIBRATED_SCALE } from './limits.ts';
import { type NativeServo, needAddon } from './native.ts';

export interface ServoOptions extends Partial<Limits> {
  /** A relay stands for a device elsewhere: `place` gives it positions, and `read` has the force to send on. */
  device: 'falcon' | 'simulated' | 'relay';
  /** Novint's program for a Falcon, which needs it after each power-on. */
  firmware?: Uint8Array;
}

const optionsSchema = limitsSchema.partial().extend({
  device: z.enum(['falcon', 'simulated', 'relay']),
  firmware: z.instanceof(Uint8Array, { error: "must be the file's bytes" }).optional(),
});

function parse<T>(schema: z.ZodType<T>, value: T, name: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new RangeError(`${[name, ...path].join('.')}: ${message}`);
}

export interface Buttons {
  plus: boolean;
  /** The button on top of the grip. It stops all force. */
  forward: boolean;
  centre: boolean;
  minus: boolean;
}
const BUTTONS = ['plus', 'forward', 'centre', 'minus'] as const;

export interface ServoReading {
  link: (typeof LINKS)[number];
  /** The progress of a firmware upload, from 0 to 1. */
  progress: number;
  /** Whether each of the top, right and left legs has been homed. */
  homed: [boolean, boolean, boolean];
  position: Vector;
  velocity: Vector;
  buttons: Buttons;
  /** What was last sent, after every safeguard. */
  force: Vector;
  /** Why there is no force; null while force is allowed. */
  hold: (typeof HOLDS)[number];
  stopped: boolean;
  /** Whether the system gave the thread real-time priority. */
  realTime: boolean;
  ticks: number;
}

export interface Trace {
  /** In seconds: when a tick began on a monotonic clock, how late that was, and how long it took. */
  ticks: { time: number; late: number; cost: number; position: Vector; force: Vector }[];
  /** Ticks that were lost because the trace was not taken for over four seconds. */
  dropped: number;
}

export type EffectId = number & { readonly of: 'effect' };

const vectorAt = (values: Float64Array, at: number): Vector => [values[at], values[at + 1], values[at + 2]];

/**
 * A device, with a native thread that renders effects on it at 1 kHz. Force lasts only while `keepAlive`,
 * `setForce`, `add` or `update` has been called in the last 80 ms. A value that is refused also stops all force.
 */
export class Servo {
  private readonly native: NativeServo;
  private readonly slots = new Map<EffectId, number>();
  /** The free slots, with the longest unused first, so that an effect that was removed has time to fade. */
  private readonly free = Array.from({ length: MAX_EFFECTS }, (_, slot) => slot);
  private readonly limits: Limits = { cap: DEFAULT_CAP, scale: UNCALIBRATED_SCALE };
  private lastId = 0;
  private aliveAt = 0;

  constructor(private readonly options: ServoOptions) {
    const { device, firmware, ...limits } = parse(optionsSchema, options, 'options');
    this.native = new (needAddon().NativeServo)(device, chosenLibusb(), firmware);
    this.limit(limits);
  }

  read(): ServoReading {
    const values = this.native.read();
    const [buttons, legs, hold, link, progress, realTime, ticks, stopped] = values.subarray(9);
    const bit = (bits: number, index: number): boolean => (bits & (1 << index)) !== 0;
    return {
      link: LINKS[link],
      progress,
      homed: [bit(legs, 0), bit(legs, 1), bit(legs, 2)],
      position: vectorAt(values, 0),
      velocity: vectorAt(values, 3),
      buttons: {
        plus: bit(buttons, 0),
        forward: bit(buttons, 1),
        centre: bit(buttons, 2),
        minus: bit(buttons, 3),
      },
      force: vectorAt(values, 6),
      hold: HOLDS[hold],
      stopped: stopped === 1,
      realTime: realTime === 1,
      ticks,
    };
  }

  /** Waits for a reading that meets a test. */
  async until(test: (reading: ServoReading) => boolean): Promise<ServoReading> {
    for (; ; await sleep(5)) {
      const reading = this.read();
      if (test(reading)) return reading;
    }
  }

  /** Adds a force on top of the effects. Unlike an effect, it does not come back after the servo has lapsed. */
  setForce(force: Vector): void {
    this.check(forceSchema, force, 'force');
    this.keepAlive();
    this.native.setForce(...force);
  }

  add(effect: Effect): EffectId {
    this.check(effectSchema, effect, 'effect');
    const slot = this.free.shift();
    if (slot === undefined) throw new RangeError(`A servo holds at most ${MAX_EFFECTS} effects.`);
    const id = ++this.lastId as EffectId;
    this.slots.set(id, slot);
    this.update(id, effect);
    return id;
  }

  /** The effect glides to its new values over 20 ms. */
  update(id: EffectId, effect: Effect): void {
    const [kind, ...values] = pack(this.check(effectSchema, effect, 'effect'));
    this.native.setEffect(this.slotOf(id), kind, id, ...values);
    this.keepAlive();
  }

  remove(id: EffectId): void {
    const slot = this.slotOf(id);
    this.native.setEffect(slot, 0, id);
    this.slots.delete(id);
    this.free.push(slot);
  }

  limit(limits: Partial<Limits>): void {
    const { cap = this.limits.cap, scale = this.limits.scale } = this.check(
      limitsSchema.partial(),
      limits,
      'limits',
    );
    Object.assign(this.limits, { cap, scale });
    // The simulated device is built to libnifalcon's scale.
    this.native.setLimits(cap, this.options.device === 'falcon' ? scale : 1);
  }

  keepAlive(): void {
    const now = performance.now();
    // A direct force from before a silence is out of date, and must not come back.
    if (now - this.aliveAt > SILENCE_MS) this.native.setForce(0, 0, 0);
    this.aliveAt = now;
    this.native.keepAlive();
  }

  /** Drops the direct force, and falls silent at once. The next sign of life starts a new ramp. */
  lapse(): void {
    this.native.setForce(0, 0, 0);
    this.native.lapse();
  }

  /** Ends all force at once, until `resume`. */
  stop(): void {
    this.native.setStopped(true);
  }

  resume(): void {
    this.native.setStopped(false);
  }

  /** Returns every tick since the last call, and goes on recording if `on`. */
  trace(on = true): Trace {
    const values = this.native.trace(on);
    const ticks = Array.from({ length: (values.length - 1) / 9 }, (_, tick) => {
      const at = 1 + 9 * tick;
      const [time, late, cost] = vectorAt(values, at);
      return { time, late, cost, position: vectorAt(values, at + 3), force: vectorAt(values, at + 6) };
    });
    return { ticks, dropped: values[0] };
  }

  /** For the simulated device: where its hand tries to hold the grip, and what it presses. */
  steer(goal: Vector, buttons: Partial<Buttons> = {}): void {
    const bits = BUTTONS.reduce((sum, name, index) => sum + (buttons[name] ? 1 << index : 0), 0);
    this.native.steer(...this.check(pointSchema, goal, 'goal'), bits);
  }

  /** For the simulated device: what the computer finds on its USB port. */
  setPort(port: (typeof PORTS)[number]): void {
    this.native.setPort(PORTS.indexOf(this.check(z.enum(PORTS), port, 'port')));
  }

  /** For a relay: where the far grip is. */
  place(position: Vector): void {
    this.native.place(...this.check(pointSchema, position, 'position'));
  }

  /**
   * For a relay: has the thread itself write haptic_v1 forces to a socket, or with null stop doing so. Returns false
   * where it cannot, as on Windows.
   */
  sendTo(socket: Socket | null): boolean {
    // Node has no public name for a socket's descriptor.
    return this.native.sendTo((socket as { _handle?: { fd?: number } } | null)?._handle?.fd ?? -1);
  }

  /** Sends zero force, and lets the device go. */
  close(): void {
    this.native.close();
  }

  private slotOf(id: EffectId): number {
    const slot = this.slots.get(id);
    if (slot === undefined) throw new RangeError(`There is no effect ${id}; it may have been removed.`);
    return slot;
  }

  private check<T>(schema: z.ZodType<T>, value: T, name: string): T {
    try {
      return parse(schema, value, name);
    } catch (error) {
      // The code that worked out this bad value can no longer be trusted with the force that is already on.
      this.stop();
      throw error;
    }
  }
}
