import { Block, type BlockData, type Body, type Plan, SLEEP } from './block.ts';
import { SUBSTEPS, TOOL_RADIUS } from './constants.ts';
import { Finger } from './finger.ts';
import { Hand } from './hand.ts';
import { Pair } from './pair.ts';
import { Proxy } from './proxy.ts';
import { balance, findSupport, tallestStack } from './stacking.ts';
import { type Contact, Tool } from './tool.ts';

/** Bodies are referred to by index, with −1 for none. */
export interface SolidsData {
  bodies: (BlockData & { support: number; slipping: number })[];
  tool: Omit<Tool, 'contact'>;
  contact: Omit<Contact, 'body'> & { body: number };
  face: number;
  finger: { placed: boolean; pressed: number; sag: number };
  held: number;
  offset: number[];
  released: number;
}

/** Frames allowed for new bodies to sag under their own weight. */
const SETTLING = 240;

export class Solids {
  readonly bodies: Body[];
  readonly tool = new Tool();
  private readonly blocks: Block[];
  private readonly pairs: Pair[];
  private readonly finger: Finger;
  private readonly proxy: Proxy;
  private readonly hand: Hand;
  /** The body just let go. The finger is still inside it, and leaves it alone until it has come out. */
  private released: Block | null = null;

  constructor(plans: readonly Plan[]) {
    const blocks = plans.map((plan) => new Block(plan));
    this.bodies = this.blocks = blocks;
    this.pairs = blocks.flatMap((first, n) => blocks.slice(n + 1).map((second) => new Pair(first, second)));
    this.finger = new Finger(blocks, this.tool);
    this.proxy = new Proxy(blocks, this.tool);
    this.hand = new Hand(blocks, this.pairs, this.tool);
    for (let n = 0; n < SETTLING && !this.resting; n++) this.step();
  }

  get held(): Body | null {
    return this.hand.held;
  }

  get resting(): boolean {
    for (let n = 0; n < this.blocks.length; n++) if (this.blocks[n].awake) return false;
    return true;
  }

  /** Takes the body at or nearest the point, and puts the tool's goal there. */
  grab(x: number, y: number): boolean {
    this.letGo();
    if (!this.hand.grab(x, y)) return false;
    this.tool.x = x;
    this.tool.y = y;
    this.proxy.clear();
    this.finger.withdraw();
    return true;
  }

  letGo(): void {
    const { held } = this.hand;
    if (!held) return;
    held.calm = held.steady = 0;
    this.released = held;
    this.hand.held = null;
  }

  /** The most bodies at rest one on another. */
  stacked(): number {
    return tallestStack(this.blocks, this.hand.held);
  }

  /** One frame of 1/60 s. */
  step(): void {
    const { tool, hand, finger, proxy } = this;
    const poking = tool.active && !hand.held;
    if (!poking || !this.insideReleased()) this.released = null;
    if (poking) {
      proxy.update(this.released);
      finger.reach(this.released);
    } else {
      proxy.clear();
      finger.withdraw();
    }
    if (hand.held) hand.held.calm = 0;
    if (this.resting) return;
    this.prepare();
    for (let n = 0; n < SUBSTEPS; n++) this.substep();
    for (let n = 0; n < this.blocks.length; n++) {
      const block = this.blocks[n];
      if (!block.awake) continue;
      block.refresh();
      block.countCalm();
      if (block === hand.held || block === finger.pressed) block.calm = 0;
    }
    if (poking) finger.settle(this.released);
  }

  private insideReleased(): boolean {
    const { released: body, tool } = this;
    if (!body) return false;
    const across = tool.x > body.left - TOOL_RADIUS && tool.x < body.right + TOOL_RADIUS;
    return across && tool.y > body.bottom - TOOL_RADIUS && tool.y < body.top + TOOL_RADIUS;
  }

  private prepare(): void {
    const { blocks, pairs } = this;
    for (let n = 0; n < pairs.length; n++) pairs[n].match();
    // Bodies that may meet wake and sleep together, or a sleeping one would hang in the air.
    for (let pass = 1; pass < blocks.length; pass++) {
      for (let n = 0; n < pairs.length; n++) {
        const { first, second, size } = pairs[n];
        if (size > 0) first.calm = second.calm = Math.min(first.calm, second.calm, SLEEP);
      }
    }
    for (let n = 0; n < blocks.length; n++) findSupport(blocks[n], pairs);
    if (this.hand.held) this.hand.held.slipping = 0;
    this.hand.aim();
  }

  private substep(): void {
    const { blocks, pairs } = this;
    for (let n = 0; n < blocks.length; n++) {
      if (!blocks[n].awake) continue;
      blocks[n].lattice.accelerate();
      if (blocks[n].support && blocks[n] !== this.hand.held) balance(blocks[n]);
    }
    this.finger.press();
    this.hand.pull();
    for (let n = 0; n < pairs.length; n++) if (pairs[n].size > 0 && pairs[n].first.awake) pairs[n].react();
    for (let n = 0; n < blocks.length; n++) if (blocks[n].awake) blocks[n].lattice.advance();
  }

  save(): SolidsData {
    const { active, x, y, tipX, tipY, contact } = this.tool;
    const { placed, pressed, sag } = this.finger;
    const index = (body: Body | null): number => (body ? this.bodies.indexOf(body) : -1);
    return {
      bodies: this.blocks.map((block) => ({
        ...block.save(),
        support: index(block.support),
        slipping: block.slipping,
      })),
      tool: { active, x, y, tipX, tipY },
      contact: { ...contact, body: index(contact.body) },
      face: this.proxy.face,
      finger: { placed, pressed: index(pressed), sag },
      held: index(this.hand.held),
      offset: [...this.hand.offset],
      released: index(this.released),
    };
  }

  /** The data must come from solids made with the same plans. */
  restore(data: SolidsData): void {
    const { blocks } = this;
    const fits = (block: Block, n: number): boolean =>
      data.bodies[n].shift.length === block.lattice.shift.length;
    if (data.bodies.length !== blocks.length || !blocks.every(fits)) {
      throw new RangeError('The saved solids are not the ones on this bench.');
    }
    const at = (index: number): Block | null => blocks[index] ?? null;
    data.bodies.forEach((saved, n) => {
      blocks[n].restore(saved);
      blocks[n].support = at(saved.support);
      blocks[n].slipping = saved.slipping;
    });
    Object.assign(this.tool, data.tool);
    Object.assign(this.tool.contact, data.contact, { body: at(data.contact.body) });
    Object.assign(this.finger, data.finger, { pressed: at(data.finger.pressed) });
    this.proxy.block = at(data.contact.body);
    this.proxy.face = data.face;
    this.hand.held = at(data.held);
    this.hand.offset.set(data.offset);
    this.released = at(data.released);
  }
}
