import { describe, expect, it, vi } from 'vitest';
import { effectSchema } from '../../haptics/effects.ts';
import { contactsOf } from '../../lab/hand/touch.ts';
import { recordingOf, Replay } from '../../levels/recording/recording.ts';
import { labOf, perform, wait as run } from '../../test/lab.ts';
import { leaning, sitDown } from '../../test/seat.ts';
import { glugPitch } from '../sound/listening.ts';
import { gaugeOf, loadOf, strengthsOf } from './feel.ts';
import { Rumble } from './rumble.ts';
import { Workspace } from './workspace.ts';

function readyToPour(turns) {
  const seat = sitDown('pour-by-feel', ['hand'], turns);
  seat.goTo('jug', 0.08);
  seat.click();
  seat.goTo('cup', 0.08, -0.06);
  seat.wait(2);
  expect(seat.lab.hand).toMatchObject({ arrived: true, target: { id: 'cup' } });
  return seat;
}

describe('a grip as the hand', () => {
  it('pours only while the button is held and it is lifted, and feels the weight drain away', () => {
    const { lab, effect, lift, button, wait } = readyToPour();
    expect(effect('container').liquidMass).toBeCloseTo(0.2, 4);
    lift(0.02);
    lift(-0.02);
    expect(lab.item('cup').volume_mL).toBe(0);
    button(true);
    lift(0.018);
    wait(2);
    button(false);
    wait(2);
    const poured = lab.item('cup').volume_mL;
    expect(poured).toBeGreaterThan(60);
    expect(effect('container').liquidMass).toBeCloseTo(0.2 - poured * 0.0009982, 4);
    expect(gaugeOf(lab).share * 250).toBeCloseTo(200 - poured, -0.5);
    lift(0.01);
    expect([lab.item('cup').volume_mL, lab.spilt_mL]).toEqual([poured, 0]);
  });

  it('feels nothing while a visitor may act, and still pours', () => {
    const { session, lab, felt, lift, button, wait } = readyToPour();
    expect(felt()).not.toEqual([]);
    session.shared = true;
    button(true);
    lift(0.018);
    wait(2);
    expect(felt()).toEqual([]);
    expect(lab.item('cup').volume_mL).toBeGreaterThan(10);
  });

  it('can empty a beaker within a Falcon’s reach', () => {
    const { lab, hand, lift, button, wait } = readyToPour();
    button(true);
    lift(0.04, 3);
    wait(2);
    expect(Math.hypot(...hand.position)).toBeLessThan(0.046);
    expect([lab.item('cup').volume_mL > 199, lab.spilt_mL]).toEqual([true, 0]);
  });

  it.each([1, -1])('pours by turning, either way, from whatever angle it was held at', (way) => {
    const { lab, hand, button, wait } = readyToPour(true);
    hand.orientation = leaning(50);
    button(true);
    wait(1);
    expect(lab.item('cup').volume_mL).toBe(0);
    wait(2, (t) => (hand.orientation = leaning(50 + way * 30 * t)));
    expect(lab.item('cup').volume_mL).toBeGreaterThan(40);
  });

  it('feels the bench just where the glass touches it, and puts down on a click', () => {
    const { lab, hand, effect, goTo, click, glide, wait } = sitDown('pour-by-feel');
    goTo('jug', 0.1);
    expect(effect('surface')).toBeUndefined();
    click();
    goTo('jug', 0.11);
    const { point, normal } = effect('surface');
    expect(normal).toEqual([expect.closeTo(0, 6), expect.closeTo(1, 6), 0]);
    glide([hand.position[0], point[1] + 0.002, 0]);
    wait(1);
    expect(lab.item('jug').bottom).toBeCloseTo(0.009, 2.7);
    glide([hand.position[0] + 0.003, point[1] - 0.003, 0]);
    expect(effect('surface').point[1]).toBeCloseTo(point[1], 4);
    click();
    wait(1);
    expect([lab.item('jug').state, effect('container')]).toEqual(['standing', undefined]);
  });

  it('holds what it took by its foot there, and is not pushed up out of the bench', () => {
    const { hand, effect, goTo, click, wait } = sitDown('rank-by-stirring');
    goTo('rod', 0.02);
    click();
    wait(1);
    expect(effect('surface').point[1]).toBeCloseTo(hand.position[1], 3);
  });

  it('stirs each hidden liquid in turn, and feels them in the right order', () => {
    const { session, lab, hand, effect, effects, goTo, click, wait } = sitDown('rank-by-stirring');
    goTo('rod', 0.1);
    click();
    const [glycerol, honey, water] = ['a', 'b', 'c'].map((id) => {
      goTo(lab.hand.target?.id ?? 'rod', 0.22);
      goTo(id, 0.22);
      expect(effect('viscosity')).toBeUndefined();
      goTo(id, 0.12);
      const [x] = hand.position;
      wait(3, (t) => (hand.position = [x + 0.012 * Math.sin(12 * Math.PI * t), hand.position[1], 0]));
      expect(lab.hand.target.id).toBe(id);
      expect(effects('surface').map(({ normal }) => Math.round(normal[0]) + 0)).toEqual([1, -1]);
      return effect('viscosity').damping;
    });
    expect(session.attempt.judge.index).toBe(3);
    expect([honey, glycerol, water].map((damping) => damping.toFixed(1))).toEqual(['12.0', '4.5', '0.1']);
  });

  it('leaves alone what the mouse took, and keeps real time while it can push', () => {
    const { session, lab, devices, effect, goTo, wait } = sitDown('pour-by-feel');
    session.send({ type: 'take', item: 'jug' });
    session.clock.speed = 4;
    goTo('sample', 0.2);
    expect([lab.hand.place.x, effect('container'), session.clock.speed]).toEqual([-0.01, undefined, 1]);
    devices.stopped.value = true;
    session.clock.speed = 4;
    wait(0.1);
    expect(session.clock.speed).toBe(4);
  });

  it('unplugged mid-pour, pauses with nothing lost, and the mouse can finish', () => {
    const { session, lab, hand, effect, lift, button, wait } = readyToPour();
    button(true);
    lift(0.012, 0.5);
    expect(lab.pouring).toBe(true);
    Object.assign(hand, { state: 'unplugged', digital: [] });
    wait(0.05);
    const { tick } = session.attempt;
    wait(2);
    expect([session.paused, session.attempt.tick, effect('container')]).toEqual([
      'unplugged',
      tick,
      undefined,
    ]);
    session.paused = null;
    wait(3);
    expect([lab.pouring, lab.spilt_mL]).toEqual([false, 0]);
    const before = lab.item('cup').volume_mL;
    session.send({ type: 'dose', mL: 20 });
    wait(6);
    expect(lab.item('cup').volume_mL).toBeCloseTo(before + 20, 3);
  });
});

