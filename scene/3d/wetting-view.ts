// What pouring does inside one vessel: the film and drops on its wall, the air that glugs in, and stirred-up grains.
import { type Box3, DoubleSide, LatheGeometry, type Matrix4, Vector2, Vector3, Vector4 } from 'three';
import { colourOf } from '../../lab/colour.ts';
import type { Item } from '../../lab/item.ts';
import { SOLID, WATERY } from '../../lab/stock.ts';
import { MAX_BUBBLES } from '../../liquid/glug.ts';
import { round } from '../../liquid/units.ts';
import type { Triple } from '../../liquid/vector.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import {
  coatOf,
  type Dot,
  dropsOf,
  type Film,
  filmColour,
  GRAINS,
  grainsOf,
  MOST_DROPS,
  wobbleOf,
} from '../wetting.ts';
import { COMMON, ORDER, seeThrough, type ShadedMesh, type Shader, sidesFor } from './materials.ts';
import { type SpeckLook, SpecksView } from './specks-view.ts';
import { LEAST_FILM } from '../../lab/keyframe/take-keyframe.ts';

/** m. No drop is drawn this close to the surface, where it would hide the meniscus. */
const CLEARANCE = 0.005;

const _point = new Vector3();

/** For the inside of a wall. `surface` is the liquid's: which way is up, and its level. */
export const INNER_WALL_VERTEX = /* glsl */ `
  uniform vec4 surface;
  varying vec3 vPoint;
  // How far it is above the liquid, and how squarely it faces the eye.
  varying vec2 vPlace;
  void main() {
    vec4 point = modelViewMatrix * vec4(position, 1.0);
    vPoint = position;
    vPlace = vec2(dot(surface.xyz, position) - surface.w, dot(normalMatrix * normal, normalize(-point.xyz)));
    gl_Position = projectionMatrix * point;
  }
`;

const COAT: Shader = {
  vertex: INNER_WALL_VERTEX,
  fragment: /* glsl */ `
    // Its colour, and how much of the glass it hides.
    uniform vec4 coat;
    uniform float reach;
    varying vec3 vPoint;
    varying vec2 vPlace;
    ${COMMON}
    void main() {
      // It parts into runs as it drains, and looks deepest where the eye looks along it.
      float runs = 0.5 + 0.5 * sin(430.0 * vPoint.x + 2.2 * sin(170.0 * vPoint.x + 22.0 * vPoint.y));
      float depth = 0.5 + 0.35 * runs + 0.45 * (1.0 - abs(vPlace.y));
      float wet = clamp(min(vPlace.x, reach - 0.0015 * runs - vPoint.y) * 2000.0, 0.0, 1.0);
      vec3 paint = mix(coat.rgb, coat.rgb * coat.rgb, 0.5 * runs) + 0.3 * band(runs, 0.75, 0.12);
      gl_FragColor = vec4(dimming * paint, 1.0) * min(0.95, coat.a * depth) * wet * (vPlace.y > 0.0 ? 1.0 : 0.4);
    }
  `,
};

function filmOf({ contents, film }: Vessel): Film | null {
  if (contents.clinging <= LEAST_FILM) return null;
  const { red, green, blue } = film.liquid;
  return { mm: 1000 * film.thickness, reach: round(film.reach, 3), absorbs: [red, green, blue] };
}

/** The colour of the sediment that a rough pour is lifting; or null, if there is none. */
function stirredOf({ chemistry, store }: Item): Triple | null {
  if (!chemistry || !store || store.decanting.scour === 0) return null;
  const heaped = store.contents.layers[SOLID].volume > 0;
  if (!heaped && chemistry.settled === 0) return null;
  const { hazeRed, hazeGreen, hazeBlue } = chemistry.looks[heaped ? SOLID : WATERY];
  return [hazeRed, hazeGreen, hazeBlue];
}

