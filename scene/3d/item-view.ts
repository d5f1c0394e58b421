import { Box3, type Camera, DoubleSide, Group, Mesh, type Object3D, Quaternion, Vector4 } from 'three';
import { colourOf } from '../../lab/colour.ts';
import type { Item } from '../../lab/item.ts';
import type { Part } from '../../lab/definition/parts.ts';
import { aftermathOf, type Sights, sightsOf } from '../../lab/keyframe/keyframe-chemistry.ts';
import { SOLID as SOLID_PHASE } from '../../lab/stock.ts';
import { ML, round } from '../../liquid/units.ts';
import { leanOf } from '../side/glass.ts';
import type { Sprite, Subject } from '../sights/sprite.ts';
import { isGlass, isLabelled } from '../../lab/kinds.ts';
import type { Lab } from '../../lab/lab.ts';
import { buildCover } from './cover.ts';
import type { Damage } from './damage.ts';
import { Shadow } from './floor.ts';
import { FrothView } from './froth-view.ts';
import { baseGeometry, holderGeometry, rimGeometry, wallGeometry } from './glass-geometry.ts';
import { BEAD_SHADER, WALL_SHADER, WOOD_SHADER } from './glass-shaders.ts';
import { LiquidView } from './liquid-view.ts';
import { disposeTree, IN_FRONT, isInFront, opaque, ORDER, seeThrough } from './materials.ts';
import type { Palette } from '../palette.ts';
import { PartsView } from './parts-view.ts';
import { buildPrint } from './print.ts';
import { ItemEffects } from './rich/item-effects.ts';
import { SpritesView } from './sprites-view.ts';
import { WettingView } from './wetting-view.ts';

const HOLLOW = new Vector4(0.84, 0.93, 0.96, 0.13);
const SOLID = new Vector4(0.7, 0.86, 0.88, 0.55);
const _rotation = new Quaternion();

/** One piece of apparatus, with its parts, liquid, print, shadow and holder. */
export class ItemView {
  readonly group = new Group();
  private readonly body = new Group();
  /** The wall and rim, which turn about the axis so that the spout leads a pour while the print faces us. */
  private readonly glass = new Group();
  private readonly shadow: Shadow;
  private holder: Mesh | null = null;
  private liquid: LiquidView | null = null;
  private froth: FrothView | null = null;
  private wetting: WettingView | null = null;
  private effects: ItemEffects | null = null;
  /** The parts of the body that never change their shape. */
  private readonly rigid: Object3D[];
  /** Those that the rich effects have added. */
  private readonly showy = new Set<Object3D>();
  private readonly parts: PartsView;
  /** What its parts were last made from. */
  private look = '';
  private partList: Part[] = [];
  private sights: Sights = {};
  /** Null until its bench has sprites. They then take the place of its plain flames. */
  private sprites: SpritesView | null = null;
  private readonly orders = new Map<Object3D, number>();
  private spoutGoal = 0;
  /** Where it was when it was last marked. */
  private drawn = '';
  private home = NaN;

  constructor(
    readonly item: Item,
    label: string,
    palette: Palette,
    rich: boolean,
  ) {
    this.shadow = new Shadow(rich);
    this.shadow.mesh.visible = item.role !== 'fixed';
    this.parts = new PartsView(palette, item.traits.electrode !== undefined);
    this.glass.add(this.parts.group);
    this.body.add(this.glass);
    this.group.add(this.body, this.shadow.mesh);
    if (isGlass(item.plan.kind)) this.buildGlass(label, palette, rich);
    const { glass, role, chemistry } = item;
    if (glass.support === 'holder' && role !== 'fixed') {
      const { draws, electrode } = item.traits;
      const open = Boolean(electrode ?? (chemistry && (role === 'vessel' || draws?.what === 'solid')));
      const geometry = holderGeometry(glass, open);
      const holder = opaque(geometry, WOOD_SHADER, {}, ORDER.solid);
      if (open) holder.material.side = DoubleSide;
      this.group.add((this.holder = holder));
    }
    const changing = new Set<unknown>([this.liquid?.mesh, this.froth?.group, this.wetting?.coat]);
    this.rigid = this.body.children.filter((part) => !changing.has(part) && !this.showy.has(part));
    this.body.traverse((part) => {
      if (part instanceof Mesh && part.renderOrder >= ORDER.solid) this.orders.set(part, part.renderOrder);
    });
  }

  private buildGlass(label: string, palette: Palette, rich: boolean): void {
    const { item } = this;
    const { glass, store: vessel, chemistry, role, plan } = item;
    const wall = {
      wall: { value: vessel ? glass.wall : 0.0012 },
      height: { value: glass.shape.height },
      tint: { value: vessel ? HOLLOW : SOLID },
    };
    // A tool that holds nothing is drawn before liquid, which then tints the part that is under.
    const order = vessel ? ORDER.glass : ORDER.behind;
    const front = seeThrough(wallGeometry(glass), WALL_SHADER, wall, order);
    this.glass.add(front, seeThrough(rimGeometry(glass), BEAD_SHADER, {}, order));
    const base = baseGeometry(glass);
    if (base) this.body.add(seeThrough(base, BEAD_SHADER, {}, ORDER.behind));
    if (vessel && !plan.covered)
      this.body.add((this.liquid = new LiquidView(vessel, chemistry, rich && role === 'vessel')).mesh);
    if (vessel)
      this.body.add(
        (plan.covered ? buildCover : buildPrint)(item, isLabelled(plan.kind) ? label : '', palette),
      );
    if (item.vessel && !plan.covered) {
      this.wetting = new WettingView(item, item.vessel, rich);
      this.body.add(this.wetting.coat);
      this.group.add(this.wetting.specks.mesh);
    }
    if (chemistry && role === 'vessel')
      this.body.add((this.froth = new FrothView(item, chemistry, !rich)).group);
    if (!rich) return;
    const plain = new Set(this.body.children);
    this.effects = new ItemEffects(item, this.body, front, this.liquid, this.wetting?.coat);
    for (const part of this.body.children) if (!plain.has(part)) this.showy.add(part);
    this.group.add(this.effects.group);
  }

