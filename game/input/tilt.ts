// Pouring by tilting the tablet itself.
import { clamp, DEG } from '../../liquid/units.ts';
import type { Controls } from './controls.ts';

type Direction = [x: number, y: number, z: number];

/** Degrees from the resting posture at which pouring starts. */
const START = 10;
/** Degrees from the resting posture at which pouring is fastest. */
const FULL = 40;
/** Of the way to the latest reading, in each step. */
const EASING = { plain: 0.3, steadied: 0.06 };

interface AskFirst {
  requestPermission?: () => Promise<string>;
}

/** The sensor is kept from pages that are not secure. */
export const canTilt = (): boolean => isSecureContext && 'DeviceOrientationEvent' in globalThis;

/** Call from a tap, which an iPad needs before it will ask. */
export async function allowTilt(): Promise<boolean> {
  if (!canTilt()) return false;
  const answer = await (DeviceOrientationEvent as AskFirst).requestPermission?.().catch(() => 'denied');
  return answer !== 'denied';
}

/** Which way is up, in the tablet's own frame. Unlike the angles themselves, this has no jumps. */
const upFrom = (beta: number, gamma: number): Direction => [
  -Math.cos(beta * DEG) * Math.sin(gamma * DEG),
  Math.sin(beta * DEG),
  Math.cos(beta * DEG) * Math.cos(gamma * DEG),
];

/**
 * However the tablet is held when a glass is aimed counts as level, and leaning it any way from there pours. So it works
 * the same sitting up, on one's side, or with the tablet overhead.
 */
export class TiltInput {
  private latest: Direction | null = null;
  private up: Direction | null = null;
  private level: Direction | null = null;
  private aim = '';

  constructor(private readonly controls: Controls) {}

  read({ beta, gamma }: Pick<DeviceOrientationEvent, 'beta' | 'gamma'>): void {
    if (beta !== null && gamma !== null) this.latest = upFrom(beta, gamma);
  }

  /** Call before each step of the lab. Returns whether the tablet is leaning enough to pour. */
  tick(steadied: boolean): boolean {
    const { latest, controls } = this;
    const { hand } = controls.session.lab;
    if (!latest) return false;
    const share = EASING[steadied ? 'steadied' : 'plain'];
    const up = (this.up ??= [...latest]);
    for (const axis of [0, 1, 2]) up[axis] += share * (latest[axis] - up[axis]);

    const watched = controls.session.playable && !controls.covered;
    const ready = hand?.item.vessel && hand.arrived && !hand.dose.active && watched;
    const aim = ready ? `${hand.item.id} ${hand.target?.id} ${controls.interruptions}` : '';
    if (aim !== this.aim) {
      this.level = aim ? [...latest] : null;
      this.up = [...latest];
      this.aim = aim;
    } else if (this.level) {
      const cosine = this.level.reduce((sum, part, axis) => sum + part * up[axis], 0) / Math.hypot(...up);
      const degrees = Math.acos(clamp(cosine, -1, 1)) / DEG;
      controls.tipper.lean(clamp((degrees - START) / (FULL - START), 0, 1));
      return degrees > START;
    }
    return false;
  }
}
