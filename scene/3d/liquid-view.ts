import {
  Box3,
  type BufferGeometry,
  type Camera,
  Mesh,
  Quaternion,
  type ShaderMaterial,
  Vector2,
  Vector3,
  Vector4,
} from 'three';
import type { VesselChemistry } from '../../lab/reacting/vessel-chemistry.ts';
import { DT } from '../../lab/clock.ts';
import type { Sights } from '../../lab/keyframe/keyframe-chemistry.ts';
import { BODY_RING_POINTS, BodyMesh } from '../../liquid/body-mesh.ts';
import { Cut } from '../../liquid/cut.ts';
import type { Properties } from '../../liquid/medium.ts';
import { MAX_PARCELS } from '../../liquid/parcels.ts';
import { GRAVITY } from '../../liquid/units.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import { cloudSection } from '../clouds.ts';
import { heapOf, whenDry } from '../heap.ts';
import { ChemistryUniforms, FAINTEST_CLOUD } from './chemistry-uniforms.ts';
import { Change, inSteps, RIPPLES } from './change.ts';
import { LIQUID_SHADER } from './liquid-shader.ts';
import { LiveGeometry } from './live-geometry.ts';
import { ORDER, pixelAngle, seeThrough, surroundings } from './materials.ts';

/** Where the window is that the surface reflects. */
const WINDOW = new Vector3(-0.2, 0.36, -1).normalize();
const UP = new Vector3(0, 1, 0);
/** How often, in each of the lab's seconds, a cloud in still liquid has moved enough to see. */
const BILLOWS = 15;
/** The shader's optional parts, from the cheapest set to the dearest. There are few, since each takes time to compile. */
const VARIANTS = [
  { STIRRED: 0, MURKY: 0 },
  { STIRRED: 1, MURKY: 0 },
  { STIRRED: 1, MURKY: 1 },
];
const _turn = new Quaternion();
const _vector = new Vector3();

const tintOf = (liquid: Properties, target: Vector3): Vector3 =>
  target.set(liquid.red, liquid.green, liquid.blue);

/** The liquid in one vessel. Its mesh is a child of the vessel's own object. */
export class LiquidView {
  /** Its materials are the surface's and then the wall's, for each of the shader's variants. */
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial[]>;
  private readonly body: BodyMesh;
  private readonly geometry: LiveGeometry;
  /** Finds where one layer meets the next. */
  private readonly boundary: Cut;
  private readonly reactions: ChemistryUniforms | null;
  /** Whether the last `update` changed it by enough to see. */
  changed = false;
  private readonly change = new Change();
  private revision = -1;
  private readonly uniforms = {
    eye: { value: new Vector3() },
    up: { value: new Vector3() },
    windowward: { value: new Vector3() },
    level: { value: 0 },
    meniscus: { value: new Vector2() },
    body: { value: new Vector4() },
    upper: { value: new Vector3() },
    lower: { value: new Vector3() },
    cloudPlace: { value: Array.from({ length: MAX_PARCELS }, () => new Vector4()) },
    cloudTint: { value: Array.from({ length: MAX_PARCELS }, () => new Vector4()) },
    clouds: { value: 0 },
    ripple: { value: new Vector4() },
    phase: { value: new Vector2() },
  };

  constructor(
    private readonly vessel: Vessel,
    chemistry: VesselChemistry | null,
    private readonly rich: boolean,
  ) {
    this.reactions = chemistry && new ChemistryUniforms(vessel, chemistry);
    this.body = new BodyMesh(vessel.shape);
    this.boundary = new Cut(vessel.shape);
    this.geometry = new LiveGeometry(this.body, { position: 3, tag: 1 });
    const uniforms = { ...this.uniforms, ...this.reactions?.uniforms, snapshot: surroundings.snapshot };
    const fixed = { ...(chemistry && { CHEMISTRY: 1 }), ...(rich && { RICH: 1 }) };
    const possible = VARIANTS.filter(({ MURKY }) => chemistry || !MURKY);
    const parts = (rich ? possible.slice(-1) : possible).flatMap((variant) =>
      [1, 0].map((SURFACE) => {
        const { material } = seeThrough(this.geometry, LIQUID_SHADER, uniforms, ORDER.liquid);
        return Object.assign(material, { defines: { ...fixed, SURFACE, ...variant } });
      }),
    );
    // Before it is built, the body's range starts where the surface's strips end and the wall's begin.
    const { indexStart, indices } = this.body;
    this.geometry.addGroup(0, indexStart, 0);
    this.geometry.addGroup(indexStart, indices.length - indexStart, 1);
    this.mesh = Object.assign(new Mesh(this.geometry, parts), {
      renderOrder: ORDER.liquid,
      frustumCulled: false,
    });
  }

