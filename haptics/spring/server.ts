import { createServer, type Server, type Socket } from 'node:net';
import { UNTURNED } from '../sensors/sensor.ts';
import type { Servo } from '../servo.ts';
import { frame, ProtocolError } from './framing.ts';
import { FORCE_COUNTS, isGreeting, listenTo, readForce, type Unit, writePose } from './messages.ts';

const SEND_EVERY_MS = 2;
/** For a greeting, and for a simulator that was sent away to hang up. */
const TIMEOUT_MS = 10_000;

/** Offers a servo's device to one simulator at a time. Its forces go through the servo, and so its safety. */
export class SpringServer {
  readonly server: Server = createServer((socket) => this.welcome(socket));
  private readonly sockets = new Set<Socket>();
  private client: Socket | null = null;

  constructor(
    private readonly servo: Servo,
    private readonly unit: Unit,
    private readonly tell: (news: string) => void,
  ) {}

  close(): void {
    if (this.client) this.dismiss(this.client);
    for (const socket of this.sockets) socket.destroy();
    this.server.close();
  }

  private welcome(socket: Socket): void {
    this.sockets.add(socket);
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      this.sockets.delete(socket);
      this.dismiss(socket);
    });
    const hear = (message: string): void => {
      if (socket !== this.client) this.greet(socket, message);
      else if (message === 'quit') this.dismiss(socket);
      else this.servo.setForce(readForce(message));
    };
    listenTo(socket, FORCE_COUNTS, hear, (cause) => {
      this.tell(`Sent a simulator away: ${cause}.`);
      if (socket !== this.client) socket.write(frame('NAK'));
      this.dismiss(socket);
    });
  }

  // A web page can send text to this port, but it must send an HTTP line first, and that line ends the connection here.
  private greet(socket: Socket, message: string): void {
    if (!isGreeting(message)) throw new ProtocolError('it did not begin with "haptic_v1.0"');
    if (this.client) throw new ProtocolError('another is already connected');
    this.client = socket;
    socket.setTimeout(0).setKeepAlive(true, 2000).write(frame('ACK'));
    this.tell('A simulator has connected.');

    let sent = '';
    const sender = setInterval(() => {
      if (socket !== this.client) return clearInterval(sender);
      const { position, buttons, homed } = this.servo.read();
      const pose = writePose(
        { position, orientation: UNTURNED, activations: [Number(buttons.centre)] },
        this.unit,
      );
      // A client that is slow to read gets the newest pose later, and no backlog.
      if (pose !== sent && !homed.includes(false) && socket.writableLength === 0)
        socket.write(frame((sent = pose)));
    }, SEND_EVERY_MS);
  }

  private dismiss(socket: Socket): void {
    socket.setTimeout(TIMEOUT_MS).end();
    if (socket !== this.client) return;
    this.client = null;
    this.servo.lapse();
    this.tell('The simulator has left.');
  }
}
