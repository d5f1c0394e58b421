import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { anyProfile } from '../test/liquid.ts';
import { Cut } from './cut.ts';
import reference from './fixtures/reference.json';
import { customGlassware, glassware, GLASSWARE_NAMES } from './glassware.ts';
import { Shape } from './shape.ts';
import { restingLiquid, retainedVolume, spillAngle } from './statics.ts';
import { DEG, ML } from './units.ts';

const shapeOf = (name) => new Shape(reference.profiles[name]);

/** Sums thin slices. `levelAt` gives each slice's level. It shares no code with the model. */
function bySlices(profile, tilt, levelAt) {
  const SLICES = 3000;
  let [volume, momentX, momentY] = [0, 0, 0];
  for (let i = 1; i < profile.length; i++) {
    const [[r0, y0], [r1, y1]] = [profile[i - 1], profile[i]];
    for (let k = 0.5; k < SLICES && y1 > y0; k++) {
      const [r, y] = [r0 + ((r1 - r0) * k) / SLICES, y0 + ((y1 - y0) * k) / SLICES];
      const chord = Math.max(-r, Math.min(r, (y * Math.cos(tilt) - levelAt(i, r, y)) / Math.sin(tilt)));
      const half = Math.sqrt(r * r - chord * chord);
      const slice = ((r * r * Math.acos(chord / r) - chord * half) * (y1 - y0)) / SLICES;
      volume += slice;
      momentY += slice * y;
      momentX += ((2 / 3) * half ** 3 * (y1 - y0)) / SLICES;
    }
  }
  return { volume, centre: [momentX / volume, momentY / volume] };
}

describe('the reference values', () => {
  it('has every level and centre of mass within 0.02 mm', () => {
    expect(reference.cases).toHaveLength(144);
    for (const { id, profile, tiltDeg, volume_mL, level_m, centreOfMass_m } of reference.cases) {
      const { level, centreOfMass } = restingLiquid(shapeOf(profile), tiltDeg * DEG, volume_mL * ML);
      expect(Math.abs(level - level_m), id).toBeLessThan(2e-5);
      expect(Math.hypot(...centreOfMass.map((value, i) => value - centreOfMass_m[i])), id).toBeLessThan(2e-5);
    }
  });

  it('has the same levels, to 0.02 mm, from the quicker cut that the game steps with', () => {
    for (const { id, profile, tiltDeg, volume_mL, level_m } of reference.cases) {
      const cut = new Cut(shapeOf(profile));
      Object.assign(cut, {
        cos: Math.cos(tiltDeg * DEG),
        sin: Math.sin(tiltDeg * DEG),
        dammed: false,
      }).lean();
      cut.wanted = volume_mL * ML;
      cut.solve();
      expect(Math.abs(cut.level - level_m), id).toBeLessThan(2e-5);
    }
  });

  it('has every retained volume, behind sills, within 0.05% of capacity', () => {
    expect(reference.capacity).toHaveLength(144);
    for (const { id, profile, tiltDeg, retainedBehindSills_mL } of reference.capacity) {
      const shape = shapeOf(profile);
      const error = retainedVolume(shape, tiltDeg * DEG) - retainedBehindSills_mL * ML;
      expect(Math.abs(error) / shape.capacity, id).toBeLessThan(5e-4);
    }
  });

  it.each([
    ['beaker250', 250, 33.4],
    ['beaker250', 200, 47.28],
    ['beaker250', 50, 74.18],
    ['conicalFlask250', 25, 97.3],
    ['conicalFlask250', 0, 105],
  ])('has %s with %d mL reach its lip at %d°', (name, mL, degrees) => {
    expect(spillAngle(shapeOf(name), mL * ML) / DEG).toBeCloseTo(degrees, 1);
  });
});

