// Those who are linked to a room, and the layers that pass from their benches to whoever is watching.
import { type Layer, LAYERS, type Whereabouts, type TeacherAccess } from '../../../events/live.ts';
import type { Connection } from './connection.ts';

const NO_BENCH = new Uint8Array();

/** A bench's latest layers are held only while it is watched, for the next watcher who comes. */
export class Feed {
  private readonly layers = new Map<Layer, Uint8Array>();
  private watchers: readonly Connection[] = [];

  constructor(private readonly bench: string) {}

  get watched(): boolean {
    return this.watchers.length > 0;
  }

  take(layer: Layer, bytes: Uint8Array): void {
    if (!this.watched) return;
    if (layer === 'lesson') this.layers.clear();
    this.layers.set(layer, bytes);
    for (const watcher of this.watchers) watcher.offer(this.bench, layer, bytes);
  }

  showTo(watchers: readonly Connection[]): void {
    for (const left of this.watchers)
      if (!watchers.includes(left)) left.offer(this.bench, 'lesson', NO_BENCH);
    for (const come of watchers.filter((watcher) => !this.watchers.includes(watcher)))
      for (const layer of LAYERS) {
        const bytes = this.layers.get(layer);
        if (bytes) come.offer(this.bench, layer, bytes);
      }
    this.watchers = watchers;
    if (!this.watched) this.layers.clear();
  }
}

export interface Child {
  id: string;
  classId: string;
  /** The card that they came with. */
  code: string;
  connection: Connection;
  feed: Feed;
}

/** One of the teacher's pages. */
export interface TeacherPage {
  connection: Connection;
  /** The hash of its sign-in. */
  session: string;
  tiles: readonly string[];
  visit: string | null;
}

export interface Pair {
  owner: string;
  guest: string;
  ownerName: string;
  guestName: string;
  /** The beats for which neither has been linked. */
  idle: number;
}

/** What a child has chosen. It outlasts their link, so that a cut changes nothing. */
export interface Choices {
  at: Whereabouts;
  teacher: TeacherAccess;
  /** The beats for which a teacher who asked, or was allowed, has not been at the bench. */
  teacherAway: number;
}
