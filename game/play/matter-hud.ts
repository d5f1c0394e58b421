// What the panels show of a matter lesson, as plain values.
import { type Matter, strainOf } from '../../lab/matter/index.ts';
import type { MoleculesPlan } from '../../lab/matter/plan.ts';
import { type Box, REAL_POINTS, type State, type Substance } from '../../matter/molecules/index.ts';
import { figure, t, words } from '../text/text.ts';
import type { CameraRig } from '../view/camera-rig.ts';
import type { Tag } from './hud.ts';

export interface MatterHud {
  /** Whether the finger is at work, and whether it holds something. */
  touching: boolean;
  holding: boolean;
  /** The force on it, in words. */
  force: string;
  box:
    | (Omit<MoleculesPlan, 'state'> & {
        substance: Substance;
        state: State;
        /** The state in words, or the change that it is going through. */
        stateName: string;
        kelvin: number;
        pressure: string;
        heating: number;
        squeezed: boolean;
        gap: number | null;
      })
    | null;
}

/** A change takes seconds, in which the box is past the point at which it began. */
function changeOf({ state, kelvin, heating, substance }: Box): 'melting' | 'freezing' | 'condensing' | null {
  const { melts, boils } = REAL_POINTS[substance];
  if (state === 'solid' && kelvin > melts + (heating > 0 ? 0 : 3)) return 'melting';
  if (heating >= 0) return null;
  if (state === 'liquid' && kelvin < melts) return 'freezing';
  return state === 'gas' && kelvin < boils ? 'condensing' : null;
}

export function matterHudOf(matter: Matter): MatterHud {
  const forces = t('matter.forces', { returnObjects: true });
  const share = strainOf(matter);
  const common = {
    touching: matter.finger.active,
    holding: matter.finger.pinching,
    force: forces[[0.06, 0.28, 0.5, 0.8].filter((edge) => share > edge).length],
  };
  if (matter.kind === 'solids') return { ...common, box: null };
  const { box, plan, gap } = matter;
  const readings = {
    state: box.state,
    stateName: t(`matter.state.${changeOf(box) ?? box.state}`),
    kelvin: Math.round(box.kelvin),
    pressure: figure(box.pressure, 1),
    heating: box.heating,
    squeezed: box.lidGoal < 1,
  };
  return { ...common, box: { ...plan, ...readings, gap: gap && Number(gap.toFixed(2)) } };
}

/** One for each block. Blocks that stand on one another share the room below them. */
export function blockTagsOf(matter: Matter | null, rig: CameraRig): Tag[] {
  if (matter?.kind !== 'solids') return [];
  const front = Math.round(rig.toScreen(0, 0, 0.046).y);
  const placed = matter.solids.bodies.map(({ id, left, right, bottom, top }, i): Tag => {
    const middle = rig.toScreen((left + right) / 2, (bottom + top) / 2);
    const x = Math.round(middle.x);
    return {
      id,
      kind: 'block',
      name: words(matter.plan.blocks[i].label),
      detail: '',
      hazards: [],
      x,
      y: front,
      middle: { x, y: Math.round(middle.y) },
    };
  });
  const tags = placed.sort((a, b) => a.x - b.x);
  for (let i = 1; i < tags.length; i++) tags[i].x = Math.max(tags[i].x, tags[i - 1].x + 70);
  return tags;
}
