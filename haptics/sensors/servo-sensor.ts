import type { Limits } from '../limits.ts';
import type { EffectId, Servo, Trace } from '../servo.ts';
import type { Feel, Sensor, SensorReading } from './sensor.ts';

/** A Falcon, real or simulated. */
export class ServoSensor implements Sensor {
  private readonly ids = new Map<string, EffectId>();

  constructor(readonly servo: Servo) {}

  get stopped(): boolean {
    return this.servo.read().stopped;
  }

  set stopped(stopped: boolean) {
    if (stopped) this.servo.stop();
    else this.servo.resume();
  }

  read(): SensorReading {
    const { link, progress, homed, realTime, position, buttons, force } = this.servo.read();
    return {
      state: link !== 'connected' ? link : homed.includes(false) ? 'homing' : 'ready',
      progress,
      homed,
      realTime,
      position,
      orientation: null,
      digital: [buttons.centre, buttons.minus, buttons.plus],
      analog: [],
      force,
    };
  }

  feel({ effects }: Feel): void {
    const { servo, ids } = this;
    for (const [name, id] of ids) {
      if (Object.hasOwn(effects, name)) continue;
      servo.remove(id);
      ids.delete(name);
    }
    // With nothing to feel the servo is left to fall silent, so that whatever is picked up next ramps in.
    for (const [name, effect] of Object.entries(effects)) {
      const id = ids.get(name);
      if (id === undefined) ids.set(name, servo.add(effect));
      else servo.update(id, effect);
    }
  }

  limit(limits: Limits): void {
    this.servo.limit(limits);
  }

  trace(on: boolean): Trace {
    return this.servo.trace(on);
  }

  close(): void {
    this.servo.close();
  }
}
