import { connect, type Socket } from 'node:net';
import { type Effect, MAX_DAMPING } from '../effects.ts';
import type { Limits } from '../limits.ts';
import { findAddon } from '../native.ts';
import { Servo, type Trace } from '../servo.ts';
import { frame, ProtocolError } from '../spring/framing.ts';
import {
  GREETING,
  listenTo,
  type Pose,
  POSE_COUNTS,
  readPose,
  type Unit,
  writeForce,
} from '../spring/messages.ts';
import { type Feel, idleReading, type Sensor, type SensorReading, type SensorState } from './sensor.ts';
import { ServoSensor } from './servo-sensor.ts';

const SEND_EVERY_MS = 4;
const RETRY_MS = 1000;
/** For connecting, and for the answer to the greeting. */
const TIMEOUT_MS = 3000;
/**
 * N/m and N·s/m, for one effect. A loop through a network is some ten times slower than the servo's own, so its effects
 * must be softer.
 */
const MAX_REMOTE_STIFFNESS = 200;
const MAX_REMOTE_DAMPING = 3;
/** The protocol's description gives two greetings. If the first gets no ACK, the next try uses the other. */
const GREETINGS = [GREETING, 'haptic v1.0'];

function softened(effect: Effect): Effect {
  if (effect.type === 'container')
    return {
      ...effect,
      gains: { ...effect.gains, drag: (effect.gains.drag * MAX_REMOTE_DAMPING) / MAX_DAMPING },
    };
  const damping = (effect.damping * MAX_REMOTE_DAMPING) / MAX_DAMPING;
  if (effect.type === 'viscosity') return { ...effect, damping };
  if (effect.type === 'intermolecular')
    return { ...effect, damping, strength: Math.min(effect.strength, MAX_REMOTE_STIFFNESS) };
  return { ...effect, damping, stiffness: Math.min(effect.stiffness, MAX_REMOTE_STIFFNESS) };
}

/**
 * A device behind a server of haptic_v1, the protocol of Stanford's SPRING simulator. Without the native servo it still
 * gives poses, but gets no force.
 */
export class SpringSensor implements Sensor {
  private readonly relay = findAddon() && new ServoSensor(new Servo({ device: 'relay' }));
  private readonly sender = setInterval(() => this.send(), SEND_EVERY_MS);
  private readonly onExit = (): void => this.close();
  private socket!: Socket;
  private retry: NodeJS.Timeout | undefined;
  private state: SensorState = 'searching';
  private detail = '';
  private pose: Pose | null = null;
  private accepted = false;
  private pushing = false;
  /** Whether the servo's thread is sending the forces. */
  private threaded = false;
  /** Whether any pose has shown a rotation. */
  private turns = false;
  private refusals = 0;

  constructor(
    private readonly address: { host: string; port: number },
    private readonly unit: Unit,
  ) {
    this.open();
    process.on('exit', this.onExit);
  }

  get stopped(): boolean {
    return this.relay?.stopped ?? false;
  }

  set stopped(stopped: boolean) {
    if (this.relay) this.relay.stopped = stopped;
  }

  read(): SensorReading {
    const { state, detail, pose } = this;
    if (!pose) return { ...idleReading(state), detail };
    const { position, orientation, activations: analog } = pose;
    // A server for a device with no rotation sends the same matrix for ever.
    this.turns ||= orientation.some((value, i) => Math.abs(value - (i % 4 === 0 ? 1 : 0)) > 1e-4);
    const digital = analog.map((value) => value >= 0.5);
    const force = this.relay?.read().force ?? null;
    return { state, position, orientation: this.turns ? orientation : null, digital, analog, force };
  }

  feel(feel: Feel): void {
    const effects = Object.entries(feel.effects).map(([name, effect]) => [name, softened(effect)] as const);
    if (this.pose) this.relay?.feel({ ...feel, effects: Object.fromEntries(effects) });
  }

  limit(limits: Limits): void {
    this.relay?.limit(limits);
  }

  trace(on: boolean): Trace | undefined {
    return this.relay?.trace(on);
  }

  close(): void {
    process.off('exit', this.onExit);
    clearInterval(this.sender);
    clearTimeout(this.retry);
    this.relay?.close();
    this.socket.removeAllListeners('close').removeAllListeners('data');
    if (this.accepted) this.socket.write(Buffer.concat([frame(writeForce([0, 0, 0])), frame('quit')]));
    if (this.accepted) this.socket.destroySoon();
    else this.socket.destroy();
  }

  private open(): void {
    let reached = false;
    let ending: SensorState | null = null;
    const socket = (this.socket = connect(this.address, () => {
      reached = true;
      socket.write(frame(GREETINGS[this.refusals % GREETINGS.length]));
    }));
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      if (reached && !this.accepted) this.refusals++;
      this.state = ending ?? (this.accepted ? 'unplugged' : reached ? 'refused' : 'unreachable');
      this.accepted = false;
      this.relay?.servo.sendTo(null);
      this.pose = null;
      this.retry = setTimeout(() => this.open(), RETRY_MS);
    });
    listenTo(
      socket,
      POSE_COUNTS,
      (message) => this.hear(message),
      (cause) => {
        ending = 'garbled';
        this.detail = cause;
        // The server may hold its last force for ever.
        this.relay?.servo.lapse();
        if (this.accepted) socket.write(frame(writeForce([0, 0, 0])));
        socket.destroySoon();
      },
    );
  }

  private hear(message: string): void {
    if (this.accepted) {
      this.pose = readPose(message, this.unit);
      this.state = 'ready';
      this.relay?.servo.place(this.pose.position);
    } else if (message === 'ACK') {
      this.accepted = true;
      this.state = 'waiting';
      this.threaded = this.relay?.servo.sendTo(this.socket) ?? false;
      this.socket.setTimeout(0).setKeepAlive(true, 2000);
    } else if (message === 'NAK') {
      this.socket.destroy();
    } else {
      throw new ProtocolError('it answered the greeting with neither ACK nor NAK');
    }
  }

  /** Sends the force from this thread, where the servo's cannot write to a socket, as on Windows. */
  private send(): void {
    if (this.threaded || !this.pose || !this.relay || !this.socket.writable || this.socket.writableLength > 0)
      return;
    const { force } = this.relay.servo.read();
    const pushing = force.some((part) => part !== 0);
    if (pushing || this.pushing) this.socket.write(frame(writeForce(force)));
    this.pushing = pushing;
  }
}
