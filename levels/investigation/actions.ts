// Turns each action of a method into the goals that judge it, and the moves that do it.
import type { BenchPlan, ItemPlan } from '../../lab/bench.ts';
import type { LabCommand } from '../../lab/commands.ts';
import { apparatusOf, hasTap, roleOf } from '../../lab/kinds.ts';
import { portsOf } from '../../lab/links.ts';
import { volumeOf } from '../../lab/stockroom.ts';
import type { Goal } from '../goals/index.ts';
import { refusal } from '../schema/reading.ts';
import type { Action } from './method.ts';

/** A pour that goes on until its step's goals are met. */
export interface Creep {
  from: string;
  to: string;
  near: number;
  by: number;
  tap: boolean;
}

export type RunMove =
  | { do: LabCommand | { type: 'check' }; wait_s?: number }
  | { creep: Creep }
  /** For at most this many seconds. */
  | { waits_s: number };

export interface Compiled {
  goals: Goal[];
  moves: RunMove[];
  point: string[];
}

type Pour = Extract<Action, { pour: string }>;

/** Grams that a tool lifts at a time. */
const SCOOP = 2;
/** A dose of this many mL empties any tool. */
const EMPTY = 100;
/** mL by which any amount may be out: a drop, and a little over. */
const DROP = 0.06;

const moves = (...commands: LabCommand[]): RunMove[] => commands.map((command) => ({ do: command }));
const take = (item: string): LabCommand => ({ type: 'take', item });
const aim = (item: string): LabCommand => ({ type: 'aim', item });
const DOWN: LabCommand = { type: 'put-down' };
const sum = (all: number[]): number => all.reduce((a, b) => a + b, 0);

/** The command that lets so much out of a tap, or out of what is held. */
export const letOut = (from: string, tap: boolean, mL: number): LabCommand =>
  tap ? { type: 'set', item: from, settings: { mL_per_s: mL < 0.2 ? 0.4 : 2, mL } } : { type: 'dose', mL };

/** Follows one run's actions in order, since a goal counts all that has been poured so far. */
export class ActionCompiler {
  /** The step that is being compiled, and the first in which its pours may be made. */
  step = 0;
  earliest = 0;
  private readonly poured = new Map<string, number>();
  private readonly received = new Map<string, number>();
  /** Pairs that the learner pours between as they see fit, so that only what a step itself adds can be counted. */
  private readonly judged = new Set<string>();

  constructor(private readonly bench: BenchPlan) {}

  compile(action: Action): Compiled {
    if ('pour' in action) return this.pour(action);
    if ('put' in action) {
      const { put: item, in: target, reply } = action;
      const leave: LabCommand[] = roleOf(this.plan(item).kind) === 'probe' ? [{ type: 'leave' }] : [];
      const goal: Goal = { type: 'fitted', item, target, reply };
      return { goals: [goal], moves: moves(take(item), aim(target), ...leave), point: [item, target] };
    }
    if ('stand' in action) {
      const { stand: item, on: mat, reply } = action;
      const down = moves(take(item), { type: 'put-down', x_m: this.plan(mat).x_m });
      return { goals: [{ type: 'on-mat', item, mat, reply }], moves: down, point: [item, mat] };
    }
    if ('set' in action) {
      const { set: item, to, reply } = action;
      const own = apparatusOf(this.plan(item).kind).settings ?? {};
      const kept = Object.entries(to).filter(([name]) => Object.hasOwn(own, name));
      const goals: Goal[] = to.zero ? [{ type: 'zeroed', instrument: item, reply }] : [];
      if (kept.length > 0) goals.push({ type: 'setting', item, settings: Object.fromEntries(kept), reply });
      return { goals, moves: moves({ type: 'set', item, settings: to }), point: [item] };
    }
    if ('join' in action) {
      const { join: item, to: target, reply, ...ports } = action;
      // A goal that knows the port can say what is joined there by mistake.
      const own = portsOf(this.plan(item).kind);
      const goal: Goal = {
        type: 'joined',
        item,
        target,
        port: ports.port ?? (own.length === 1 ? own[0][0] : undefined),
        reply,
      };
      return {
        goals: [goal],
        moves: moves({ type: 'connect', item, target, ...ports }),
        point: [item, target],
      };
    }
    if ('stir' in action) {
      const { stir: item, with: rod, s, wait } = action;
      const stirring: RunMove[] = [
        ...moves(take(rod ?? item), ...(rod ? [aim(item)] : [])),
        { do: { type: 'stir', strength: rod ? 0.6 : 0.4 }, wait_s: wait === undefined ? s : 0 },
        ...(wait === undefined ? [] : [{ waits_s: wait }]),
        ...moves({ type: 'stop' }, DOWN),
      ];
      return { goals: [], moves: stirring, point: [item, ...(rod ? [rod] : [])] };
    }
    if ('goggles' in action)
      return { goals: [{ type: 'goggles' }], moves: moves({ type: 'goggles', on: true }), point: [] };
    if ('wait' in action) return { goals: [], moves: [{ waits_s: action.wait }], point: [] };
    return {
      goals: [],
      moves: [action],
      point: 'item' in action.do && action.do.item ? [action.do.item] : [],
    };
  }