describe('any profile', () => {
  const tilts = fc.integer({ min: 3, max: 177 }).map((degrees) => degrees * DEG);

  it('has a level and a centre of mass that thin slices confirm', () => {
    fc.assert(
      fc.property(anyProfile, tilts, fc.integer({ min: 2, max: 99 }), (profile, tilt, percent) => {
        const shape = new Shape(profile);
        const wanted = (shape.capacity * percent) / 100;
        const { level, centreOfMass } = restingLiquid(shape, tilt, wanted);
        const { volume, centre } = bySlices(profile, tilt, () => level);
        expect(Math.abs(volume - wanted) / shape.capacity).toBeLessThan(1e-5);
        expect(Math.hypot(centre[0] - centreOfMass[0], centre[1] - centreOfMass[1])).toBeLessThan(2e-6);
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  it('retains, in each slice, up to the highest point of the low side between it and the rim', () => {
    fc.assert(
      fc.property(anyProfile, tilts, (profile, tilt) => {
        const shape = new Shape(profile);
        const low = ([r, y]) => y * Math.cos(tilt) - r * Math.sin(tilt);
        const dams = profile.map((_, i) => Math.max(...profile.slice(i).map(low)));
        const { volume } = bySlices(profile, tilt, (i, r, y) => Math.max(dams[i], low([r, y])));
        expect(Math.abs(retainedVolume(shape, tilt) - volume) / shape.capacity).toBeLessThan(1e-5);
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  it('may repeat a point, even the tip of a cone', () => {
    const cone = reference.profiles.cone;
    expect(new Shape([cone[0], ...cone, cone[1]])).toEqual(new Shape(cone));
  });

  it('mirrors a negative tilt, and stands on its head', () => {
    const shape = shapeOf('beaker250');
    const [right, left] = [30, -30].map((degrees) => restingLiquid(shape, degrees * DEG, 200 * ML));
    expect(left).toEqual({
      level: right.level,
      centreOfMass: [-right.centreOfMass[0], right.centreOfMass[1]],
    });
    expect(restingLiquid(shape, Math.PI, shape.capacity / 3).level).toBeCloseTo((-2 / 3) * 0.093, 7);
    expect(retainedVolume(shape, Math.PI)).toBeCloseTo(0, 10);
  });

  // prettier-ignore
  it.each([
    [[[0.03, 0]], /at least two points/],
    [[[0.03, 0], [0.03, 0]], /\[1\]: the rim must be above/],
    [[[0.03, 0.01], [0.03, 0.1]], /\[0\]: the first height must be 0/],
    [[[0.03, 0], [-0.03, 0.1]], /\[1\]: the radius is negative/],
    [[[0.03, 0], [0.03, 0.1], [0.02, 0.05]], /\[2\]: the height falls/],
    [[[0.03, 0], [0, 0.05], [0.03, 0.1]], /\[1\]: a radius of 0 closes/],
    [[[33, 0], [33, 93]], /\[0\].*sizes are in metres/],
    [[[0.03, 0], [NaN, 0.1]], /\[1\].*finite/],
  ])('refuses %j', (profile, message) => {
    expect(() => new Shape(profile)).toThrow(message);
  });
});

describe('glassware', () => {
  const pieces = [
    ...GLASSWARE_NAMES.map((name) => [name, glassware(name)]),
    ['custom', customGlassware(reference.profiles.hourglass)],
  ];

  it.each(pieces)('%s has each mark at the height that holds its volume', (_, { shape, graduations }) => {
    const profile = Array.from(shape.radii, (radius, i) => [radius, shape.heights[i]]);
    expect(graduations.length).toBeGreaterThan(0);
    for (const { volume_mL, height } of [graduations[0], graduations.at(-1)]) {
      expect(height).toBeLessThan(shape.height);
      expect(bySlices(profile, 1e-9, () => height).volume / ML / volume_mL).toBeCloseTo(1, 1.5);
    }
  });

  it("has the volumetric flask's one mark on its neck", () => {
    const { shape, graduations } = glassware('volumetric-flask');
    expect(graduations.map(({ volume_mL }) => volume_mL)).toEqual([100]);
    expect(shape.radiusAt(graduations[0].height - 0.02)).toBeCloseTo(shape.rimRadius, 6);
  });
});
