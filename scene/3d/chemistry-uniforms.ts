// What the liquid's shader needs on a bench with chemistry: up to four layers, haze, reacting clouds and bubbles.
import { type Vector3, Vector4 } from 'three';
import type { Look } from '../../chemistry/index.ts';
import { type VesselChemistry, tint } from '../../lab/reacting/vessel-chemistry.ts';
import { CloudLooks } from '../../lab/reacting/cloud-looks.ts';
import type { Sights } from '../../lab/keyframe/keyframe-chemistry.ts';
import { SOLID, WATERY } from '../../lab/stock.ts';
import { Cut } from '../../liquid/cut.ts';
import { MAX_PARCELS, type Parcel } from '../../liquid/parcels.ts';
import { ML } from '../../liquid/units.ts';
import type { Vessel } from '../../liquid/vessel.ts';
import { cloudSection, REACTING_CLOUD_GAIN } from '../clouds.ts';
import { fizzThroughout, type Heap, heapOf } from '../heap.ts';
import { drawnThickness, PLAIN_HAZE, PLAIN_HEAP } from './sediment.ts';

const MAX_LAYERS = 4;
const OPAQUE = 2000;
/** 1/m of haze that cannot be seen. */
const CLEAR = 0.02;
/** 1/m by which a cloud's absorption must differ from that of the liquid round it to be seen. */
export const FAINTEST_CLOUD = 0.1;

const vectors = (count: number): { value: Vector4[] } => ({
  value: Array.from({ length: count }, () => new Vector4()),
});
const _colour = { red: 0, green: 0, blue: 0 };

export class ChemistryUniforms {
  readonly uniforms = {
    layerTint: vectors(MAX_LAYERS),
    layerHaze: vectors(MAX_LAYERS),
    cloudHaze: vectors(MAX_PARCELS),
    cloudLayer: { value: 0 },
    fizz: { value: 0 },
  };
  private readonly boundary: Cut;
  private readonly looks: CloudLooks;

  constructor(
    private readonly vessel: Vessel,
    private readonly chemistry: VesselChemistry,
  ) {
    this.boundary = new Cut(vessel.shape);
    this.looks = new CloudLooks(vessel, chemistry);
  }

  /** Whether it has a second layer, any haze or any bubbles. */
  get murky(): boolean {
    const { layerTint, layerHaze, cloudHaze, fizz } = this.uniforms;
    const hazy = [layerHaze.value[0], ...cloudHaze.value].some(({ w }) => w > CLEAR);
    return hazy || fizz.value > 0 || layerTint.value[1].w < this.vessel.cut.level + 0.5;
  }

  /** Returns whether any cloud can be seen. */
  update(
    places: Vector4[],
    tints: Vector4[],
    toMesh: (local: Parcel['centre']) => Vector3,
    sights: Sights,
  ): boolean {
    const { vessel, chemistry, uniforms } = this;
    const water = vessel.contents.layers[WATERY];
    const { around: look, clouds } = this.looks.find();
    this.stack(look, heapOf(sights.solids, vessel.contents.stack().length === 1));
    uniforms.fizz.value = fizzThroughout(sights, chemistry.reactor.fizz / ML);

    const base = uniforms.layerTint.value[uniforms.cloudLayer.value];
    const radius = Math.sqrt(vessel.cut.area / Math.PI) + 0.001;
    for (const [i, place] of places.entries()) {
      const cloud = clouds.at(i);
      tints[i].set(0, 0, 0, 0);
      uniforms.cloudHaze.value[i].set(0, 0, 0, 0);
      place.w = 1;
      if (!cloud) continue;
      const { parcel, spread, volume, look: own } = cloud;
      const section = cloudSection(spread, water.volume, radius);
      tint(_colour, own);
      place.set(...toMesh(parcel.centre).toArray(), spread);
      tints[i].set(
        _colour.red - base.x,
        _colour.green - base.y,
        _colour.blue - base.z,
        (REACTING_CLOUD_GAIN * volume) / section,
      );
      uniforms.cloudHaze.value[i].set(
        own.hazeRed,
        own.hazeGreen,
        own.hazeBlue,
        Math.max(0, own.haze - look.haze),
      );
    }
    const hazes = uniforms.cloudHaze.value;
    return tints.some(({ x, y, z }, i) => Math.hypot(x, y, z) > FAINTEST_CLOUD || hazes[i].w > CLEAR);
  }

  private stack(watery: Look, { share, colour }: Heap): void {
    const { vessel, chemistry, uniforms } = this;
    const { cut, contents } = vessel;
    const bands: { look: Look; haze: number; starts: number }[] = [];
    const thickness = (share: number): number => drawnThickness(share, cut.level - cut.lowest);
    const heap = share * contents.layers[SOLID].volume;
    const heaped = heap > 0 ? thickness(heap / PLAIN_HEAP) : 0;
    let below = contents.pool;
    for (const { phase, free: volume } of contents.stack().toReversed()) {
      // Pieces are drawn by themselves, and the liquid takes the room that they displace.
      if (phase === SOLID && share === 0) {
        below -= volume;
        continue;
      }
      let look = phase === WATERY ? watery : chemistry.looks[phase];
      if (phase === SOLID && colour)
        look = { ...look, hazeRed: colour[0], hazeGreen: colour[1], hazeBlue: colour[2] };
      const top = phase === SOLID ? below - volume + heap : below;
      const starts = bands.length === 0 ? 0 : this.depthOf(top, phase === SOLID ? heaped : 0);
      if (phase === WATERY) uniforms.cloudLayer.value = bands.length;
      bands.push({
        look,
        starts,
        haze: phase === SOLID ? OPAQUE : look.haze * (phase === WATERY ? 1 - chemistry.settled : 1),
      });
      below -= volume;
      const lying = phase === WATERY && chemistry.looks[WATERY].haze > 3 ? chemistry.settled : 0;
      if (lying > 0.02) {
        const settledTop = this.depthOf(below + lying * chemistry.looks[WATERY].sediment, 0);
        bands.push({
          look: chemistry.looks[WATERY],
          haze: OPAQUE,
          starts: Math.min(
            settledTop,
            this.depthOf(below, heaped) -
              Math.sqrt(lying) * thickness(chemistry.looks[WATERY].haze / PLAIN_HAZE),
          ),
        });
      }
    }
    for (let i = 0; i < MAX_LAYERS; i++) {
      const { look, haze, starts } = bands.at(i) ?? { look: watery, haze: 0, starts: cut.level + 1 };
      tint(_colour, look);
      uniforms.layerTint.value[i].set(_colour.red, _colour.green, _colour.blue, starts);
      uniforms.layerHaze.value[i].set(look.hazeRed, look.hazeGreen, look.hazeBlue, haze);
    }
  }

  /** How far below the surface the top of the lowest so much lies, if it is drawn at least so thick. */
  private depthOf(volume: number, thinnest: number): number {
    const { boundary } = this;
    const { cos, sin, level, lowest } = this.vessel.cut;
    Object.assign(boundary, {
      cos,
      sin,
      wanted: Math.max(1e-12, Math.min(volume, this.vessel.cut.volume)),
    }).lean();
    boundary.solve();
    return level - Math.max(boundary.level, lowest + thinnest);
  }
}