describe('sensors that are linked to tools', () => {
  it('pour from one hand into the other, undo it, and replay exactly', () => {
    const {
      session,
      lab,
      sensors: [jug, cup],
      effect,
      glide,
      wait,
    } = sitDown('pour-by-feel', ['jug', 'Cup'], true);
    wait(1);
    expect([lab.item('jug').state, effect('surface', 'jug')]).toEqual(['standing', undefined]);
    glide([0, -0.012, 0], 1, cup);
    glide([0.009, 0.014, 0], 1, jug);
    expect([lab.hand, lab.item('cup').bottom > 0.01]).toEqual([null, true]);
    wait(4, (t) => (jug.orientation = leaning(62 * t)));
    wait(2);
    wait(2, (t) => (jug.orientation = leaning(62 * (1 - t))));
    const poured = lab.item('cup').volume_mL;
    expect([poured > 50, lab.spilt_mL]).toEqual([true, 0]);
    expect(effect('container', 'Cup').liquidMass).toBeCloseTo(poured * 0.0009982, 5);

    glide([0, -0.02, 0], 1, cup);
    wait(1);
    expect([lab.item('cup').state, effect('surface', 'Cup').point[1]]).toEqual([
      'standing',
      expect.closeTo(-0.015, 4),
    ]);
    const replay = new Replay(recordingOf(session.attempt));
    while (!replay.done) replay.step();
    expect(replay.attempt.lab.item('cup').volume_mL).toBe(poured);
    session.send({ type: 'undo' });
    expect(lab.item('cup').volume_mL).toBe(0);
  });

  it('stir with a rod, which stays inside the glass', () => {
    const {
      lab,
      sensors: [rod],
      effect,
      glide,
      wait,
    } = sitDown('rank-by-stirring', ['rod']);
    const [x] = new Workspace(lab, -0.2).toGrip({ x: -0.09, y: 0 });
    glide([0, 0.025, 0]);
    glide([x, 0.025, 0]);
    wait(1);
    glide([x, -0.002, 0]);
    wait(2, (t) => {
      rod.position = [x + 0.01 * Math.sin(6 * Math.PI * t), -0.002, 0];
      expect(Math.abs(lab.item('rod').pose.position.x + 0.09)).toBeLessThan(0.0335);
    });
    expect(effect('viscosity', 'rod').damping).toBeGreaterThan(3);
  });
});

