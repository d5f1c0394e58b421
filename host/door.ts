// Opens the one port to the local network, and closes it again, while the host runs.
import { once } from 'node:events';
import { type AddressInfo, Server, type Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';
import type { Door } from '../classroom/server/context.ts';
import { listeningFault } from './listening.ts';
import type { Tls } from './tls.ts';

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';
/** Adapters that lead to a container, a virtual machine or a VPN, and not to the ward. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|tap|wg|tailscale)|virtual|vmware/i;

export class LanDoor implements Door {
  isOpen = false;
  port = 0;
  private readonly visitors = new Set<Socket>();
  private turning = Promise.resolve();

  constructor(
    private readonly server: FastifyInstance,
    private readonly names: readonly string[],
    private readonly tls?: Tls,
  ) {
    server.server.on('connection', (socket: Socket) => {
      if (socket.localAddress === LOOPBACK) return;
      this.visitors.add(socket.once('close', () => this.visitors.delete(socket)));
    });
  }

  get secure(): boolean {
    return this.tls !== undefined;
  }

  /** The address for this computer's own browser. */
  get url(): string {
    return this.urlAt(this.tls?.covers('localhost') && !this.tls.covers(LOOPBACK) ? 'localhost' : LOOPBACK);
  }

  async listen(port: number, open: boolean): Promise<void> {
    const host = open ? EVERYWHERE : LOOPBACK;
    try {
      await this.server.listen({ host, port });
    } catch (error) {
      throw listeningFault(error, host, port);
    }
    this.port = (this.server.server.address() as AddressInfo).port;
    this.isOpen = open;
  }

  set(open: boolean): Promise<void> {
    const turned = this.turning.then(() => (open === this.isOpen ? undefined : this.turn(open)));
    this.turning = turned.catch(() => undefined);
    return turned;
  }

  /** A name comes before a number, since it outlasts a change of address. */
  addresses(): string[] {
    const numbers = Object.entries(networkInterfaces())
      .flatMap(([name, cards = []]) =>
        cards.map((card) => ({
          ...card,
          unlikely: VIRTUAL.test(name) || card.address.startsWith('169.254.'),
        })),
      )
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .sort((a, b) => Number(a.unlikely) - Number(b.unlikely))
      .map(({ address }) => address);
    return [...new Set([...this.names, ...(this.tls?.names ?? []), ...numbers])].map((host) =>
      this.urlAt(host),
    );
  }

  private urlAt(host: string): string {
    return `${this.secure ? 'https' : 'http'}://${host}:${this.port}/`;
  }

  private async turn(open: boolean): Promise<void> {
    try {
      await this.rebind(open);
    } catch (error) {
      await this.rebind(!open);
      throw listeningFault(error, EVERYWHERE, this.port);
    }
    this.isOpen = open;
    // The teacher who asked may be one of them, and is owed a reply first.
    if (!open) for (const socket of this.visitors) setTimeout(() => socket.destroy(), 100).unref();
  }

  /** One port cannot be bound both ways at once. The plain server's `close` leaves the open connections be. */
  private async rebind(open: boolean): Promise<void> {
    const { server } = this.server;
    Server.prototype.close.call(server);
    await once(server.listen(this.port, open ? EVERYWHERE : LOOPBACK), 'listening');
  }
}