  private plan(id: string): ItemPlan {
    const plan = this.bench.items.find((item) => item.id === id);
    if (plan) return plan;
    throw refusal(
      '',
      'not-on-bench',
      `there is no "${id}" on the bench; it has ${this.bench.items.map(({ id }) => id).join(', ')}`,
    );
  }

  private pour(action: Pour): Compiled {
    const { pour: from, into: to, with: tool, near, by, tooLow, tooHigh } = action;
    const { kind, contents } = this.plan(from);
    const tap = hasTap(kind);
    const point = [from, to, ...(tool ? [tool] : [])];
    const pair = `${from} ${to}`;
    const added = { type: 'added', from, to, early: this.step - this.earliest, tooLow, tooHigh } as const;
    const held = (...pouring: RunMove[]): RunMove[] =>
      tap ? pouring : [...moves(take(from), aim(to)), ...pouring, ...moves(DOWN)];
    // What a tap lets out is counted by its scale, so none of it may miss.
    const unspilt: Goal[] = tap ? [{ type: 'added', from, to: null, unit: 'mL', min: 0, max: 2 * DROP }] : [];
    if (near !== undefined) {
      this.judged.add(pair);
      const creep = held({ creep: { from, to, near, by, tap } });
      return { goals: [{ ...added, unit: 'mL', min: 0.02 }, ...unspilt], moves: creep, point };
    }

    const all = action.mL === undefined && action.g === undefined;
    const solid = all
      ? contents.length > 0 && contents.every(({ g }) => g !== undefined)
      : action.g !== undefined;
    const whole_mL = sum(contents.map(volumeOf)) + (this.received.get(from) ?? 0);
    const wanted = action.mL ?? action.g ?? (solid ? sum(contents.map(({ g = 0 }) => g)) : whole_mL);
    if (wanted <= 0 && all)
      throw refusal('', 'nothing-to-pour', `"${from}" has nothing in it to pour`, { item: from });
    if (wanted <= 0) return { goals: [], moves: [], point: [] };
    if (solid && !all && !tool) throw refusal('', 'needs-tool', `"g" needs a tool to lift it "with"`);
    const again = this.judged.has(pair);
    const total = wanted + (again ? 0 : (this.poured.get(pair) ?? 0));
    this.poured.set(pair, total);
    if (!solid) this.received.set(to, wanted + (this.received.get(to) ?? 0));
    // A vessel's own error grows with all that it has poured, and a tap has none.
    const slack = Math.max(((tap ? wanted : total) * action.within) / 100, solid ? 0 : DROP);
    const limits = { min: Math.max(total - slack, total - wanted / 2), ...(!all && { max: total + slack }) };
    const goals: Goal[] = [
      {
        ...added,
        unit: solid ? 'g' : 'mL',
        ...limits,
        ...(again && { again }),
        ...(!solid && tool && { with: tool }),
      },
      ...unspilt,
    ];
    if (!tool)
      return {
        goals,
        moves: held({ do: letOut(from, tap, all ? Math.ceil(1.1 * whole_mL) : wanted) }),
        point,
      };
    return { goals, moves: this.carry(action, tool, wanted, solid), point };
  }

  /** The trips that a pipette, a dropper or a spatula makes. */
  private carry({ pour: from, into: to }: Pour, tool: string, wanted: number, solid: boolean): RunMove[] {
    const { kind, line_mL } = this.plan(tool);
    const most = solid ? SCOOP : (line_mL ?? apparatusOf(kind).traits.draws?.mL);
    if (!most) throw refusal('', 'cannot-draw', `"${tool}" cannot take anything up`, { item: tool });
    const trips = Array.from({ length: Math.ceil(wanted / most - 1e-6) }, (_, i) => {
      const load = Math.min(most, wanted - i * most);
      const dose: LabCommand = { type: 'dose', mL: solid || load > most - 1e-6 ? EMPTY : load };
      return moves(aim(from), { type: 'draw', ...(solid && { g: load }) }, aim(to), dose);
    });
    return [...moves(take(tool)), ...trips.flat(), ...moves(DOWN)];
  }
}
