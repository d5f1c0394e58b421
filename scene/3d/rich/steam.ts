import { PlaneGeometry } from 'three';
import type { Item } from '../../../lab/item.ts';
import { isMoist } from '../../../lab/keyframe/keyframe-chemistry.ts';
import { clamp } from '../../../liquid/units.ts';
import { Vec3 } from '../../../liquid/vector.ts';
import { COMMON, ORDER, seeThrough, type ShadedMesh, type Shader, TEXTURED_VERTEX } from '../materials.ts';

/** The temperature at which vapour first shows in a room's air, in °C. */
const FAINT = 45;
/** The temperature at which it is thickest, in °C. */
const THICK = 95;
/** m */
const PLUME = 0.12;
const _mouth = new Vec3();

/** Curls of vapour on an upright sheet, which rise from the middle half of its lower edge. */
export const BILLOWS: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    uniform float time;
    uniform float strength;
    uniform float seed;
    varying vec2 vUv;
    ${COMMON}
    float noise(vec2 place) {
      vec2 cell = floor(place);
      vec2 t = smoothstep(0.0, 1.0, place - cell);
      return mix(mix(hash(cell), hash(cell + vec2(1.0, 0.0)), t.x), mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), t.x), t.y);
    }
    void main() {
      vec2 place = vec2(5.0 * vUv.x + seed, 4.5 * vUv.y - 1.1 * time);
      vec2 curl = vec2(noise(0.8 * place + vec2(0.3 * time, 0.0)), noise(0.8 * place + 31.0)) - 0.5;
      place += (0.6 + 1.5 * vUv.y) * curl;
      float cloud = 0.6 * noise(place * vec2(1.1, 0.9)) + 0.28 * noise(2.3 * place) + 0.12 * noise(5.0 * place);
      float column = band(vUv.x + 0.35 * vUv.y * curl.x, 0.5, 0.26 + 0.3 * vUv.y) * band(vUv.x, 0.5, 0.5);
      float shape = sqrt(column) * smoothstep(0.0, 0.1, vUv.y) * smoothstep(0.6 + 0.4 * strength, 0.15, vUv.y);
      float thick = smoothstep(0.15, 0.8, cloud) * shape * (0.5 + 0.5 * strength) * min(1.0, 5.0 * strength);
      // Its thin edges are in shade, so that it shows against a pale wall.
      vec3 paint = mix(vec3(0.62, 0.69, 0.76), vec3(1.0), smoothstep(0.06, 0.42, thick));
      gl_FragColor = vec4(paint * dimming, 1.0) * (1.0 - exp(-2.0 * thick)) * (1.0 - 0.6 * backing);
    }
  `,
};

/** How much vapour an item's liquid gives off, from 0 to 1. */
export function vapourOf({ chemistry, volume_mL }: Item): number {
  const celsius = volume_mL > 0 && chemistry && isMoist(chemistry) ? (chemistry.reactor.celsius ?? 0) : 0;
  return clamp((celsius - FAINT) / (THICK - FAINT), 0, 1);
}

/** Rises straight up from a vessel's mouth, however that is tipped. */
export class Steam {
  readonly mesh: ShadedMesh;
  private readonly uniforms = { time: { value: 0 }, strength: { value: 0 }, seed: { value: 0 } };

  constructor(private readonly item: Item) {
    const sheet = new PlaneGeometry(2.6 * item.glass.shape.rimRadius + 0.04, PLUME).translate(
      0,
      0.42 * PLUME,
      0,
    );
    this.uniforms.seed.value = 170 * item.plan.x_m;
    this.mesh = seeThrough(sheet, BILLOWS, this.uniforms, ORDER.stream);
  }

  update(time: number): void {
    const { item, mesh, uniforms } = this;
    uniforms.time.value = time;
    uniforms.strength.value = item.store?.stoppered ? 0 : vapourOf(item);
    mesh.visible = uniforms.strength.value > 0;
    item.pose.toWorld(_mouth.set(0, item.glass.shape.height, 0), _mouth);
    mesh.position.copy(_mouth);
  }
}
