// What an instrument can show, and what one reading is.
import { z } from 'zod';

export interface Scale {
  quantity:
    | 'temperature'
    | 'pH'
    | 'conductivity'
    | 'volume'
    | 'mass'
    | 'absorbance'
    | 'length'
    | 'voltage'
    | 'current'
    | 'time';
  unit: string;
  /** Its smallest step, and the most that it can show. */
  step: number;
  most: number;
  /** How far a reading may be out, on a bench with scatter: by default one step, and no share of the reading. */
  tolerance?: number;
  tolerance_percent?: number;
  /** Between the marks of a printed scale. By default, one step. */
  division?: number;
  /** Its numbers grow downwards. */
  downwards?: boolean;
}

export const decimalsOf = ({ step }: Pick<Scale, 'step'>): number =>
  Math.max(0, Math.ceil(-Math.log10(step) - 1e-9));

export const wavelengthSchema = z.number().min(400).max(800);

/** How one reading was taken. */
export const circumstancesSchema = z
  .object({
    /** The id of the vessel that was measured. */
    sample: z.string(),
    /** The wavelength of the light. */
    nm: z.number(),
    /** The mass that had been zeroed away. */
    tare_g: z.number(),
  })
  .partial();

export type Circumstances = z.infer<typeof circumstancesSchema>;

export interface Reading {
  id: string;
  kind: string;
  scale: Scale;
  /** Null while it touches nothing that it can read, or is past its range. */
  value: number | null;
  over: boolean;
  taken: Circumstances;
}
