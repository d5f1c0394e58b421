// Sony's DualSense, over USB. Its motion sensors have x to the right, y out of its face and z towards the player.
import type { Vector } from '../effects.ts';
import { type Controller, type ControllerState, type Decoder, shaped, turnAbout } from './controller.ts';

/** Gravity corrects the gyroscope's drift over this many seconds. */
const SETTLING = 0.4;
/** Counts a second of the sensors' clock. */
const TIMESTAMP_RATE = 3e6;
const TRIGGER_OFF = 0x05;
const TRIGGER_RESISTS = 0x21;
/** The trigger's travel has this many zones, each with three bits of strength. */
const ZONES = 10;

interface Scale {
  bias: number;
  factor: number;
}

/**
 * Gives the factors that turn readings into rad/s and g. If the controller's own calibration is missing or blank,
 * typical figures are used.
 */
function scales(calibration: Buffer | null): { gyro: Scale[]; accelerometer: Scale[] } {
  const word = (at: number): number =>
    calibration && calibration.length >= 35 ? calibration.readInt16LE(at) : 0;
  const or = (factor: number, typical: number): number =>
    factor > 0 && factor < Infinity ? factor : typical;
  return {
    gyro: [0, 1, 2].map((axis) => ({
      bias: word(1 + 2 * axis),
      factor:
        (or((word(19) + word(21)) / (word(7 + 4 * axis) - word(9 + 4 * axis)), 1 / 16.4) * Math.PI) / 180,
    })),
    accelerometer: [0, 1, 2].map((axis) => {
      const [plus, minus] = [word(23 + 4 * axis), word(25 + 4 * axis)];
      return { bias: (plus + minus) / 2, factor: or(2 / (plus - minus), 1 / 8192) };
    }),
  };
}

class DualSenseDecoder implements Decoder {
  private readonly scales;
  /** Straight up, in the controller's frame. */
  private up: number[] | null = null;
  private stamp = 0;

  constructor(calibration: Buffer | null) {
    this.scales = scales(calibration);
  }

  read(report: Buffer): ControllerState | 'needs-cable' | null {
    // Over Bluetooth it sends a short report 1, or report 0x31.
    if (report[0] === 0x31 || (report[0] === 1 && [10, 78].includes(report.length))) return 'needs-cable';
    if (report[0] !== 1 || report.length !== 64) return null;
    const [x, y, z] = this.follow(report);
    const stick = (at: number): number => shaped((report[at] - 127.5) / 127.5, 0.12);
    return {
      push: [stick(3), -stick(4), 0],
      orientation: turnAbout([-z, 0, x], Math.atan2(Math.hypot(x, z), y)),
      // R2, circle and R1.
      digital: [report[6] > 60, (report[8] & 0x40) !== 0, (report[9] & 0x02) !== 0],
      analog: [report[6] / 255, report[5] / 255],
      // The touch pad, which is the largest button.
      stop: (report[10] & 0x02) !== 0,
    };
  }

  /** A complementary filter: the gyroscope turns `up`, and the accelerometer slowly pulls it true. */
  private follow(report: Buffer): Vector {
    const axes = (at: number, each: Scale[]): number[] =>
      each.map(({ bias, factor }, axis) => (report.readInt16LE(at + 2 * axis) - bias) * factor);
    const [p, q, r] = axes(16, this.scales.gyro);
    const felt = axes(22, this.scales.accelerometer);
    const stamp = report.readUInt32LE(28);
    const dt = Math.min(0.05, ((stamp - this.stamp) >>> 0) / TIMESTAMP_RATE);
    this.stamp = stamp;
    const [x, y, z] = this.up ?? felt;
    const turned = [x + (y * r - z * q) * dt, y + (z * p - x * r) * dt, z + (x * q - y * p) * dt];
    this.up = turned.map((part, axis) => part + ((felt[axis] - part) * dt) / SETTLING);
    return [this.up[0], this.up[1], this.up[2]];
  }
}

/** The load as the right trigger's resistance, in eight steps, and the flow on the small rumble motor. */
function output(load: number, flow: number): number[] {
  const report = Buffer.alloc(63);
  report[0] = 0x02;
  report[1] = 0x03 | 0x04;
  report[3] = Math.round(160 * flow);
  report[11] = load > 0 ? TRIGGER_RESISTS : TRIGGER_OFF;
  if (load > 0) {
    const strength = Math.ceil(8 * load) - 1;
    report.writeUInt16LE(2 ** ZONES - 1, 12);
    report.writeUInt32LE((strength * (8 ** ZONES - 1)) / 7, 14);
  }
  return [...report];
}

export const DUALSENSE: Controller = {
  ids: { 0x054c: [0x0ce6, 0x0df2] },
  decoder: (feature) => new DualSenseDecoder(feature(0x05, 41)),
  output,
};
