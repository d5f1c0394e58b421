import { z } from 'zod';

/** In newtons. */
export const DEFAULT_CAP = 4;
export const DEVICE_LIMIT = 8;
/** The share of the reference's motor values that a real Falcon gets until it has been calibrated. */
export const UNCALIBRATED_SCALE = 0.4;

export const limitsSchema = z.strictObject({
  /** N */
  cap: z.number().min(0).max(DEVICE_LIMIT),
  /** A real Falcon's calibration: its share of the reference's motor values. */
  scale: z.number().min(0).max(1),
});
export type Limits = z.infer<typeof limitsSchema>;
