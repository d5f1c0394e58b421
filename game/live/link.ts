// A WebSocket to the host's relay, which finds out when it is cut, and joins again by itself.
import { signal } from '@preact/signals';
import {
  BEAT_ANSWER,
  BEAT_MS,
  type FromHost,
  LIVE_PROTOCOL,
  REPLACED,
  SILENT_BEATS,
  type Unpacked,
  unpackLayer,
} from '../../events/live.ts';

/** With this many bytes still to go, a bench skips its frames. */
const MOST_WAITING = 32 * 1024;
/** The beats between two tries grow up to this. */
const LONGEST_WAIT = 5;

export interface LinkListener {
  /** It is called again after each cut. */
  opened?(): void;
  closed(): void;
  hear(message: FromHost): void;
  see(layer: Unpacked): void;
}

/** Opens one of the relay's paths on the page's own host. */
export const socketTo = (path: string, token?: string): WebSocket =>
  new WebSocket(
    location.origin.replace(/^http/, 'ws') + path,
    token ? [LIVE_PROTOCOL, token] : LIVE_PROTOCOL,
  );

export class Link<Outgoing> {
  /** A link that another has replaced waits to be started again, or the two would take turns for ever. */
  readonly state = signal<'off' | 'joining' | 'open' | 'replaced'>('off');
  private socket: WebSocket | null = null;
  private timer: ReturnType<typeof setInterval> | null = null;
  /** Beats since anything was heard or tried. They are counted, and not timed, so that a stalled page cuts nothing. */
  private quiet = 0;
  private failures = 0;

  constructor(
    private readonly connect: () => WebSocket,
    private readonly listener: LinkListener,
  ) {}

  get congested(): boolean {
    return (this.socket?.bufferedAmount ?? 0) > MOST_WAITING;
  }

  start(): void {
    if (this.timer) return;
    this.timer = setInterval(() => this.beat(), BEAT_MS);
    this.failures = 0;
    this.join();
  }

  stop(): void {
    this.drop('off', 1000);
  }

  /** Returns false if the link is down. Nothing is kept to be sent later, since a late command could do harm. */
  send(message: Outgoing): boolean {
    const isOpen = this.state.peek() === 'open';
    if (isOpen) this.socket?.send(JSON.stringify(message));
    return isOpen;
  }

  sendLayer(packed: Uint8Array<ArrayBuffer>): void {
    if (this.state.peek() === 'open') this.socket?.send(packed);
  }

  private join(): void {
    const socket = (this.socket = this.connect());
    this.state.value = 'joining';
    this.quiet = 0;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      this.quiet = this.failures = 0;
      this.state.value = 'open';
      this.listener.opened?.();
    };
    socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
      this.quiet = 0;
      if (typeof data === 'string') return this.hear(JSON.parse(data) as FromHost);
      const layer = unpackLayer(new Uint8Array(data));
      if (layer) this.listener.see(layer);
    };
    socket.onerror = () => undefined;
    socket.onclose = ({ code }) => this.drop(code === REPLACED ? 'replaced' : 'joining');
  }

  /** A beat is answered here and not by the timer, which a hidden tab may run only once a minute. */
  private hear(message: FromHost): void {
    if (message.type !== 'beat') return this.listener.hear(message);
    this.quiet = -(message.wait ?? 0);
    this.socket?.send(BEAT_ANSWER);
  }

  private beat(): void {
    this.quiet++;
    // A handshake on bad Wi-Fi needs longer than a beat does.
    const patience = this.state.peek() === 'open' ? SILENT_BEATS : 3 * SILENT_BEATS;
    if (this.socket && this.quiet > patience) this.drop('joining');
    else if (!this.socket && this.quiet >= Math.min(this.failures, LONGEST_WAIT)) this.join();
  }

  /** Only a close with a code is a goodbye. The host takes any other for a cut. */
  private drop(state: 'off' | 'joining' | 'replaced', code?: number): void {
    const { socket } = this;
    const wasOpen = this.state.peek() === 'open';
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close(code);
    this.socket = null;
    this.quiet = 0;
    this.failures++;
    if (state !== 'joining' && this.timer) clearInterval(this.timer);
    if (state !== 'joining') this.timer = null;
    this.state.value = state;
    if (wasOpen) this.listener.closed();
  }
}
