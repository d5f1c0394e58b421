import {
  Box3,
  type Camera,
  Group,
  Mesh,
  type Object3D,
  Quaternion,
  ShaderMaterial,
  Texture,
  Vector3,
  Vector4,
} from 'three';
import type { EquipmentName } from '../../lab/equipment.ts';
import type { Hand } from '../../lab/hand.ts';
import type { Item } from '../../lab/item.ts';
import { buildCosy } from './cosy.ts';
import { Shadow } from './floor.ts';
import { FrothView } from './froth-view.ts';
import { baseGeometry, holderGeometry, rimGeometry, wallGeometry } from './glass-geometry.ts';
import { BEAD_SHADER, WALL_SHADER, WOOD_SHADER } from './glass-shaders.ts';
import { LiquidView } from './liquid-view.ts';
import { IN_FRONT, opaque, ORDER, seeThrough } from './materials.ts';
import type { Palette } from './palette.ts';
import { buildPrint } from './print.ts';
import { TOOL_PARTS } from './tool-parts.ts';

const HOLLOW = new Vector4(0.84, 0.93, 0.96, 0.13);
const SOLID = new Vector4(0.7, 0.86, 0.88, 0.55);
const _rotation = new Quaternion();

export function disposeTree(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    if (!(object instanceof Mesh)) return;
    const { geometry, material } = object as Mesh;
    geometry.dispose();
    if (!(material instanceof ShaderMaterial)) return;
    for (const { value } of Object.values(material.uniforms)) if (value instanceof Texture) value.dispose();
    material.dispose();
  });
}

/** One piece of glassware, with its liquid, print, shadow and holder. */
export class ItemView {
  readonly group = new Group();
  private readonly body = new Group();
  /** The wall and rim, which turn about the axis so that the spout leads a pour while the print faces us. */
  private readonly glass = new Group();
  private readonly shadow = new Shadow();
  private readonly holder: Mesh | null = null;
  private readonly liquid: LiquidView | null = null;
  private readonly froth: FrothView | null = null;
  private readonly residue = new Vector3();
  private readonly orders = new Map<Object3D, number>();
  private spoutGoal = 0;
  /** All that its picture depended on when it was last drawn. */
  private drawn = '';

  constructor(
    readonly item: Item,
    label: string,
    palette: Palette,
  ) {
    const { glass, store: vessel, brew, role, plan } = item;
    const wall = {
      wall: { value: vessel ? glass.wall : 0.0012 },
      height: { value: glass.shape.height },
      tint: { value: vessel ? HOLLOW : SOLID },
    };
    // A rod is drawn before liquid, which then tints the part that is under.
    const order = vessel ? ORDER.glass : ORDER.behind;
    this.glass.add(seeThrough(wallGeometry(glass), WALL_SHADER, wall, order));
    this.glass.add(seeThrough(rimGeometry(glass), BEAD_SHADER, {}, order));
    const base = baseGeometry(glass);
    if (role === 'burette') this.shadow.mesh.visible = false;
    else if (base) this.body.add(seeThrough(base, BEAD_SHADER, {}, ORDER.behind));
    else this.group.add((this.holder = opaque(holderGeometry(glass), WOOD_SHADER, {}, ORDER.solid)));
    if (vessel) {
      const { covered } = item.plan;
      const print = (covered ? buildCosy : buildPrint)(
        item,
        role === 'vessel' || plan.kind === 'wash-bottle' ? label : '',
        palette,
      );
      if (!covered) this.body.add((this.liquid = new LiquidView(vessel, brew)).mesh);
      this.body.add(print);
    }
    if (brew && role === 'vessel') this.body.add((this.froth = new FrothView(item, brew)).group);
    for (const part of TOOL_PARTS[plan.kind as EquipmentName]?.(this.residue) ?? []) this.glass.add(part);
    this.body.add(this.glass);
    this.group.add(this.body, this.shadow.mesh);
    this.body.traverse((part) => void (part instanceof Mesh && this.orders.set(part, part.renderOrder)));
  }

  /** Whether the spout is still turning. */
  get busy(): boolean {
    return this.glass.rotation.y !== this.spoutGoal;
  }

  /** Returns whether it looks any different. */
  update(camera: Camera, hand: Hand | null, lag: number, time: number, seconds: number): boolean {
    const { item, body, glass, holder } = this;
    const { pose, before } = item;
    body.position.copy(pose.position).lerp(before.position, lag);
    body.quaternion.set(...pose.rotation.toArray()).slerp(_rotation.set(...before.rotation.toArray()), lag);
    const lift = pose.position.z > 0.012 ? IN_FRONT : 0;
    for (const [part, order] of this.orders) part.renderOrder = order + lift;

    if (hand?.item === item && hand.target && item.vessel)
      this.spoutGoal = Math.atan2(-hand.plan.towardsZ + 0, hand.plan.towardsX);
    const toTurn = this.spoutGoal - glass.rotation.y;
    glass.rotation.y =
      Math.abs(toTurn) < 0.01 ? this.spoutGoal : glass.rotation.y + toTurn * Math.min(1, 9 * seconds);

    holder?.position.setX(item.home);
    this.shadow.update(item);
    this.group.updateMatrixWorld();
    this.liquid?.update(camera, time);
    this.froth?.update(time);
    if (item.filter) this.residue.set(...item.filter.colour);

    const place = [...body.position.toArray(), ...body.quaternion.toArray(), ...pose.position.toArray()];
    const drawn = String([...place, glass.rotation.y, item.home, item.store?.revision, item.filter?.colour]);
    const changed = drawn !== this.drawn;
    this.drawn = drawn;
    return changed;
  }

  /** A box round the glass, its holder and its shadow, as they were last placed. */
  bounds(): Box3 {
    const box = new Box3()
      .setFromObject(this.glass)
      .expandByScalar(Math.min(this.item.glass.base, 0.012) + 0.002);
    if (this.froth?.showing) box.expandByObject(this.froth.group).expandByScalar(0.003);
    return box.expandByObject(this.shadow.mesh).expandByObject(this.holder ?? this.shadow.mesh);
  }

  dispose(): void {
    disposeTree(this.group);
  }
}