  /** Whether it will change though the lab does not: the spout turns, or a last small change is owed. */
  get busy(): boolean {
    return this.glass.rotation.y !== this.spoutGoal || this.liquid?.busy === true;
  }

  /** Whether an effect is moving, which marks no damage. */
  get lively(): boolean {
    return this.effects?.lively === true;
  }

  update(camera: Camera, lab: Lab | null, lag: number, time: number, seconds: number): void {
    const { item, body, glass, holder } = this;
    const { pose, before, apparatus } = item;
    const hand = lab?.hand;
    const look = (lab && apparatus.look?.(item, lab)) ?? {};
    const wanted = JSON.stringify([look, this.sprites !== null]);
    if (wanted !== this.look) {
      this.partList = apparatus.parts?.(look) ?? [];
      this.parts.show(this.partList.filter(({ shape }) => shape !== 'flame' || !this.sprites));
    }
    this.look = wanted;
    if (item.store && item.chemistry) this.sights = sightsOf(item.store, item.chemistry);
    body.position.copy(pose.position).lerp(before.position, lag);
    body.quaternion.set(...pose.rotation.toArray()).slerp(_rotation.set(...before.rotation.toArray()), lag);
    const lift = isInFront(item) ? IN_FRONT : 0;
    for (const [part, order] of this.orders) part.renderOrder = order + lift;
    this.parts.lift(lift);

    if (hand?.item === item && hand.target && item.vessel)
      this.spoutGoal = Math.atan2(-hand.plan.towardsZ + 0, hand.plan.towardsX);
    const toTurn = this.spoutGoal - glass.rotation.y;
    glass.rotation.y =
      Math.abs(toTurn) < 0.01 ? this.spoutGoal : glass.rotation.y + toTurn * Math.min(1, 9 * seconds);

    holder?.position.set(item.home, item.stance.floor, 0);
    this.shadow.update(item);
    this.group.updateMatrixWorld();
    this.liquid?.update(camera, time, this.sights);
    this.froth?.update(time);
    this.wetting?.update(body.matrixWorld, time, lift);
    this.effects?.update(time);
  }

  /** Call before `update`, once its bench has sprites. */
  useSprites(): void {
    if (!this.sprites) this.group.add((this.sprites = new SpritesView(this.item.role !== 'burner')).group);
  }

  /** As of the last `update`. */
  subject(lab: Lab): Subject {
    const { item, body } = this;
    const { id, role, glass, plan, store, chemistry } = item;
    const wet = store?.contents.stack().some(({ phase }) => phase !== SOLID_PHASE);
    return {
      ...this.sights,
      ...aftermathOf(item, lab),
      ...{ id, role, glass, parts: this.partList, covered: plan.covered === true },
      rotation: body.quaternion.toArray(),
      // Rounded as in a keyframe, so that a slow drying does not draw it again in every frame.
      wet_mL: wet ? round(item.volume_mL, 2) : 0,
      ...(store && this.sights.fountain && { colour: colourOf(store.contents.top) }),
      haze: round(chemistry?.haze ?? 0, 0),
      fizz: round((chemistry?.reactor.fizz ?? 0) / ML, 2),
    };
  }

  /** `zoom` is whatever decides which bitmap a sprite has. */
  showSprites(
    sprites: readonly Sprite[],
    bitmapOf: (sprite: Sprite) => HTMLCanvasElement,
    zoom: number,
  ): void {
    if (!this.sprites) return;
    const { group } = this.sprites;
    const { position, quaternion } = this.body;
    const { tilt, length } = leanOf(quaternion.toArray());
    group.position.copy(position);
    group.rotation.z = -tilt;
    group.scale.y = length;
    group.updateMatrixWorld();
    this.sprites.show(
      sprites,
      bitmapOf,
      isInFront(this.item),
      String([position.toArray(), tilt, length, zoom]),
    );
  }

  /** Marks what looks different since the last call. */
  mark(damage: Damage): void {
    const { item, body, glass, holder, liquid, froth, wetting, shadow } = this;
    const place = [...body.position.toArray(), ...body.quaternion.toArray(), ...item.pose.position.toArray()];
    const drawn = String([...place, glass.rotation.y]);
    const moved = drawn !== this.drawn;
    this.drawn = drawn;
    if (moved) {
      const box = new Box3();
      for (const part of this.rigid) box.expandByObject(part, true);
      damage.mark(glass, box.expandByScalar(0.001));
    }
    const { changed, group } = this.parts;
    if (!changed.isEmpty())
      damage.markPiece(glass, changed.clone().applyMatrix4(group.matrixWorld).expandByScalar(0.001));
    changed.makeEmpty();
    if (holder && item.home !== this.home) damage.mark(holder, new Box3().setFromObject(holder));
    this.home = item.home;
    if (item.role !== 'fixed' && shadow.changed) damage.mark(shadow, shadow.bounds());
    if (liquid?.changed) damage.mark(liquid, liquid.bounds());
    if (wetting?.coatChanged) damage.markPiece(glass, wetting.coatBounds());
    if (wetting?.specksChanged) damage.mark(wetting, wetting.specks.bounds());
    if (froth?.changed) damage.mark(froth, froth.bounds());
    if (this.sprites?.changed) damage.mark(this.sprites, this.sprites.bounds());
  }

  dispose(): void {
    disposeTree(this.group);
  }
}
