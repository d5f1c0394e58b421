import { z } from 'zod';

/** In newtons. */
export const DEFAULT_CAP = 4;
export const DEVICE_LIMIT = 8;
/** The share of libnifalcon's motor values that a real Falcon gets until it has been calibrated. */
export const UNCALIBRATED_SCALE = 0.4;
/** Force and rumble lapse after this many ms with no sign of life from the game. native/servo.h has the same limit. */
export const SILENCE_MS = 80;

export const limitsSchema = z.strictObject({
  /** N */
  cap: z.number().min(0).max(DEVICE_LIMIT),
  /** A real Falcon's calibration: its share of libnifalcon's motor values. */
  scale: z.number().min(0).max(1),
});
export type Limits = z.infer<typeof limitsSchema>;
