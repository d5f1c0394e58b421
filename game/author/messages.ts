// What the experiment editor and the game in its frame say to each other.
import type { TimedCommand } from '../../levels/recording/tape.ts';

export const TRIAL_QUERY = 'author';
/** With a class's id under this name too, that class may watch. */
export const CLASS_QUERY = 'class';

export type ToGame = { type: 'play'; lesson: unknown };
export type ToEditor =
  | { type: 'ready' | 'leave' }
  | { type: 'step'; step: number }
  | { type: 'solved'; commands: TimedCommand[]; ticks: number };

/** Whether a message came from that very window, showing a page of this site. */
export const isFrom = ({ origin, source }: MessageEvent, sender: Window | null | undefined): boolean =>
  origin === location.origin && source === sender;
