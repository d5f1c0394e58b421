// What a kind of apparatus must say about itself. Each kind is a folder in apparatus/, and the rest of the code knows only this type.
import type { z } from 'zod';
import type { Component, Conditions, ElectrodeFlow, Flow, GasSpace } from '../../chemistry/index.ts';
import type { Glassware } from '../../liquid/glassware.ts';
import type { Message } from '../../text/message.ts';
import type { Observations } from '../observations.ts';
import type { Circumstances, Scale } from '../measuring/readings.ts';
import type { Feel } from './feel.ts';
import type { Part, Point } from './parts.ts';
import type { InnerState, Piece, SettingValue, SettingValues } from './piece.ts';
import type { Traits } from './traits.ts';

/** A burner's flame, while it is lit. */
export interface Flame {
  /** The W that it gives to something that is in it, and the °C that this can reach. */
  heating: number;
  source: number;
  /** m from its foot to its tip. */
  height: number;
  /** A yellow flame hides the colours of a flame test. */
  luminous: boolean;
}

/**
 * Where a tube or a lead can be joined. A plug joins a socket that carries the same thing, and a terminal joins a terminal.
 * A plug that carries ions dips into any vessel's mouth. Its name is the kind's word `ports.NAME`.
 */
export interface Port {
  carries: 'gas' | 'current' | 'ions';
  end: 'plug' | 'socket' | 'terminal';
  /** The mark on a terminal, which gives a lead its colour. */
  sign?: '+' | '-';
  /** In mm, as for a part; and the unit direction in which a tube leaves it. */
  at: Point;
  towards: Point;
}

/** A setting that acts once and is not kept, such as a press on Zero. */
export interface Press<Value extends SettingValue = SettingValue> {
  schema: z.ZodType<Value>;
  /** Whether Undo returns to before it, or only the way back from a slip does. By default neither does. */
  undo?: 'always' | 'after-slip';
}

export interface Setting<Value extends SettingValue = SettingValue> extends Press<Value> {
  initial: Value;
  /** What an interruption sets it to. Null means that every value is safe, and then a lesson may choose the first. */
  safe: Value | null;
  /** The `stop` command makes it safe too. */
  stops?: boolean;
  /** For the editor's field, whose label is the kind's word `settings.NAME`. */
  unit?: string;
}

export type Passing = Flow & Pick<ElectrodeFlow, 'bubbles' | 'makes'>;

type AnyPiece = Piece<unknown, unknown>;

/** What a definition may ask of the bench. */
export interface Bench {
  readonly items: readonly Piece[];
  readonly observations: Observations;
  /** All that has gone into the room's air, less what has come from it. */
  readonly room: Float64Array;
  /** The item that stands on a station, or under it. */
  standingAt(station: AnyPiece): Piece | undefined;
  /** The vessel whose liquid a probe's tip is under. */
  touchedBy(probe: AnyPiece): Piece | null;
  /** What a tool has been brought to, though it may still be on its way. */
  aimedAt(tool: AnyPiece): Piece | null;
  /** The vessel at whose mouth a tool is being held, or the sheet that a marker is touching. */
  mouthAt(tool: AnyPiece): Piece | null;
  /** Whether a vessel's mouth is wanted: something is held at it or is in it, or it is being tipped. */
  isInUse(vessel: AnyPiece): boolean;
  /** Whether anything is joined to one of an item's ports. */
  isJoined(item: AnyPiece, port: string): boolean;
  /** The gas that an item holds. Use it at once, before asking for another's. */
  gasOf(item: AnyPiece): GasSpace | null;
  /** Moves what a filter has caught into the vessel that it is in. */
  scrape(filter: AnyPiece): void;
  /** The flame that an item is in. */
  flameOn(item: AnyPiece): Flame | null;
  /** kg of the item, all that it holds, and whatever is fitted in it. */
  weightOf(item: AnyPiece): number;
  /** Lets an item's gas out into the room. */
  vent(item: AnyPiece): void;
  /** Lets a share of all that an item holds go off into the air. */
  evaporate(item: AnyPiece, share: number): void;
  /** Throws away all that an item holds. */
  discard(item: AnyPiece): void;
}

export interface Instrument<Item> extends Scale {
  /** Whether the learner reads a printed scale or a display. */
  shownOn: 'scale' | 'display';
  /** Whether it is a reading of some other item, which a note then names. */
  ofSample: boolean;
  /** The least change that is spoken unasked. */
  notable: number;
  /** The value before rounding, or null while there is nothing to read; and how it was taken. */
  read(item: Item, bench: Bench): { value: number | null } & Circumstances;
  /** What a ruler's pointer is on, for its close view: a spot of this colour, or the edge of the wet paper. */
  pointsAt?(item: Item): { spot: string } | 'front';
}

