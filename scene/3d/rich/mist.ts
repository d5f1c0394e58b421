import { DoubleSide } from 'three';
import { COMMON, ORDER, seeThrough, type ShadedMesh, type Shader } from '../materials.ts';
import { INNER_WALL_VERTEX } from '../wetting-view.ts';

const MIST: Shader = {
  vertex: INNER_WALL_VERTEX,
  fragment: /* glsl */ `
    uniform float mist;
    uniform float girth;
    varying vec3 vPoint;
    varying vec2 vPlace;
    ${COMMON}

    // Lays on drops of about the given size, in the given share of the places where one could be.
    vec4 drops(vec4 colour, vec2 place, float size, float share, vec3 tint) {
      vec2 grid = place / size;
      grid.y += 7.0 * hash(vec2(floor(grid.x), 5.0));
      float chance = hash(floor(grid) + 13.0);
      vec2 from = fract(grid) - 0.5 - 0.3 * (fract(chance * vec2(17.0, 43.0)) - 0.5);
      from *= vec2(1.0 + 0.8 * from.y, 0.85) / (0.13 + 0.17 * fract(91.0 * chance));
      from.x *= sign(vPlace.y);
      float reach = length(from);
      float there = smoothstep(chance, chance + 0.02, share) * smoothstep(1.0, 0.82, reach);
      vec4 drop = over(vec4(0.0), tint, 0.5);
      drop = over(drop, tint * tint * vec3(0.2, 0.32, 0.38), 0.75 * smoothstep(0.45, 1.0, reach) * (0.6 + 0.4 * from.y));
      drop = over(drop, vec3(1.0), 0.55 * band(length(from - vec2(0.15, -0.45)), 0.0, 0.55));
      drop = over(drop, vec3(1.0), band(length(from - vec2(-0.3, 0.3)), 0.0, 0.45));
      return colour * (1.0 - there * drop.a) + there * drop;
    }

    void main() {
      float angle = atan(vPoint.x, vPoint.z);
      vec2 place = vec2(angle * girth, vPoint.y);
      // Nothing forms near the meniscus, or behind the scale.
      float spared = smoothstep(0.003, 0.007, vPlace.x) * smoothstep(0.48, 0.6, abs(sin(angle) - 0.25));
      float misted = mist * smoothstep(0.003, 0.02, vPlace.x);
      vec4 colour = over(vec4(0.0), vec3(0.97, 0.99, 1.0), 0.26 * misted * (1.0 - 0.6 * backing));
      colour = drops(colour, place, 0.003, 0.6 * misted * spared, vec3(0.95));
      colour.rgb *= dimming * (1.0 - 0.3 * backing);
      gl_FragColor = colour * smoothstep(0.1, 0.4, abs(vPlace.y)) * (vPlace.y > 0.0 ? 1.0 : 0.6);
    }
  `,
};

/** What condenses on the wall above a hot liquid. */
export class Mist {
  readonly mesh: ShadedMesh;
  private readonly mist = { value: 0 };

  /** It shares the shape of the film's mesh, and what that knows of the surface. */
  constructor({ geometry, material }: ShadedMesh, girth: number) {
    const uniforms = { surface: material.uniforms.surface, mist: this.mist, girth: { value: girth } };
    this.mesh = seeThrough(geometry, MIST, uniforms, ORDER.behind);
    this.mesh.material.setValues({ side: DoubleSide, forceSinglePass: true });
  }

  /** From 0 to 1. */
  update(strength: number): void {
    this.mist.value = strength;
    this.mesh.visible = strength > 0;
  }
}
