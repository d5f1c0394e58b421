// Every surface is drawn by a small shader of its own, straight in sRGB: with no GPU, three's lit materials
// cost several times the whole frame budget.
import {
  CustomBlending,
  type IUniform,
  Mesh,
  type BufferGeometry,
  type Object3D,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  Texture,
  Vector3,
} from 'three';
import type { Item } from '../../lab/item.ts';
import type { Palette } from '../palette.ts';
import { isKept } from './shader-cache.ts';

export interface Shader {
  vertex: string;
  fragment: string;
}

/** Metres that a pixel covers, at one metre from the eye. One object, shared by every material. */
export const pixelAngle: IUniform<number> = { value: 0.001 };

/** The theme, likewise shared. `backing` is how much of a dark room a liquid hides, so as to keep its colour. */
const theme = {
  outline: { value: new Vector3() },
  boldness: { value: 1 },
  dimming: { value: 1 },
  backing: { value: 0 },
};

/** How finely round things are built. With no GPU, a triangle costs as much as forty pixels. */
let fineness = 1;

/** The sides that something of this radius, in metres, needs to look round. There is a corner at each quarter. */
export const sidesFor = (radius: number): number =>
  4 * Math.min(16, Math.max(2, Math.round(fineness * 42 * Math.sqrt(radius))));

export function setTheme({ outline, boldness, light, dusk }: Palette, rich: boolean): void {
  fineness = rich ? 1.8 : 1;
  theme.outline.value.fromArray([1, 3, 5].map((at) => parseInt(outline.slice(at, at + 2), 16) / 255));
  theme.boldness.value = boldness;
  theme.dimming.value = light;
  theme.backing.value = dusk ? 0.75 : 0;
}

/** Drawing order. See-through things write no depth, so that none can hide another, and are drawn in this order. */
// prettier-ignore
export const ORDER = {
  backdrop: 0, cast: 0.2, lens: 0.5, floor: 1, solid: 2, behind: 3, snapshot: 3.9, liquid: 4, stream: 5, glass: 6, print: 7,
};
/** Added to the order of an item that passes in front of the rest. */
export const IN_FRONT = 10;
export const isInFront = ({ pose }: Item): boolean => pose.position.z > 0.012;

export type ShadedMesh = Mesh<BufferGeometry, ShaderMaterial>;
export type Uniforms = Record<string, IUniform>;

export function opaque(
  geometry: BufferGeometry,
  shader: Shader,
  uniforms: Uniforms,
  order: number,
): ShadedMesh {
  const { vertex: vertexShader, fragment: fragmentShader } = shader;
  const mesh = new Mesh(
    geometry,
    new ShaderMaterial({ vertexShader, fragmentShader, uniforms: { ...uniforms, ...theme, pixelAngle } }),
  );
  mesh.renderOrder = order;
  return mesh;
}

/** A mesh whose shader gives premultiplied colour. */
export function seeThrough(...parts: Parameters<typeof opaque>): ShadedMesh {
  const mesh = opaque(...parts);
  mesh.material.setValues({
    transparent: true,
    depthWrite: false,
    blending: CustomBlending,
    blendSrc: OneFactor,
    blendDst: OneMinusSrcAlphaFactor,
  });
  mesh.frustumCulled = false;
  return mesh;
}

/** A see-through mesh that is part of the backdrop: three draws it before the solid things, which cover it. */
export function underlay(...parts: Parameters<typeof opaque>): ShadedMesh {
  const mesh = seeThrough(...parts);
  mesh.material.setValues({ transparent: false, depthTest: false });
  return mesh;
}

/** Pictures that many materials read, and none of them owns. */
export const surroundings: Record<'wallArt' | 'benchArt' | 'snapshot', IUniform<Texture | null>> = {
  wallArt: { value: null },
  benchArt: { value: null },
  snapshot: { value: null },
};

export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh;
    geometry.dispose();
    for (const each of [material].flat()) {
      if (!(each instanceof ShaderMaterial)) continue;
      for (const [name, { value }] of Object.entries(each.uniforms))
        if (value instanceof Texture && !(name in surroundings)) value.dispose();
      if (!isKept(each)) each.dispose();
    }
  });
}

/** GLSL that several shaders use. */
export const COMMON = /* glsl */ `
  uniform vec3 outline;
  uniform float boldness;
  uniform float dimming;
  uniform float backing;
  // 1 at the middle, falling smoothly to 0 at the given distance to either side.
  float band(float x, float middle, float reach) {
    float t = max(0.0, 1.0 - abs(x - middle) / reach);
    return t * t * (3.0 - 2.0 * t);
  }
  // Lays paint over premultiplied colour.
  vec4 over(vec4 under, vec3 paint, float cover) {
    return mix(under, vec4(paint, 1.0), cover);
  }
  // From 0 to 1, and the same throughout a cell.
  float hash(vec2 cell) {
    return fract(43758.5 * sin(dot(mod(cell, 97.0), vec2(12.9, 78.2))));
  }
`;

export const TEXTURED_VERTEX = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }
`;

export const TEXTURED: Shader = {
  vertex: TEXTURED_VERTEX,
  fragment: /* glsl */ `
    uniform sampler2D map;
    varying vec2 vUv;
    void main() { gl_FragColor = texture2D(map, vUv); }
  `,
};
