// The bench's end of a visit: it sends the layers while anyone watches, and lets visitors' commands in.
import { type FromHost, type Layer, packLayer } from '../../events/live.ts';
import { takeKeyframe } from '../../lab/keyframe/take-keyframe.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import type { Session } from '../play/session.ts';
import { notebookLayer, panelLayer } from './describe.ts';
import { encodeLayer, type Layers } from './layers.ts';

/** ms between two looks at a bench that is watched. */
const LOOK_EVERY = 80;

export interface Outlet {
  /** Whether earlier layers are still waiting to go. */
  readonly congested: boolean;
  sendLayer(packed: Uint8Array<ArrayBuffer>): void;
}

export class Sharer {
  private open: { session: Session; attempt: string } | null = null;
  private acting: readonly Visitor[] = [];
  private timer: ReturnType<typeof setInterval> | null = null;
  /** Each layer as it was last sent; and, for those that are costly to make, what it was made from. */
  private sent = new Map<Layer, string>();
  private sources = new Map<Layer, unknown>();

  constructor(private readonly outlet: Outlet) {}

  /** Shares a bench, or with null none. `attempt` is its recording's id. */
  share(open: { session: Session; attempt: string } | null): void {
    this.admit([], false);
    this.open = open;
    this.startAfresh();
  }

  watch(watched: boolean): void {
    if (watched === (this.timer !== null)) return;
    if (this.timer) clearInterval(this.timer);
    this.timer = watched ? setInterval(() => this.look(), LOOK_EVERY) : null;
    this.startAfresh();
  }

  /** Says who may act from now on, and sees the others out. `expected` is whether anyone who is cut off may come back. */
  admit(acting: readonly Visitor[], expected: boolean): void {
    const session = this.open?.session;
    for (const visitor of this.acting) if (!acting.includes(visitor)) session?.seeOut(visitor);
    this.acting = acting;
    if (session) session.shared = expected || acting.length > 0;
  }

  /** Gives the reason why it did nothing, if it did. */
  act({ by, who, command }: Extract<FromHost, { type: 'act' }>): string | null {
    if (!this.open || !this.acting.includes(by)) return 'not-allowed';
    return this.open.session.admit(command, { by, who });
  }

  /** Sends what has changed. */
  look(): void {
    if (!this.timer || !this.open || this.outlet.congested) return;
    const { session } = this.open;
    const { lab, tick, investigation } = session.attempt;
    this.send('notebook', investigation?.workbook.work ?? lab.notebook.notes, () => notebookLayer(session));
    this.send('panel', {}, () => panelLayer(session, this.acting));
    // A keyframe at tick 0 holds every molecule's place.
    this.send('frame', lab.revision, () => ({ ...takeKeyframe(lab, 0), tick }));
  }

  private startAfresh(): void {
    this.sent.clear();
    this.sources.clear();
    if (!this.timer) return;
    const { open } = this;
    if (!open) return this.outlet.sendLayer(packLayer('lesson', new Uint8Array()));
    this.send('lesson', open, () => ({ attempt: open.attempt, lesson: open.session.lesson }));
    this.look();
  }

  private send<Name extends Layer>(layer: Name, source: unknown, make: () => Layers[Name]): void {
    if (this.sources.get(layer) === source) return;
    this.sources.set(layer, source);
    const json = JSON.stringify(make());
    if (json === this.sent.get(layer)) return;
    this.sent.set(layer, json);
    const bytes = encodeLayer(layer, json);
    if (bytes) this.outlet.sendLayer(packLayer(layer, bytes));
  }
}