it('a real hand that is about to knock a neighbour feels its side', () => {
  const lab = labOf(
    [
      ['a', 'beaker', 0],
      ['b', 'beaker', 0.15],
    ],
    { handling: 'real' },
  );
  perform(lab, { type: 'take', item: 'a' }, { type: 'move', position: [0.06, 0.06, 0] });
  const [, side] = contactsOf(lab.hand, lab.items);
  expect(side).toEqual({
    with: 'b',
    point: [expect.closeTo(0.0798, 2.7), expect.closeTo(0.06, 4)],
    normal: [expect.closeTo(-1, 4), expect.closeTo(0, 4)],
  });
});

it('a gamepad rumbles, and a phone vibrates, only while liquid flows', () => {
  const lab = labOf([
    ['a', 'beaker', 0, { water: 200 }],
    ['b', 'beaker', 0.15],
  ]);
  const [playEffect, vibrate] = [vi.fn(async () => {}), vi.fn()];
  vi.stubGlobal('navigator', { vibrate });
  const buzz = (on = lab) =>
    [{ vibrationActuator: { playEffect } }, undefined].forEach((pad) => new Rumble().frame(on, pad, 0));
  perform(lab, { type: 'take', item: 'a' }, { type: 'aim', item: 'b' });
  buzz();
  lab.apply({ type: 'tilt', degrees: 70 });
  run(lab, 0.4);
  buzz(null);
  expect([playEffect.mock.calls, vibrate.mock.calls]).toEqual([[], []]);
  buzz();
  expect(playEffect.mock.calls[0][1].weakMagnitude).toBeGreaterThan(0.3);
  expect(vibrate.mock.calls[0][0]).toBeGreaterThan(15);
});

it('a glugging bottle kicks once for each bubble, in a Falcon and as rumble, and its note falls', () => {
  const lab = labOf([
    ['a', 'volumetric-flask', 0, { water: 100 }],
    ['b', 'beaker', 0.15],
  ]);
  perform(lab, { type: 'take', item: 'a' }, { type: 'aim', item: 'b' });
  lab.apply({ type: 'tilt', degrees: 175 });
  run(lab, 1);
  const [{ glug }, pitch] = [lab.item('a').vessel, glugPitch(lab)];
  const before = glug.count;
  const felt = Array.from({ length: 90 }, () => {
    lab.step();
    const { emptyMass, gains } = effectSchema.parse(loadOf(lab.hand, { weight: 1, slosh: 2, drag: 1 }).glug);
    return { newtons: 9.81 * emptyMass * gains.weight, flow: strengthsOf(lab.hand).flow };
  });
  for (const name of ['newtons', 'flow']) {
    const kicks = felt.filter((each, i) => each[name] > 0 && felt[i - 1]?.[name] === 0).length;
    expect(Math.abs(kicks - (glug.count - before))).toBeLessThanOrEqual(1);
    expect(kicks).toBeGreaterThan(5);
  }
  const hardest = Math.max(...felt.map(({ newtons }) => newtons));
  expect([hardest > 0.25, hardest < 0.7, glugPitch(lab) < 0.9 * pitch]).toEqual([true, true, true]);
});
