// Both ends of haptic_v1, over real sockets on loopback.
import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { closing, eventually, pose, record, springClient, springServer } from '../../test/haptics.ts';
import { SpringSensor } from '../sensors/spring-sensor.ts';
import { Servo } from '../servo.ts';
import { SpringServer } from './server.ts';

async function serve(unit = 'm') {
  const servo = closing(new Servo({ device: 'simulated', cap: 1 }));
  const news = [];
  const { server } = closing(new SpringServer(servo, unit, (line) => news.push(line)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const greeted = async (greeting = record('haptic_v1.0')) => {
    const client = await springClient(server.address().port);
    client.socket.write(greeting);
    await eventually(() => client.heard.length).toBeGreaterThan(0);
    return client;
  };
  return { servo, news, greeted, port: server.address().port };
}
const pushing = (client, bytes, servo) =>
  eventually(() => (client.socket.write(bytes), Math.hypot(...servo.read().force)));

describe('the server', () => {
  it('pushes 13-value poses, in its units, only when they change', async () => {
    const { servo, greeted } = await serve('mm');
    const client = await greeted(Buffer.from('haptic v1.0'));
    servo.steer([0.02, -0.01, 0], { centre: true });
    const place = [20, -10, 0].map((mm) => expect.closeTo(mm, 0));
    await eventually(client.last).toEqual([...place, 1, 0, 0, 0, 1, 0, 0, 0, 1, 1]);
    expect(client.heard[0]).toBe('ACK');
    expect(client.heard.filter((message, i) => message === client.heard[i - 1])).toEqual([]);
  });

  it('caps a force, drops it on silence and on quit, and then takes the next simulator', async () => {
    const { servo, greeted } = await serve();
    const first = await greeted();
    servo.trace();
    await pushing(first, record('0.000000 500.000000 0.000000 0.000000 0.000000'), servo).toBeGreaterThan(
      0.99,
    );
    expect(Math.max(...servo.trace().ticks.map(({ force }) => Math.hypot(...force)))).toBeLessThanOrEqual(
      1 + 1e-9,
    );
    await eventually(() => servo.read().hold).toBe('silent');

    expect((await greeted()).heard).toEqual(['NAK']);
    await pushing(first, record('1 0 0'), servo).toBeGreaterThan(0);
    first.socket.write(Buffer.concat([record('quit'), record('1 0 0')]));
    await eventually(() => first.closed && servo.read().force).toEqual([0, 0, 0]);
    await pushing(await greeted('haptic_v1.0\n'), '0 0 1\n', servo).toBeGreaterThan(0);
  });

  it.each(['haptic_v2.0\n', '1 0 0\n', 'POST / HTTP/1.1\r\n\r\nhaptic_v1.0\n4 0 0\n'])(
    'answers %j with NAK',
    async (opening) => {
      const { greeted, news } = await serve();
      const client = await greeted(opening);
      await eventually(() => client.closed).toBe(true);
      expect(client.heard).toEqual(['NAK']);
      expect(news).toEqual(['Sent a simulator away: it did not begin with "haptic_v1.0".']);
    },
  );

  it('sends away a simulator whose force is not a number', async () => {
    const { servo, greeted, news } = await serve();
    const client = await greeted();
    await pushing(client, record('1 0 0'), servo).toBeGreaterThan(0);
    client.socket.write(record('nan nan nan 0.000000 0.000000'));
    await eventually(() => client.closed && servo.read().force).toEqual([0, 0, 0]);
    expect(news).toContain('Sent a simulator away: "nan" is not a finite number.');
  });
});

describe('the client', () => {
  const sensorAt = (port, unit = 'm') => closing(new SpringSensor({ host: '127.0.0.1', port }, unit));
  const spring = {
    effects: { pull: { type: 'spring', position: [0, 0, 0], restLength: 0, stiffness: 2000, damping: 0 } },
    load: 0,
    flow: 0,
  };

  it('reads poses, sends five-value forces softened for the network, and ends with zero and quit', async () => {
    const { peers, port } = await springServer();
    const sensor = new SpringSensor({ host: '127.0.0.1', port }, 'cm');
    await eventually(() => sensor.read().state).toBe('waiting');
    const [device] = peers;
    device.socket.write(pose([0.1, 0, 0], 90, 0.75));
    await eventually(() => sensor.read()).toMatchObject({
      state: 'ready',
      position: [0.001, 0, 0],
      digital: [true],
      analog: [0.75],
    });
    expect(sensor.read().orientation.slice(0, 3)).toEqual([0, 1, 0]);
    await eventually(() => (sensor.feel(spring), device.heard.at(-1))).toBe(
      '-0.200000 0.000000 0.000000 0.000000 0.000000',
    );
    await eventually(() => Math.hypot(...device.last())).toBe(0);
    sensor.close();
    await eventually(() => device.closed).toBe(true);
    expect([device.heard[0], ...device.heard.slice(-2)]).toEqual([
      'haptic_v1.0',
      '0.000000 0.000000 0.000000 0.000000 0.000000',
      'quit',
    ]);
  });

  it('tries the other greeting after a NAK, and comes back after the server drops it', async () => {
    const { peers, port } = await springServer((greeting) => (greeting === 'haptic v1.0' ? 'ACK' : 'NAK'));
    const sensor = sensorAt(port);
    await eventually(() => sensor.read().state).toBe('waiting');
    expect(peers.map(({ heard }) => heard[0])).toEqual(['haptic_v1.0', 'haptic v1.0']);
    peers[1].socket.write(pose([0, 0, 0]));
    await eventually(() => sensor.read()).toMatchObject({ state: 'ready', orientation: null });
    peers[1].socket.destroy();
    await eventually(() => peers.length === 3 && sensor.read().state).toBe('waiting');
  });

  it('says what it could not read', async () => {
    const { port } = await springServer(() => Buffer.concat([record('ACK'), pose([40, 0, 0])]));
    const sensor = sensorAt(port);
    await eventually(() => sensor.read()).toMatchObject({
      state: 'garbled',
      detail: expect.stringContaining('really in m?'),
    });
  });

  it('pulls our own server’s grip towards a spring', async () => {
    const { servo, port } = await serve('cm');
    const sensor = sensorAt(port, 'cm');
    servo.steer([0, 0.02, 0]);
    await eventually(() => (sensor.feel(spring), servo.read().force[1])).toBeLessThan(-0.9);
    sensor.stopped = true;
    await eventually(() => (sensor.feel(spring), Math.hypot(...servo.read().force))).toBeLessThan(1e-6);
  });
});
