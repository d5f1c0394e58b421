import { addAmounts, type Portion } from '../liquid/medium.ts';
import type { Stock } from './stock.ts';

export interface LedgerData {
  supplied: number[];
  wiped: number[];
  discarded: number[];
  escaped: number[];
}

/** What has come onto the bench and what has left it, for each substance. */
export class Ledger {
  readonly supplied: Float64Array;
  /** Puddles that were wiped up. */
  readonly wiped: Float64Array;
  /** Liquid that was tipped away, or cleared with its glass. */
  readonly discarded: Float64Array;
  /** Gas and steam that have gone into the room. */
  readonly escaped: Float64Array;

  constructor(private readonly stock: Stock) {
    const { channels } = stock.medium;
    this.escaped = new Float64Array(channels);
    this.supplied = new Float64Array(channels);
    this.wiped = new Float64Array(channels);
    this.discarded = new Float64Array(channels);
  }

  supply(portion: Portion): Portion {
    addAmounts(this.supplied, portion.amounts);
    return portion;
  }

  /** The largest relative difference between what was supplied and what can be accounted for. */
  error(present: Float64Array): number {
    const all = this.stock.conserved(
      present.map((amount, i) => amount + this.wiped[i] + this.discarded[i] + this.escaped[i]),
    );
    const errors = [...this.stock.conserved(this.supplied)].map((supplied, i) => {
      const found = all[i];
      return found === supplied ? 0 : Math.abs(found - supplied) / Math.max(found, supplied);
    });
    return Math.max(...errors);
  }

  save(): LedgerData {
    return {
      supplied: [...this.supplied],
      wiped: [...this.wiped],
      discarded: [...this.discarded],
      escaped: [...this.escaped],
    };
  }

  restore(data: LedgerData): void {
    this.supplied.set(data.supplied);
    this.wiped.set(data.wiped);
    this.discarded.set(data.discarded);
    this.escaped.set(data.escaped);
  }
}
