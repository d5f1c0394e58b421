// What a lit or a glowing splint does in a gas.
import { channelOf } from '../channels.ts';
import type { GasSpace } from './space.ts';

export type SplintResult =
  'pop' | 'bang' | 'goes out' | 'burns on' | 'burns brighter' | 'relights' | 'glows on';

const [HYDROGEN, OXYGEN, STEAM, NITROUS_OXIDE] = ['H2(g)', 'O2(g)', 'H2O(g)', 'N2O(g)'].map(channelOf);
/** The mole fraction of hydrogen that burns. This and the next three are from memory. */
const BURNS = 0.04;
/** The mole fraction of oxygen in which wood burns. */
const FLAME = 0.16;
/** The mole fraction of oxygen in which wood glows. */
const EMBER = 0.1;
/** The mole fraction of oxygen in which glowing wood relights. */
const RELIGHTS = 0.35;
/** J/mol of hydrogen. */
const HYDROGEN_HEAT = 241_800;
/** J from which a pop is a bang: about 100 mL of hydrogen, mixed with its oxygen beforehand. */
export const BANG = 1000;
/** The share of the gas that the room's air replaces as a splint goes in and burns. Estimated. */
const DISTURBED = 0.25;

/** Burns the hydrogen, first with the oxygen beside it and then with the room's at the mouth. Returns the J of each. */
function burnHydrogen({ amounts }: GasSpace, room: Float64Array): { inside: number; all: number } {
  const hydrogen = amounts[HYDROGEN];
  const inside = Math.min(hydrogen, 2 * amounts[OXYGEN]);
  amounts[HYDROGEN] = 0;
  amounts[OXYGEN] -= inside / 2;
  room[OXYGEN] -= (hydrogen - inside) / 2;
  room[STEAM] += hydrogen;
  return { inside: HYDROGEN_HEAT * inside, all: HYDROGEN_HEAT * hydrogen };
}

/** Puts a splint in the mouth of a gas space. It uses up what it burns, and `joules` is the size of a pop or a bang. */
export function testWithSplint(
  space: GasSpace,
  splint: 'lit' | 'glowing',
  room: Float64Array,
): { result: SplintResult; joules: number } {
  const { volume } = space;
  const oxygen = space.shareOf(OXYGEN) + space.shareOf(NITROUS_OXIDE) / 2;
  let result: SplintResult;
  let joules = 0;
  if (space.shareOf(HYDROGEN) >= BURNS && (splint === 'lit' || oxygen >= RELIGHTS)) {
    const { inside, all } = burnHydrogen(space, room);
    [result, joules] = [inside >= BANG ? 'bang' : 'pop', all];
  } else {
    if (splint === 'lit')
      result = oxygen >= RELIGHTS ? 'burns brighter' : oxygen >= FLAME ? 'burns on' : 'goes out';
    else result = oxygen >= RELIGHTS ? 'relights' : oxygen >= EMBER ? 'glows on' : 'goes out';
    space.give(oxygen >= RELIGHTS ? 2 * DISTURBED : DISTURBED, room);
  }
  if (space.least > 0) space.breathe(room);
  else if (volume > 0) space.give(1, room);
  space.takeTemperature(room);
  return { result, joules };
}
