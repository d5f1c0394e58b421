// Foam that stands on a liquid and runs over the rim, and steam.
import { Box3, type BufferGeometry, Group, LatheGeometry, PlaneGeometry, Vector2, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { VesselChemistry } from '../../lab/reacting/vessel-chemistry.ts';
import type { Item } from '../../lab/item.ts';
import { isMoist } from '../../lab/keyframe/keyframe-chemistry.ts';
import { WATERY } from '../../lab/stock.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import { ML } from '../../liquid/units.ts';
import { COAT, type Foam, foamOf } from '../foam.ts';
import { DRIFTS, inSteps } from './change.ts';
import { COMMON, ORDER, seeThrough, type Shader, TEXTURED_VERTEX } from './materials.ts';

const FOAM: Shader = {
  vertex: /* glsl */ `
    uniform float time;
    varying vec3 vNormal;
    varying vec2 vPlace;
    varying vec2 vWall;
    void main() {
      float round = uv.x * 6.2832;
      vec3 point = position + normal * 0.0013 * sin(7.0 * round + position.y * 160.0 + time);
      vNormal = normalMatrix * normal;
      vWall = uv;
      vPlace = vec2(point.x, point.y + 0.3 * point.z);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
    }
  `,
  fragment: /* glsl */ `
    uniform vec3 colour;
    uniform float time;
    varying vec3 vNormal;
    varying vec2 vPlace;
    // The share of the way round; and, outside the glass, of the way down to the longest tongue's tip.
    varying vec2 vWall;
    ${COMMON}
    void main() {
      vec2 grid = (vPlace - vec2(0.0, 0.002 * time)) * 230.0;
      grid.x += 0.5 * floor(grid.y);
      float reach = length(fract(grid) - 0.5) / (0.2 + 0.3 * hash(floor(grid)));
      float light = 0.84 + 0.16 * dot(normalize(vNormal), vec3(-0.4, 0.6, 0.7));
      vec3 paint = mix(colour * light, vec3(1.0), 0.5 * band(reach, 0.0, 0.8)) * (1.0 - 0.12 * band(reach, 1.0, 0.3));
      float tongue = 0.5 + 0.5 * sin(44.0 * vWall.x + 1.6 * sin(18.85 * vWall.x));
      float spare = 0.3 + 0.7 * sqrt(tongue) - vWall.y;
      gl_FragColor = vec4(paint * (0.8 + 0.2 * smoothstep(0.0, 0.1, spare)), 1.0) * 0.96 * smoothstep(0.0, 0.015, spare);
    }
  `,
};

export const STEAM: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    uniform float time;
    varying vec2 vUv;
    ${COMMON}
    void main() {
      float sway = 0.14 * vUv.y * sin(7.0 * vUv.y - 2.5 * time);
      float wisps = band(vUv.x + sway, 0.38, 0.12 + 0.14 * vUv.y) + band(vUv.x - sway, 0.62, 0.1 + 0.14 * vUv.y);
      gl_FragColor = vec4(0.6) * wisps * band(vUv.y, 0.4, 0.6) * min(1.0, 8.0 * vUv.y) * (0.8 + 0.2 * sin(15.0 * vUv.y - 5.0 * time));
    }
  `,
};

/** A radius and a height; and, outside the glass, the share of the way down to the longest tongue's tip. */
type Ring = [radius: number, y: number, down: number];

const shares = (count: number): number[] => Array.from({ length: count + 1 }, (_, i) => i / count);

function turned(rings: readonly Ring[]): LatheGeometry {
  const geometry = new LatheGeometry(
    rings.map(([radius, y]) => new Vector2(radius, y)),
    24,
    Math.PI,
  );
  const { uv } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setY(i, rings[i % rings.length][2]);
  return geometry;
}

function foamGeometry(
  { shape, wall, base }: Glassware,
  { from, to, dome, run, skirt }: Foam,
): BufferGeometry {
  const inside = shares(6)
    .map((share) => from + share * (to - from))
    .map((y): Ring => [shape.radiusAt(y) - 0.0012, y, 0]);
  const rim = shape.radiusAt(to) + (run > 0 ? wall + COAT : -0.0012);
  const cap = [0.3, 0.7, 1.1, Math.PI / 2].map((angle): Ring => [
    rim * Math.cos(angle),
    to + Math.max(0.003, dome) * Math.sin(angle),
    0,
  ]);
  if (run === 0) return turned([...inside, ...cap]);
  // As it spreads on the bench, the gaps between its tongues close.
  const gaps = Math.max(0.25, 1 - skirt / 0.03);
  const outside = shares(7).map((share): Ring => {
    const y = to - (1 - share) * run;
    return [shape.radiusAt(y) + wall + COAT, y, gaps * (1 - share)];
  });
  const foot = Math.max(outside[0][0], outside[1][0]);
  const hem: Ring[] = [
    [foot + skirt, -base, 0],
    [foot + 0.7 * skirt, 0.4 * skirt - base, 0],
    [foot - COAT, 0.6 * skirt - base, 0],
  ];
  return mergeGeometries([inside, ...(skirt > 0 ? [hem] : []), [...outside, ...cap]].map(turned));
}

export class FrothView {
  readonly group = new Group();
  private readonly uniforms = { time: { value: 0 }, colour: { value: new Vector3() } };
  private readonly foam = seeThrough(new LatheGeometry(), FOAM, this.uniforms, ORDER.print + 0.5);
  private readonly steam;
  /** Whether the last `update` changed how it looks. */
  changed = false;
  private built = '';
  private drawn = '';

  constructor(
    private readonly item: Item,
    private readonly chemistry: VesselChemistry,
    /** False if the steam is drawn by other means. */
    private readonly steams: boolean,
  ) {
    const { rimRadius, height } = item.glass.shape;
    const sheet = new PlaneGeometry(2.6 * rimRadius + 0.02, 0.08).translate(0, height + 0.04, 0);
    this.steam = seeThrough(sheet, STEAM, this.uniforms, ORDER.stream);
    this.group.add(this.foam, this.steam);
  }

  bounds(): Box3 {
    const box = new Box3();
    for (const part of [this.foam, this.steam]) if (part.visible) box.expandByObject(part);
    return box.isEmpty() ? box : box.expandByScalar(0.003);
  }

  update(exactTime: number): void {
    const time = inSteps(exactTime, DRIFTS);
    const { item, chemistry, foam, uniforms } = this;
    const { reactor, looks } = chemistry;
    const volume = item.store?.contents.pool ?? 0;
    const open = !item.store?.stoppered;
    uniforms.time.value = time;
    this.steam.visible =
      this.steams && open && (reactor.celsius ?? 0) > 75 && volume > 0 && isMoist(chemistry);
    foam.visible = reactor.foam > ML && volume > 0 && item.pose.rotation.uprightness() > 0.9;
    const { red, green, blue } = looks[WATERY];
    uniforms.colour.value.set(
      ...([red, green, blue].map((k) => Math.exp(-0.014 * Math.min(k, 90))) as [number, number, number]),
    );
    const shape = foam.visible
      ? foamOf(item.glass.shape, volume, reactor.foam, !open, chemistry.overflow.reach)
      : null;
    // To the nearest millimetre.
    const size = JSON.stringify(shape, (_, value: unknown) =>
      typeof value === 'number' ? Math.round(1000 * value) : value,
    );
    const { position, rotation } = item.pose;
    const drawn =
      foam.visible || this.steam.visible
        ? String([
            foam.visible,
            this.steam.visible,
            size,
            time,
            uniforms.colour.value.toArray(),
            position.toArray(),
            rotation.toArray(),
          ])
        : '';
    // A moving glass is drawn between steps, and so is somewhere new in every frame.
    this.changed = drawn !== this.drawn || (drawn !== '' && !item.pose.equals(item.before));
    this.drawn = drawn;
    if (!shape || size === this.built) return;
    this.built = size;
    foam.geometry.dispose();
    foam.geometry = foamGeometry(item.glass, shape);
    foam.geometry.computeBoundingBox();
    foam.geometry.boundingBox?.expandByScalar(0.002);
  }
}
