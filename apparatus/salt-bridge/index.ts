// A tube of potassium nitrate jelly on a stand. Each end can be dipped in a vessel.
import { saltLeftIn } from '../../chemistry/index.ts';
import { defineApparatus, type Port } from '../../lab/definition/definition.ts';
import { box, IRON, type Part, post, STEEL, tube } from '../../lab/definition/parts.ts';

const JELLY = 0xf1ead0;
/** The height of its middle, in mm. */
const TOP = 96;
/** How far its ends reach to each side, in mm. */
const REACH = 8;
/** The share of its salt under which it hardly conducts. */
const SPENT = 0.02;

const end = (side: number): Port => ({
  carries: 'ions',
  end: 'plug',
  at: [side * REACH, TOP, 0],
  towards: [side, 0, 0],
});

// prettier-ignore
const hanging = (side: number): Part => tube(JELLY, 4, [[0, TOP, 0], [side * 10, TOP - 3, 0], [side * 14, TOP - 16, 0], [side * 14, TOP - 56, 0]]);

// prettier-ignore
export default defineApparatus({
  traits: { role: 'fixed', bridges: true },
  body: [18, TOP + 6],
  ports: { left: end(-1), right: end(1) },
  describe: ({ substance }) => [{ key: `apparatus.salt-bridge.${substance && saltLeftIn(substance) > SPENT ? 'fresh' : 'spent'}` }],
  look: (bridge, bench) => ({ left: Number(bench.isJoined(bridge, 'left')), right: Number(bench.isJoined(bridge, 'right')) }),
  parts: ({ left, right }) => [
    box(IRON, [24, 4, 30], [0, 2, -8]),
    post(STEEL, 1.8, 4, TOP, { at: [0, 0, -8] }),
    tube(JELLY, 4, [[-REACH, TOP, 0], [REACH, TOP, 0]]),
    ...(left ? [] : [hanging(-1)]),
    ...(right ? [] : [hanging(1)]),
    box(IRON, [5, 11, 16], [0, TOP, -2]),
  ],
});
