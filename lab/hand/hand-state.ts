import type { Quat, Vec3 } from '../../liquid/vector.ts';
import type { AimPlan } from './aim.ts';
import type { Dose } from './dose.ts';
import type { Follower } from './follower.ts';
import type { Item } from '../item.ts';

/** The part of a hand that steering, circling, dispensing and contact work on. `Hand` explains each field. */
export interface HandState {
  readonly item: Item;
  readonly mode: 'carry' | 'aim' | 'heat' | 'lower';
  readonly target: Item | null;
  readonly burner: Item | null;
  readonly tap: Item | null;
  readonly solid: boolean;
  readonly ideal: boolean;
  readonly arrived: boolean;
  readonly tilt: number;
  readonly upturned: boolean;
  readonly stirring: number;
  drawing: number;
  readonly plan: AimPlan;
  readonly dose: Dose;
  readonly follower: Follower;
  readonly place: Vec3;
  readonly turn: Quat;
  readonly middle: number;
}