export class WettingView {
  /** A child of the vessel's own object. */
  readonly coat: ShadedMesh;
  /** In the bench's frame. */
  readonly specks = new SpecksView(MOST_DROPS + GRAINS + MAX_BUBBLES);
  /** Whether the last `update` changed each of those. */
  coatChanged = false;
  specksChanged = false;
  private readonly uniforms = {
    coat: { value: new Vector4() },
    reach: { value: 0 },
    surface: { value: new Vector4() },
  };
  private coatDrawn = '';
  private specksDrawn = '';

  constructor(
    private readonly item: Item,
    private readonly vessel: Vessel,
    rich: boolean,
  ) {
    const { radii, heights, maxRadius } = vessel.shape;
    const profile = Array.from(radii, (radius, i) => new Vector2(radius, heights[i]));
    const geometry = new LatheGeometry([new Vector2(), ...profile], sidesFor(maxRadius));
    this.coat = seeThrough(geometry, COAT, this.uniforms, ORDER.liquid + 0.3);
    if (rich) this.coat.material.setValues({ side: DoubleSide, forceSinglePass: true });
  }

  coatBounds(): Box3 {
    const { geometry, matrixWorld } = this.coat;
    if (!geometry.boundingBox) geometry.computeBoundingBox();
    return (geometry.boundingBox as Box3).clone().applyMatrix4(matrixWorld);
  }

  /** `frame` is where the vessel is drawn, `time` is the lab's, and `lift` is added to the drawing order. */
  update(frame: Matrix4, time: number, lift: number): void {
    const { vessel, uniforms } = this;
    const { up, cut } = vessel;
    const film = filmOf(vessel);
    const [cover, colour] = film ? [coatOf(film), filmColour(film).map(coarsened)] : [0, []];
    this.coat.visible = cover > 0;
    uniforms.coat.value.fromArray([...colour, cover]);
    uniforms.reach.value = film?.reach ?? 0;
    uniforms.surface.value.set(up.x, up.y, up.z, cut.volume > 0 ? cut.level : -1);
    const coat = cover > 0 ? String([cover, colour, film?.reach]) : '';
    this.coatChanged = coat !== this.coatDrawn;
    this.coatDrawn = coat;

    const specks = this.specksOf(film, time);
    for (const speck of specks) speck.at = _point.fromArray(speck.at).applyMatrix4(frame).toArray();
    const drawn = specks.length > 0 ? JSON.stringify(specks) : '';
    this.specksChanged = drawn !== this.specksDrawn;
    this.specksDrawn = drawn;
    this.specks.mesh.renderOrder = ORDER.liquid + 0.4 + lift;
    if (this.specksChanged) this.specks.show(specks);
  }

  /** In the vessel's frame. */
  private specksOf(film: Film | null, time: number): SpeckLook[] {
    const { shape, up, cut, glug, contents } = this.vessel;
    const above = ({ at: [x, y, z] }: Dot): number =>
      cut.volume > 0 ? up.x * x + up.y * y + up.z * z - cut.level : Infinity;
    const specks: SpeckLook[] = [];
    const add = (kind: SpeckLook['kind'], [red, green, blue]: Triple, dot: Dot, stretch: number): void => {
      const colour: Triple = [coarsened(red), coarsened(green), coarsened(blue)];
      specks.push({ kind, colour, at: dot.at, wide: dot.radius, tall: stretch * dot.radius });
    };
    if (film)
      for (const drop of dropsOf(shape, film))
        if (above(drop) > CLEARANCE) add('drop', filmColour(film, 0.01), drop, 1.3);
    const grains = stirredOf(this.item);
    if (grains)
      for (const grain of grainsOf(shape, up.toArray(), time))
        if (above(grain) < -grain.radius) add('grain', grains, grain, 1);
    for (const [i, { centre, radius }] of glug.bubbles.entries())
      if (radius > 0)
        add('bubble', colourOf(contents.top), { at: centre.toArray(), radius }, wobbleOf(i, time));
    return specks;
  }
}

/** So that a colour which drifts is seldom drawn again. */
const coarsened = (band: number): number => Math.round(32 * band) / 32;
