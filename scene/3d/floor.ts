// What lies flat on the bench: shadows, mats and puddles.
import { Box3, Group, type Mesh, PlaneGeometry, Vector3, Vector4 } from 'three';
import { colourOf } from '../../lab/colour.ts';
import type { Item } from '../../lab/item.ts';
import { MAX_PUDDLES, type Puddles } from '../../liquid/puddles.ts';
import { COMMON, ORDER, seeThrough, type Shader, TEXTURED_VERTEX, underlay } from './materials.ts';

/** A shadow is soft and faint, so it changes in coarse steps. There are this many to its full strength. */
const LIGHT_STEPS = 24;
/** The steps in one metre of a shadow's movement. */
const PLACE_STEPS = 700;

/** From -1 to 1 in x and z. */
const flatSquare = (): PlaneGeometry => new PlaneGeometry(2, 2).rotateX(-Math.PI / 2);

const SHADOW_SHADER: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    // The colour of the light that the liquid lets through, and how much liquid there is.
    uniform vec4 light;
    uniform float strength;
    varying vec2 vUv;
    ${COMMON}
    void main() {
      vec2 place = 2.0 * vUv - 1.0;
      float contact = 1.0 - smoothstep(0.3, 0.6, length((place + vec2(0.28, 0.0)) * vec2(1.3, 1.0)));
      float soft = 1.0 - smoothstep(0.15, 1.0, length(place));
      vec4 colour = over(vec4(0.0), vec3(0.33, 0.2, 0.1), 0.24 * contact + 0.2 * soft);
      float focus = 1.0 - smoothstep(0.0, 0.55, length((place - vec2(0.3, 0.0)) * vec2(1.0, 1.15)));
      gl_FragColor = over(colour, mix(light.rgb, vec3(1.0, 0.98, 0.92), 0.45 + 0.3 * focus), 0.55 * light.a * focus * (1.0 - backing)) * strength;
    }
  `,
};

const CONTACT_SHADER: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    uniform float strength;
    varying vec2 vUv;
    void main() {
      float near = 1.0 - smoothstep(0.45, 1.0, length(2.0 * vUv - 1.0));
      gl_FragColor = vec4(0.2, 0.11, 0.05, 1.0) * 0.36 * near * near * strength;
    }
  `,
};

const MAT_SHADER: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    varying vec2 vUv;
    ${COMMON}
    void main() {
      float reach = length(2.0 * vUv - 1.0);
      vec4 colour = over(vec4(0.1, 0.52, 0.5, 1.0), vec3(0.9, 1.0, 0.97), 0.9 * band(reach, 0.8, 0.07));
      gl_FragColor = colour * clamp((0.97 - reach) / fwidth(reach), 0.0, 1.0);
    }
  `,
};

const PUDDLE_SHADER: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    uniform vec3 through;
    varying vec2 vUv;
    ${COMMON}
    void main() {
      vec2 place = 2.0 * vUv - 1.0;
      float reach = length(place + 0.07 * sin(place.yx * vec2(4.3, 5.1) + vec2(1.0, 2.6))) / 0.87;
      vec4 colour = over(vec4(0.0), mix(through, sqrt(through), 0.5), 0.7);
      float edge = smoothstep(0.8, 1.0, reach);
      colour = over(colour, place.y > 0.0 ? vec3(1.0) : through * through * 0.5, 0.5 * edge * abs(place.y));
      colour = over(colour, vec3(1.0), 0.4 * band(place.x - 0.5 * place.y, -0.3, 0.3) * (1.0 - edge));
      colour = over(colour, outline, min(1.0, 1.2 * (boldness - 1.0)) * step(1.0 - 3.0 * fwidth(reach), reach));
      gl_FragColor = colour * clamp((1.0 - reach) / fwidth(reach), 0.0, 1.0);
    }
  `,
};

export function buildMat(x: number): Mesh {
  const mat = seeThrough(flatSquare(), MAT_SHADER, {}, ORDER.floor - 0.2);
  mat.position.x = x;
  mat.scale.setScalar(0.055);
  return mat;
}

export class Shadow {
  private readonly uniforms = { light: { value: new Vector4() }, strength: { value: 1 } };
  readonly mesh: Mesh;
  /** Whether the last `place` or `update` changed how it looks. */
  changed = false;
  private drawn = '';

  /** With `contactOnly` it is just the dark under a thing, whose light and shade are cast by other means. */
  constructor(private readonly contactOnly = false) {
    this.mesh = contactOnly
      ? underlay(flatSquare(), CONTACT_SHADER, this.uniforms, ORDER.cast)
      : seeThrough(flatSquare(), SHADOW_SHADER, this.uniforms, ORDER.floor);
  }

  place({ left, right, bottom, room }: Pick<Item, 'left' | 'right' | 'bottom' | 'room'>, z: number): void {
    const lift = Math.max(0, bottom);
    const half = (right - left) / 2;
    // The window is on the left, so the shadow falls to the right.
    this.mesh.position.set(left + half + 0.62 * room + 0.25 * lift, 0, z);
    this.mesh.scale.set(half + 1.3 * room + 0.2 * lift, 1, 2 * room + 0.2 * lift);
    this.uniforms.strength.value = 1 / (1 + 22 * lift);
    const { position, scale } = this.mesh;
    const { strength, light } = this.uniforms;
    if (this.contactOnly) {
      strength.value **= 2;
      position.x = left + half;
      scale.set(1.5 * half + 0.2 * lift, 1, 1.7 * room + 0.2 * lift);
    } else {
      for (const each of [position, scale])
        each.multiplyScalar(PLACE_STEPS).round().divideScalar(PLACE_STEPS);
      strength.value = Math.round(2 * LIGHT_STEPS * strength.value) / (2 * LIGHT_STEPS);
    }
    const drawn = String([...position, ...scale, strength.value, ...light.value]);
    this.changed = drawn !== this.drawn;
    this.drawn = drawn;
  }

  update(item: Item): void {
    const { pose, vessel, plan } = item;
    if (vessel && !plan.covered) {
      const fill = vessel.contents.pool / vessel.shape.capacity;
      const light = this.uniforms.light.value.set(...colourOf(vessel.contents.top), Math.min(1, 4 * fill));
      light.multiplyScalar(LIGHT_STEPS).round().divideScalar(LIGHT_STEPS);
    }
    this.place(item, pose.position.z);
  }

  bounds(): Box3 {
    return new Box3().setFromObject(this.mesh);
  }
}

export class PuddlesView {
  readonly group = new Group();
  private revision = -1;
  private readonly colours = Array.from({ length: MAX_PUDDLES }, () => new Vector3());

  constructor() {
    const square = flatSquare();
    for (const value of this.colours) {
      this.group.add(seeThrough(square, PUDDLE_SHADER, { through: { value } }, ORDER.floor - 0.1));
    }
  }

  bounds(): Box3 {
    return this.group.children.reduce(
      (box, mesh) => (mesh.visible ? box.expandByObject(mesh) : box),
      new Box3(),
    );
  }

  /** Returns whether they look any different. */
  update({ slots, count, revision }: Puddles): boolean {
    const changed = revision !== this.revision;
    this.revision = revision;
    for (const [i, mesh] of this.group.children.entries()) {
      mesh.visible = i < count;
      if (!mesh.visible) continue;
      mesh.position.set(slots[i].x, 0, slots[i].z);
      mesh.scale.setScalar(slots[i].radius / 0.87);
      this.colours[i].set(...colourOf(slots[i])).multiply({ x: 0.85, y: 0.95, z: 1 });
    }
    return changed;
  }
}
