// How liquid that has not yet mixed looks on a bench with chemistry. Only pictures depend on it.
import { Look, Mixture } from '../../chemistry/index.ts';
import type { Parcel } from '../../liquid/parcels.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import type { VesselChemistry } from './vessel-chemistry.ts';
import { WATERY } from '../stock.ts';

export interface CloudLook {
  parcel: Parcel;
  spread: number;
  /** m³, with the liquid that it has drawn in and reacted with. */
  volume: number;
  look: Look;
}

export class CloudLooks {
  /** The liquid round the clouds, and then each cloud. Each has its own solver, which then starts close. */
  private readonly parts: { mixture: Mixture; look: Look }[] = [];

  constructor(
    private readonly vessel: Vessel,
    private readonly chemistry: VesselChemistry,
  ) {}

  /** `around` is the watery layer outside its clouds. */
  find(): { around: Look; clouds: CloudLook[] } {
    const water = this.vessel.contents.layers[WATERY];
    const parcels = this.vessel.parcels.slots.filter(({ spread, phase }) => spread > 0 && phase === WATERY);
    const rest = water.volume - parcels.reduce((sum, { volume }) => sum + volume, 0);
    if (parcels.length === 0 || rest <= 0.02 * water.volume)
      return { around: this.chemistry.looks[WATERY], clouds: [] };
    // What is in a cloud has not yet reacted with the liquid round it.
    const outside = water.amounts.map((all, k) =>
      Math.max(
        0,
        parcels.reduce((left, { amounts }) => left - amounts[k], all),
      ),
    );
    const around = this.solve(0, outside);
    const clouds = parcels.map((parcel, i) => {
      const spread = Math.max(0.004, parcel.spread);
      const drawnIn = Math.min(rest, 6 * spread ** 3);
      const amounts = parcel.amounts.map((amount, k) => amount + (outside[k] * drawnIn) / rest);
      return { parcel, spread, volume: parcel.volume + drawnIn, look: this.solve(1 + i, amounts) };
    });
    return { around, clouds };
  }

  private solve(index: number, amounts: Float64Array): Look {
    const { mixture, look } = (this.parts[index] ??= { mixture: new Mixture(), look: new Look() });
    mixture.solve(amounts);
    mixture.look(this.chemistry.depth, look);
    return look;
  }
}