export type ControlIcon = 'pour' | 'drop' | 'scoop' | 'fill' | 'heat' | 'cool' | 'grab' | 'empty';

/** One button. Taps, keys, a switch and a screen reader all get it. */
export interface Control<Changes = SettingValues> {
  label: Message;
  icon?: ControlIcon;
  does: { set: Changes } | { dose: number } | { draw: number | null };
  /** Where on the apparatus a pointer can work it, such as at a stopcock. */
  at?: Point;
  /** It is the likeliest next thing. */
  main?: boolean;
  /** For one that is on or off. */
  pressed?: boolean;
  /** It is offered only to a learner who has asked for set amounts. */
  assist?: boolean;
}

/** The few numbers that a picture depends on. They go into keyframes, so a later release may be given fewer. */
export type Look = Readonly<Record<string, number>>;

type ValuesOf<Specs> = { [Name in keyof Specs]: Specs[Name] extends Press<infer Value> ? Value : never };

export interface Apparatus<
  Settings extends Record<string, Setting> = Record<string, Setting>,
  Presses extends Record<string, Press> = Record<string, Press>,
  State extends InnerState = InnerState,
  Item = Piece<ValuesOf<Settings>, State>,
  Changes = Partial<ValuesOf<Settings> & ValuesOf<Presses>>,
> {
  traits: Traits;
  /** Its glass; or, if it has none that holds liquid or is dipped, half of its width and its height in mm. */
  body: (() => Glassware) | readonly [halfWidth: number, height: number];
  ports?: Readonly<Record<string, Port>>;
  settings?: Settings;
  presses?: Presses;
  /** Runs once a `set` command has changed its settings. */
  onSet?(item: Item, changes: Changes, bench: Bench): void;
  /** Every field needs a default. */
  state?: z.ZodType<State>;
  /** The fields of its state that a saved bench keeps. By default it keeps them all. */
  keeps?: readonly string[];
  /** Runs in each step, after the chemistry. Returns whether anything changed. */
  step?(item: Item, bench: Bench): boolean;
  /** Runs with the chemistry, so `seconds` may be one step or a stride of a skipped day. */
  elapse?(item: Item, seconds: number, bench: Bench): void;
  /** Moves into `liquid` what it can condense of the `gas` that has come in by its port. That drips at its first place. */
  condense?(
    item: Item,
    flow: { gas: Float64Array; liquid: Float64Array; celsius: number; seconds: number },
    bench: Bench,
  ): void;
  /** For a sheet: where on it a marker's tip is brought. */
  markAt?(item: Item): Point;
  /** What it is to a circuit, between its ports `plus` and `minus`. */
  component?(item: Item): Pick<Component, 'ohms' | 'emf'>;
  /** Tells a component or an electrode what has passed through it for some seconds. Returns whether it looks different. */
  conduct?(item: Item, passing: Passing, seconds: number, bench: Bench): boolean;
  /** Changes the conditions of the vessel that stands on it. */
  surround?(item: Item, conditions: Conditions): void;
  /** Changes the conditions of its own contents. */
  prepare?(item: Item, conditions: Conditions): void;
  /** Whether it sets light to what is in the vessel at whose mouth it is held. */
  ignites?(item: Item): boolean;
  /** Which items a station has a place for. By default, vessels and burners. */
  takes?(item: Piece): boolean;
  flame?(item: Item): Flame | null;
  /** Whether a clock of its own is running. */
  timing?(item: Item): boolean;
  reading?: Instrument<Item>;
  /** How far a volume that is poured or drawn with it may be out, on a bench with scatter. */
  tolerance_percent?: number;
  /** What the panel shows, if it has no reading. */
  status?(item: Item): Message;
  /** What the eye would see, for a learner who listens. Its name is the word `apparatus.KIND.name`. */
  describe?(item: Item, bench: Bench): Message[];
  look?(item: Item, bench: Bench): Look;
  parts?(look: Partial<Look>): Part[];
  feel?: Feel<Item, Changes, Bench>;
  /** Its buttons on the panel. */
  controls?(item: Item): Control<Changes>[];
  /** Its buttons while it is held at a vessel. */
  heldControls?(load: { empty: boolean }): Control[];
}

/** Checks a definition against the types of its own settings and state, which the rest of the code need not know. */
export const defineApparatus = <
  Settings extends Record<string, Setting> = Record<never, Setting>,
  Presses extends Record<string, Press> = Record<never, Press>,
  State extends InnerState = Record<never, null>,
>(
  definition: Apparatus<Settings, Presses, State>,
): Apparatus => definition;

export const setting = <Value extends SettingValue>(
  schema: z.ZodType<Value>,
  rest: Omit<Setting<NoInfer<Value>>, 'schema'>,
): Setting<Value> => ({ schema, ...rest });
