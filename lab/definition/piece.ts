// An item on the bench, as its own definition sees it.
import type { Glassware } from '../../liquid/glassware.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import type { Filter } from '../filter.ts';
import type { VesselChemistry } from '../reacting/vessel-chemistry.ts';
import type { Traits } from './traits.ts';

export type SettingValue = number | boolean | string;
export type SettingValues = Readonly<Record<string, SettingValue>>;
/** Flat, so that a shallow copy saves it. */
export type InnerState = Record<string, SettingValue | null>;

export interface Piece<Settings = Record<string, SettingValue>, State = InnerState> {
  readonly id: string;
  readonly traits: Traits;
  /** Its glass; or, if it has none, a cylinder that holds its parts. */
  readonly glass: Glassware;
  /** Whatever holds its liquid. */
  readonly store: Vessel | null;
  /** The same as `store`, if that is poured by tipping and can be poured into. */
  readonly vessel: Vessel | null;
  readonly chemistry: VesselChemistry | null;
  readonly filter: Filter | null;
  /** The amounts of gas that it holds in. */
  readonly gas: Float64Array | null;
  /** The amounts that it is made of, where those can change: an electrode's metal, or a bridge's salt. */
  readonly substance: Float64Array | null;
  readonly volume_mL: number;
  /** Where on the bench it stands, or last stood. */
  readonly home: number;
  /** The vessel that it has been left in. */
  readonly host: Piece | null;
  readonly settings: Settings;
  readonly innerState: State;
}
