// One WebSocket of the relay: its limits, its heartbeat, and what it is still to be sent.
import type { WebSocket } from 'ws';
import type { z } from 'zod';
import {
  BEAT_ANSWER,
  FROZEN_BEATS,
  type FromHost,
  type Layer,
  LAYERS,
  LIVE_LIMITS,
  packLayer,
  SILENT_BEATS,
  unpackLayer,
} from '../../../events/live.ts';

/** The most bytes of layers that may be on their way to one watcher. */
const WINDOW = 96 * 1024;
/** Bytes that are sent between two pings. */
const PING_EVERY = 16 * 1024;
/** Nothing else gets through while a layer is on its way, so one of more bytes than this is given more time. */
const LARGE = 32 * 1024;
/** The bytes in a heartbeat that the slowest Wi-Fi is taken to carry. */
const SLOWEST = 16 * 1024;
/** WebSocket's close codes. */
const [AGAINST_POLICY, TOO_BIG] = [1008, 1009];

/** Allows `rate` a second on average, and up to `burst` at once. */
class TokenBucket {
  private left: number;
  private countedAt = performance.now();

  constructor(private readonly limit: { rate: number; burst: number }) {
    this.left = limit.burst;
  }

  spend(amount = 1): boolean {
    const now = performance.now();
    this.left = Math.min(this.limit.burst, this.left + (this.limit.rate * (now - this.countedAt)) / 1000);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}

export interface Listener<Message> {
  schema: z.ZodType<Message>;
  hear(message: Message): void;
  /** Returns false if this link may not send that layer. */
  take(layer: Layer, bytes: Uint8Array): boolean;
  /** Called once. `cut` is false if the far end said goodbye. */
  gone(cut: boolean): void;
}

function parseJson(bytes: Buffer): unknown {
  try {
    return JSON.parse(String(bytes));
  } catch {
    return undefined;
  }
}

export class Connection {
  readonly commands = new TokenBucket(LIVE_LIMITS.commands);
  readonly remarks = new TokenBucket(LIVE_LIMITS.remarks);
  private readonly messages = new TokenBucket(LIVE_LIMITS.messages);
  private readonly bytes = new TokenBucket(LIVE_LIMITS.bytes);
  /** The newest of each layer of each bench that has not gone yet. So a slow watcher skips frames, and holds up nobody. */
  private readonly waiting = new Map<string, Uint8Array>();
  /** Bytes of layers. A pong gives back the count in its ping, and so says how many have arrived. */
  private readonly count = { sent: 0, pinged: 0, arrived: 0 };
  /** Beats since the browser was last heard, and since its page was. */
  private readonly silent = { browser: 0, page: 0 };
  /** The further beats that large layers are given, until this many bytes have arrived. */
  private readonly grace = { beats: 0, until: 0 };
  private lastState = '';
  private gone: ((cut: boolean) => void) | null = null;

  constructor(private readonly socket: WebSocket) {}

  listen<Message>(listener: Listener<Message>): void {
    const { socket } = this;
    this.gone = (cut) => listener.gone(cut);
    socket.on('message', (data: Buffer, isBinary) => this.gone && this.receive(listener, data, isBinary));
    socket.on('close', (code) => this.end(code !== 1000 && code !== 1001));
    socket.on('pong', (data) => {
      this.silent.browser = 0;
      this.count.arrived = Number(String(data)) || this.count.arrived;
      if (this.count.arrived >= this.grace.until) this.grace.beats = 0;
      this.flush();
    });
  }

  send(message: FromHost): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Sends how things stand, unless that is what it last sent. */
  state(message: Extract<FromHost, { type: 'company' | 'roll' }>): void {
    const text = JSON.stringify(message);
    if (text !== this.lastState) this.socket.send((this.lastState = text));
  }

  offer(bench: string, layer: Layer, bytes: Uint8Array): void {
    if (layer === 'lesson')
      for (const stale of LAYERS) if (stale !== 'copy') this.waiting.delete(`${bench} ${stale}`);
    this.waiting.set(`${bench} ${layer}`, packLayer(layer, bytes, bench));
    this.flush();
  }

  /** Beats are counted, and not timed, so that a stall of the host itself cuts nobody off. */
  beat(): void {
    const { silent, grace } = this;
    if (grace.beats > 0) grace.beats--;
    else if (++silent.browser > SILENT_BEATS || ++silent.page > FROZEN_BEATS) return this.cut();
    this.send({ type: 'beat' });
    this.ping();
  }

  cut(): void {
    this.socket.terminate();
    this.end(true);
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
    this.end(false);
  }

  refuse(reason: string): void {
    this.close(AGAINST_POLICY, reason);
  }

  private receive<Message>(listener: Listener<Message>, data: Buffer, isBinary: boolean): void {
    this.silent.browser = this.silent.page = 0;
    if (!this.messages.spend()) return this.refuse(`Over ${LIVE_LIMITS.messages.rate} messages a second.`);
    if (!this.bytes.spend(data.length)) return this.refuse(`Over ${LIVE_LIMITS.bytes.rate} bytes a second.`);
    if (isBinary) {
      const { layer, bytes } = unpackLayer(data) ?? {};
      if (!layer || !bytes) return this.refuse('That is no layer.');
      const limit = LIVE_LIMITS.layer_bytes[layer];
      if (bytes.length > limit) return this.close(TOO_BIG, `A ${layer} may have ${limit} bytes.`);
      if (!listener.take(layer, bytes)) this.refuse(`This link may send no ${layer}.`);
      return;
    }
    if (data.length > LIVE_LIMITS.text_bytes)
      return this.close(TOO_BIG, `A message may have ${LIVE_LIMITS.text_bytes} bytes.`);
    if (String(data) === BEAT_ANSWER) return;
    const message = listener.schema.safeParse(parseJson(data));
    if (message.success) listener.hear(message.data);
    else this.refuse('This link may send no such message.');
  }

  private flush(): void {
    const { count } = this;
    for (const [key, packed] of this.waiting) {
      if (count.sent - count.arrived >= WINDOW || this.socket.bufferedAmount >= WINDOW) return;
      this.waiting.delete(key);
      if (packed.length > LARGE) this.allowTimeFor(packed.length);
      this.socket.send(packed);
      count.sent += packed.length;
      if (count.sent - count.pinged >= PING_EVERY) this.ping();
    }
  }

  private allowTimeFor(bytes: number): void {
    const wait = Math.ceil(bytes / SLOWEST);
    this.grace.beats += wait;
    this.grace.until = this.count.sent + bytes;
    this.send({ type: 'beat', wait });
  }

  private ping(): void {
    this.socket.ping(String((this.count.pinged = this.count.sent)));
  }

  private end(cut: boolean): void {
    const { gone } = this;
    this.gone = null;
    this.waiting.clear();
    gone?.(cut);
  }
}
