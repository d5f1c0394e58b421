/** From hardest to softest. */
export const MATERIAL_NAMES = ['ice', 'rubber', 'jelly', 'sponge'] as const;
export type Material = (typeof MATERIAL_NAMES)[number];

export interface Properties {
  /** The surface shown by a force device, in N/m and N·s/m. */
  feel: { stiffness: number; damping: number };
  /** kg/m³ */
  density: number;
  /** N/m along a spring between neighbours. */
  stretch: number;
  /** N/m across the same spring. */
  shear: number;
  /** N/m along a diagonal spring. These are what make a squashed body bulge. */
  brace: number;
  /** s: each spring's damping over its stiffness, which quiets short waves. */
  viscosity: number;
  /** 1/s: damping of motion relative to the whole body, which quiets long ones. */
  damping: number;
  /** The share of a lasting deformation that the springs come to accept, and give back slowly. */
  memory: number;
}

export const MATERIALS: Record<Material, Properties> = {
  ice: {
    feel: { stiffness: 1500, damping: 1 },
    density: 917,
    stretch: 2000,
    shear: 900,
    brace: 400,
    viscosity: 2e-5,
    damping: 500,
    memory: 0,
  },
  rubber: {
    feel: { stiffness: 600, damping: 3 },
    density: 1100,
    stretch: 350,
    shear: 60,
    brace: 150,
    viscosity: 5e-4,
    damping: 70,
    memory: 0,
  },
  jelly: {
    feel: { stiffness: 150, damping: 2 },
    density: 1000,
    stretch: 44,
    shear: 9,
    brace: 9,
    viscosity: 6e-4,
    damping: 3,
    memory: 0,
  },
  sponge: {
    feel: { stiffness: 60, damping: 6 },
    density: 250,
    stretch: 62,
    shear: 20,
    brace: 0,
    viscosity: 1.5e-3,
    damping: 100,
    memory: 0.7,
  },
};
