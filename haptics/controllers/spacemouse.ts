// 3Dconnexion's SpaceMouse. Its own axes are x to the right, y towards the user and z down.
import type { Vector } from '../effects.ts';
import { type Controller, type ControllerState, type Decoder, shaped, turnAbout } from './controller.ts';

const FULL_SCALE = 350;
/** Radians with the cap tipped all the way, which is enough to empty a beaker. */
const FULL_TILT = 2;

function axesAt(report: Buffer, at: number): Vector {
  const [x, y, z] = [0, 2, 4].map((offset) => shaped(report.readInt16LE(at + offset) / FULL_SCALE, 0.08));
  // `-z` would make -0 of a cap at rest.
  return [x, 0 - z, y];
}

class SpaceMouseDecoder implements Decoder {
  private push: Vector = [0, 0, 0];
  private twist: Vector = [0, 0, 0];
  private buttons = 0;

  // Newer models send all six axes in report 1; older ones send the rotations in report 2.
  read(report: Buffer): ControllerState | null {
    const [id] = report;
    if (id === 1 && report.length >= 7) this.push = axesAt(report, 1);
    else if (id === 2 && report.length >= 7) this.twist = axesAt(report, 1);
    else if (id === 3 && report.length >= 2) this.buttons = report[1];
    else return null;
    if (id === 1 && report.length >= 13) this.twist = axesAt(report, 7);
    const { push, twist, buttons } = this;
    return {
      push,
      orientation: turnAbout(twist, FULL_TILT * Math.min(1, Math.hypot(...twist))),
      digital: [(buttons & 1) !== 0, (buttons & 2) !== 0],
      analog: [],
      stop: false,
    };
  }
}

export const SPACEMOUSE: Controller = {
  ids: {
    0x046d: [0xc625, 0xc626, 0xc627, 0xc629, 0xc62b],
    0x256f: [0xc635, 0xc641, 0xc62e, 0xc63a, 0xc632, 0xc633, 0xc638, 0xc652],
  },
  decoder: () => new SpaceMouseDecoder(),
};
