// The built addon, on its real thread. How well it renders is tested on simulated time, in native/test/.
import { describe, expect, it } from 'vitest';
import { closing, eventually } from '../test/haptics.ts';
import { MAX_EFFECTS, Servo } from './index.ts';

const gains = { weight: 1, slosh: 1, drag: 1 };
const beaker = (liquidMass) => ({
  type: 'container',
  emptyMass: 0,
  liquidMass,
  radius: 0.035,
  depth: 0.05,
  viscosity: 0.001,
  gains,
});

/** A grip that stays exactly where it is put. */
function still(position = [0, 0, 0], options = {}) {
  const servo = closing(new Servo({ device: 'relay', ...options }));
  servo.place(position);
  return servo;
}
const settles = (servo, force, direct = [0, 0, 0]) =>
  eventually(() => (servo.setForce(direct), servo.read().force)).toEqual(
    force.map((part) => expect.closeTo(part, 3)),
  );

describe('the servo', () => {
  // prettier-ignore
  it.each([
    [{ type: 'spring', position: [0.03, 0, 0], restLength: 0.02, stiffness: 100, damping: 1 }, [1, 0, 0]],
    [{ type: 'intermolecular', position: [0, 0, -0.018], bondLength: 0.01, breakLength: 0.015, strength: 300, damping: 1 }, [0, 0, -0.6]],
    [{ type: 'surface', point: [0.01, 0.002, 0], normal: [0, 2, 0], stiffness: 1000, damping: 1 }, [0, 2, 0]],
    [{ ...beaker(0.2), emptyMass: 0.1, gains: { ...gains, weight: 0.5 } }, [0, -1.471, 0]],
  ])('renders a $type from its fields', async (effect, force) => {
    const servo = still();
    servo.add(effect);
    await settles(servo, force);
  });

  it('drags on a grip that moves through a viscous region', async () => {
    const servo = closing(new Servo({ device: 'simulated' }));
    servo.add({ type: 'viscosity', centre: [0, 0, 0], halfSize: [0.05, 0.05, 0.05], damping: 5 });
    await servo.until(({ force, velocity }) => {
      servo.keepAlive();
      servo.steer([0.02 * Math.sin(performance.now() / 100), 0, 0]);
      return Math.abs(force[0]) > 0.5 && Math.abs(force[0] + 5 * velocity[0]) < 0.05;
    });
    expect(servo.read().homed).toEqual([true, true, true]);
  });

  it('adds, updates and removes effects, on top of a direct force, within its cap', async () => {
    const servo = still([0, 0, 0], { cap: 3 });
    const id = servo.add(beaker(0.1));
    await settles(servo, [1, -0.9807, 0], [1, 0, 0]);
    servo.update(id, beaker(0.2));
    await settles(servo, [1, -1.9613, 0], [1, 0, 0]);
    servo.remove(id);
    await settles(servo, [0, 0, 3], [0, 0, 100]);
    expect(() => servo.update(id, beaker(0.1))).toThrow('it may have been removed');
  });

  it('refuses an option that it would otherwise ignore', () => {
    expect(() => new Servo({ device: 'simulated', maxForce: 1 })).toThrow('maxForce');
    expect(() => new Servo({ device: 'simulated', firmware: 'novint.bin' })).toThrow(
      "must be the file's bytes",
    );
  });

  it('holds effects up to its limit, and says so after that', async () => {
    const servo = still();
    const ids = Array.from({ length: MAX_EFFECTS }, () => servo.add(beaker(0.001)));
    expect(() => servo.add(beaker(0.001))).toThrow('at most 256 effects');
    servo.remove(ids[7]);
    servo.add(beaker(0.045));
    await settles(servo, [0, -0.3 * 9.80665, 0]);
  });

  it.each([
    [(servo) => servo.setForce([0, NaN, 0]), 'force.1: '],
    [(servo) => servo.add(beaker(Infinity)), 'effect.liquidMass: '],
    [
      (servo) =>
        servo.add({ type: 'surface', point: [0, 0, 0], normal: [0, 0, 0], stiffness: 1, damping: 0 }),
      'must have a direction',
    ],
    [
      (servo) => servo.add({ type: 'spring', position: [0, 0, 0], restLength: 0, stiffness: -5, damping: 0 }),
      'effect.stiffness: ',
    ],
    [(servo) => servo.limit({ cap: 9 }), 'limits.cap: '],
    [(servo) => servo.limit({ Cap: 1 }), 'Unrecognized key: "Cap"'],
  ])('names a bad value, and stops until it is resumed: %#', async (slip, message) => {
    const servo = still();
    await servo.until(({ force }) => (servo.setForce([1, 0, 0]), force[0] > 0));
    expect(() => slip(servo)).toThrow(message);
    await eventually(() => servo.read()).toMatchObject({ hold: 'stopped', force: [0, 0, 0] });
    servo.resume();
    await servo.until(({ force }) => (servo.setForce([1, 0, 0]), force[0] > 0));
  });

  it('ticks on while JavaScript is blocked, and by its own clock has no force 100 ms into the silence', async () => {
    const servo = still();
    await settles(servo, [2, 0, 0], [2, 0, 0]);
    servo.keepAlive();
    servo.trace();
    for (const { ticks } = servo.read(); servo.read().ticks < ticks + 300;);
    const { ticks, dropped } = servo.trace(false);
    expect(dropped).toBe(0);
    const late = ticks.filter(({ time }) => time > ticks[0].time + 0.09);
    expect(late.length).toBeGreaterThan(100);
    expect(late.filter(({ force }) => force[0] !== 0)).toEqual([]);
    expect(servo.read().hold).toBe('silent');
    servo.add(beaker(0.1));
    const { force } = await servo.until((now) => (servo.keepAlive(), now.force[1] < -0.05));
    expect(force[0]).toBe(0);
  });

  it('reads the simulated grip and its buttons, stops on the top one, and notices being unplugged', async () => {
    const servo = closing(new Servo({ device: 'simulated' }));
    servo.steer([0.01, -0.02, 0.005], { centre: true, plus: true });
    await eventually(() => servo.read()).toMatchObject({
      position: [0.01, -0.02, 0.005].map((part) => expect.closeTo(part, 3)),
      buttons: { centre: true, plus: true, minus: false, forward: false },
      stopped: false,
    });
    servo.steer([0, 0, 0], { forward: true });
    await eventually(() => servo.read().hold).toBe('stopped');
    servo.setPort('unplugged');
    await eventually(() => servo.read().link).toBe('absent');
    for (const port of ['no-permission', 'wrong-driver', 'busy']) {
      servo.setPort(port);
      await eventually(() => servo.read().link).toBe(port);
    }
    servo.close();
    expect(() => servo.read()).toThrow('has been closed');
  });
});
