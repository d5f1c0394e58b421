// What the panels show of a matter lesson, as plain values.
import { type Matter, strainOf } from '../../lab/matter/index.ts';
import type { MoleculesPlan } from '../../lab/matter/plan.ts';
import { type Box, REAL_POINTS, type State, type Substance } from '../../matter/molecules/index.ts';
import { figure, t } from '../text/text.ts';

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
