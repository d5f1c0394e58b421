// Level, flow and pH as tones, for a learner who listens rather than looks.
import { readingsOf } from '../../lab/measuring/instruments.ts';
import type { Item } from '../../lab/item.ts';
import type { Lab } from '../../lab/lab.ts';
import { clamp, ML } from '../../liquid/units.ts';

export const TONE_NAMES = ['level', 'flow', 'pH'] as const;
/** The rate at which each one's loop is played, from 0.5 to 4; or null for silence. */
export type Tones = Record<(typeof TONE_NAMES)[number], number | null>;
export const SILENCE: Tones = { level: null, flow: null, pH: null };

/** s for which a tone goes on after what it stands for has stopped changing. */
const LINGER = 0.8;
/** From 0 to 1, over three octaves. */
const rateFor = (share: number): number => Number((0.5 * 8 ** clamp(share, 0, 1)).toFixed(3));

/** Each tone sounds only while it has news, so that a still bench is quiet. */
export class ToneMaker {
  private level: { item: Item | null; until: number } = { item: null, until: 0 };
  private pH: { value: number | null; until: number } = { value: null, until: 0 };
  private aimedAt: Item | null = null;

  /** `now` is in seconds. */
  listen(lab: Lab, now: number): Tones {
    const inflow = ({ vessel }: Item): number => (vessel?.inflow ?? 0) / ML;
    const filling = lab.items
      .filter((item) => inflow(item) > 0.005)
      .sort((a, b) => inflow(b) - inflow(a))
      .at(0);
    const target = lab.hand?.target ?? lab.looking;
    const heard = filling ?? (target !== this.aimedAt ? target : null);
    this.aimedAt = target;
    if (heard) this.level = { item: heard, until: now + LINGER };
    const { item, until } = this.level;
    const store = now < until && !item?.plan.covered ? item?.store : null;

    // Only a meter can be heard, so that the tone gives no unknown away.
    const value = lab.hasChemistry
      ? (readingsOf(lab).find(({ scale, value }) => scale.quantity === 'pH' && value !== null)?.value ?? null)
      : null;
    if (value !== null && Math.abs(value - (this.pH.value ?? Infinity)) >= 0.05)
      this.pH = { value, until: now + LINGER };
    if (value === null) this.pH = { value, until: 0 };
    return {
      level: store ? rateFor(Math.max(0, store.cut.level) / store.shape.height) : null,
      // From a slow tick for drops to a purr at 50 mL/s.
      flow: filling ? rateFor(Math.log10(inflow(filling) / 0.05) / 3) : null,
      pH: value !== null && now < this.pH.until ? rateFor(value / 14) : null,
    };
  }
}