  /** Whether a change that was too small to see has yet to be drawn. */
  get busy(): boolean {
    return this.change.owed;
  }

  /** The parent must already be in place. `time` is the lab's, in seconds. */
  update(camera: Camera, time: number, sights: Sights = {}): void {
    const { vessel, mesh, uniforms } = this;
    const solids = vessel.cut.cos > 0.9 ? sights.solids?.map(whenDry) : sights.solids;
    const onlyPieces = solids && vessel.contents.stack().length === 1 && heapOf(solids, true).share === 0;
    mesh.visible = vessel.cut.volume > 0 && !onlyPieces;
    const revised = vessel.revision !== this.revision;
    this.revision = vessel.revision;
    if (!mesh.visible) {
      this.changed = this.change.shows([]);
      return;
    }
    if (revised) {
      mesh.quaternion.setFromAxisAngle(UP, Math.atan2(-vessel.downhill.z, vessel.downhill.x));
      this.body.build(vessel);
      this.geometry.refresh(this.body.rings * BODY_RING_POINTS);
      this.describeSurface();
      this.measure();
      const { clouds, cloudPlace, cloudTint } = uniforms;
      if (!this.reactions) this.describeColour();
      else
        clouds.value = Number(
          this.reactions.update(cloudPlace.value, cloudTint.value, (local) => this.toMesh(local), sights),
        );
      if (!this.rich) this.trimShaders();
      const [phase, now] = [uniforms.phase.value, this.rich ? time : inSteps(time, RIPPLES)];
      phase.set(
        now,
        (phase.y + 0.9 * vessel.vortex.spin * Math.min(Math.abs(now - phase.x), 0.07)) % (2 * Math.PI),
      );
    }
    mesh.updateWorldMatrix(true, false);
    mesh.worldToLocal(uniforms.eye.value.copy(camera.position));
    uniforms.windowward.value.copy(WINDOW).applyQuaternion(mesh.getWorldQuaternion(_turn).invert());
    this.changed = (revised || this.change.owed) && this.change.shows(this.look());
  }

  /** A box round the liquid and its meniscus, as they were last placed. */
  bounds(): Box3 {
    return this.geometry.boundingBox.clone().applyMatrix4((this.mesh.parent ?? this.mesh).matrixWorld);
  }

  /** The box is the same whichever way the mesh is turned about the vessel's axis. */
  private measure(): void {
    const { cut, shape } = this.vessel;
    const { min, max } = this.geometry.boundingBox;
    const top = (cut.slabCount > 0 ? cut.slabs[cut.slabCount - 1].y1 : 0) + 0.003;
    min.set(-shape.maxRadius, 0, -shape.maxRadius);
    max.set(shape.maxRadius, top, shape.maxRadius);
  }

  /** Chooses the cheapest shaders that can draw it now. A ripple shows only on the surface. */
  private trimShaders(): void {
    const { clouds, ripple, body } = this.uniforms;
    const wall = this.reactions?.murky ? 2 : Number(clouds.value > 0 || body.value.w > 0);
    const surface = Math.max(wall, Number(ripple.value.w > 0));
    this.geometry.groups[0].materialIndex = 2 * surface;
    this.geometry.groups[1].materialIndex = 2 * wall + 1;
  }

  /** All that its picture depends on, in units of the least that can be seen. */
  private look(): number[] {
    const { eye, body, upper, lower, ripple, clouds, phase } = this.uniforms;
    const { up, cut, shape } = this.vessel;
    const least = 0.35 * pixelAngle.value * eye.value.length();
    const shade = (absorption: number): number => 150 * Math.exp(-0.04 * absorption);
    const tint = ({ x, y, z }: Vector3 | Vector4): number[] => [x, y, z].map(shade);
    const { layerTint, layerHaze, fizz } = this.reactions?.uniforms ?? {};
    const lively = ripple.value.w > 0 || body.value.w > 5 * least || (fizz?.value ?? 0) > 0;
    const lengths = [cut.level, body.value.z, body.value.w, up.x * shape.maxRadius, up.z * shape.maxRadius];
    return [
      lively ? 1e6 * phase.value.x : 0,
      10 * ripple.value.w,
      10 * (fizz?.value ?? 0),
      clouds.value > 0 ? BILLOWS * this.revision * DT : 0,
      ...lengths.map((length) => length / least),
      ...[upper.value, lower.value].flatMap(tint),
      ...(layerTint?.value.flatMap((layer) => [...tint(layer), layer.w / least]) ?? []),
      ...(layerHaze?.value.flatMap(({ x, y, z, w }) => [100 * x, 100 * y, 100 * z, shade(w)]) ?? []),
    ];
  }

  private describeSurface(): void {
    const { uniforms } = this;
    const { cut, contents, vortex, shape, ripple, rippleStrength } = this.vessel;
    const radius = Math.max(Math.sqrt(cut.area / Math.PI), 0.002);
    const depth = cut.level - cut.lowest;
    uniforms.up.value.set(-cut.sin, cut.cos, 0);
    uniforms.level.value = cut.level;
    uniforms.body.value.set(depth, Math.min(radius, shape.maxRadius), 1, vortex.dip);
    const capillary = Math.sqrt(contents.top.surfaceTension / (contents.top.density * GRAVITY));
    const headroom = Math.max(0, cut.sill - cut.level);
    const climb = Math.min(0.85 * capillary, 0.4 * radius, 0.5 * depth, headroom) * Math.max(0, cut.cos) ** 4;
    uniforms.meniscus.value.set(climb, Math.min(0.25, capillary / radius));
    const { x, y, z } = this.toMesh(ripple);
    uniforms.ripple.value.set(x, y, z, rippleStrength);
  }

  private describeColour(): void {
    const { uniforms, boundary } = this;
    const { cut, contents, parcels } = this.vessel;
    const stack = contents.stack();
    const [bottom = contents.top] = stack;
    const upper = tintOf(contents.top, uniforms.upper.value);
    const lower = tintOf(bottom, uniforms.lower.value);
    if (stack.length > 1) {
      Object.assign(boundary, { cos: cut.cos, sin: cut.sin, wanted: bottom.free }).lean();
      boundary.solve();
      uniforms.body.value.z = cut.level - boundary.level;
    }

    uniforms.clouds.value = 0;
    const clouds = parcels.slots.filter(({ spread }) => spread > 0);
    const layer = contents.layers[clouds[0]?.phase ?? 0];
    const shown = clouds.filter(({ phase }) => phase === layer.phase);
    // What is in a cloud is not yet in the liquid round it.
    const around = layer === contents.top ? upper : lower;
    const rest = layer.volume - shown.reduce((sum, { volume }) => sum + volume, 0);
    if (shown.length > 0 && rest > 1e-3 * layer.volume) {
      around.multiplyScalar(layer.volume / rest);
      for (const cloud of shown) around.addScaledVector(tintOf(cloud, _vector), -cloud.volume / rest);
      uniforms.clouds.value = layer === contents.top ? 1 : 2;
    }
    for (const [i, place] of uniforms.cloudPlace.value.entries()) {
      const cloud = shown.at(i);
      const tint = uniforms.cloudTint.value[i].set(0, 0, 0, 0);
      place.w = cloud?.spread ?? 1;
      if (!cloud) continue;
      place.set(...this.toMesh(cloud.centre).toArray(), cloud.spread);
      const section = cloudSection(cloud.spread, layer.volume, uniforms.body.value.y);
      tint.set(...tintOf(cloud, _vector).sub(around).toArray(), cloud.volume / section);
    }
    const shows = ({ x, y, z }: Vector4): boolean => Math.hypot(x, y, z) > FAINTEST_CLOUD;
    if (!uniforms.cloudTint.value.some(shows)) uniforms.clouds.value = 0;
  }

  private toMesh(local: { x: number; y: number; z: number }): Vector3 {
    return _vector.copy(local).applyQuaternion(_turn.copy(this.mesh.quaternion).invert());
  }
}
