import { describe, expect, it } from 'vitest';
import { StepClock } from '../../lab/clock.ts';
import { seededRandom } from '../../lab/random.ts';
import { builtInLessons } from '../../levels/catalogue.ts';
import { wait } from '../../test/lab.ts';
import { Controls } from '../input/controls.ts';
import { Session } from './session.ts';

const [firstPour] = builtInLessons();

/** The game's loop, for a learner who holds the pour key from the 2nd to the 5th second of the lab's time. */
function play(frameLength, speed = 1) {
  const session = new Session(firstPour, undefined);
  const controls = new Controls(session);
  const script = {
    10: () => controls.choose('flask'),
    30: () => controls.hop(1),
    120: () => controls.tipper.press(),
    300: () => controls.tipper.release(),
  };
  const { attempt } = session;
  let largestJump = 0;
  session.clock.speed = speed;
  while (attempt.tick < 480) {
    const before = attempt.lab.items[1].volume_mL;
    for (let due = session.clock.advance(frameLength(attempt.tick)); due > 0 && attempt.tick < 480; due--) {
      script[attempt.tick]?.();
      controls.tick();
      session.step();
    }
    largestJump = Math.max(largestJump, attempt.lab.items[1].volume_mL - before);
  }
  return { state: attempt.lab.save(), verdict: attempt.judge.verdict(), largestJump };
}

describe('the outcome', () => {
  const expected = play(() => 1 / 60);
  const jitter = seededRandom(5);
  let stalled = false;
  const stallOnce = (tick) => (tick > 220 && !stalled && (stalled = true) ? 0.5 : 1 / 60);

  it.each([
    ['at 20 fps', () => 1 / 20],
    ['at 30 fps', () => 1 / 30],
    ['at 144 fps', () => 1 / 144],
    ['with jitter', () => 0.06 * jitter()],
    ['across a 500 ms stall', stallOnce],
  ])('is the same %s, with no jump in volume', (_, frameLength) => {
    const { state, verdict, largestJump } = play(frameLength);
    expect(verdict.stepsDone).toBe(2);
    expect({ state, verdict }).toEqual({ state: expected.state, verdict: expected.verdict });
    expect(largestJump).toBeLessThan(8);
  });

  it('is the same when fast-forwarded', () => {
    expect(play(() => 1 / 60, 4).state).toEqual(expected.state);
  });
});

it.each([20, 60, 144])(
  'the clock takes 60 steps a second at %d fps, and none for a frame of no length',
  (fps) => {
    const clock = new StepClock();
    expect([0, NaN, -1].map((seconds) => clock.advance(seconds))).toEqual([0, 0, 0]);
    const steps = Array.from({ length: 10 * fps }, () => clock.advance(1 / fps)).reduce(
      (sum, each) => sum + each,
    );
    expect(Math.abs(steps - 600)).toBeLessThanOrEqual(1);
  },
);

it.each([30, 60, 75, 120, 144])('a press moves the glass in the very next frame at %d fps', (fps) => {
  for (let waited = 0; waited < 12; waited++) {
    const session = new Session(firstPour, undefined);
    const frame = (seconds) => {
      for (let due = session.clock.advance(seconds); due > 0; due--) session.step();
    };
    frame(0.0011 * waited);
    for (let frames = 0; frames < fps / 2 + waited; frames++) frame(1 / fps);
    session.send({ type: 'take', item: 'flask' });
    frame(1 / fps);
    const { pose, before } = session.lab.item('flask');
    expect(pose.position.y).toBeGreaterThan(before.position.y);
    expect(1 - session.clock.lag).toBeGreaterThanOrEqual(Math.min(1, 60 / fps) - 1e-9);
  }
});

it('at 60 fps each frame takes one step and shows all of it, though the browser rounds its clock', () => {
  const clock = new StepClock();
  clock.advance(0.003);
  const at = (frame) => Math.round((1000 * frame) / 60) / 1000;
  const steps = Array.from({ length: 60 }, (_, frame) => clock.advance(at(frame + 1) - at(frame)));
  expect([new Set(steps), clock.lag]).toEqual([new Set([1]), 0]);
});

it('a drag on a fast screen does not hurry the lab', () => {
  const session = new Session(firstPour, undefined);
  session.send({ type: 'take', item: 'flask' });
  for (let frame = 0; frame < 10 * 144; frame++) {
    session.send({ type: 'tilt', degrees: 0 });
    for (let due = session.clock.advance(1 / 144); due > 0; due--) session.step();
  }
  expect(session.attempt.tape.commands.length).toBeGreaterThan(500);
  expect(Math.abs(session.attempt.tick - 600)).toBeLessThanOrEqual(1);
});

it('"Show me" plays the present step on a bench of its own, and hands the learner\'s back', () => {
  const session = new Session(firstPour, undefined);
  const controls = new Controls(session);
  controls.choose('flask');
  controls.choose('beaker');
  wait(session, 3);
  session.showMe();
  const mine = session.lab.save();
  expect(session.shown.judge.index).toBe(1);
  let poured = 0;
  while (session.show) {
    poured = session.shown.lab.items[1].volume_mL;
    controls.tipper.nudge();
    session.step();
  }
  expect(poured).toBeCloseTo(140, 3);
  expect(session.lab.save()).toEqual(mine);
});

it('time stops on a bench that is left alone, and starts again at a touch', () => {
  const session = new Session(firstPour, undefined);
  wait(session, 600);
  expect(session.attempt.tick / 60).toBeCloseTo(60, 0);
  new Controls(session).choose('flask');
  wait(session, 2);
  expect(session.lab.item('flask').bottom).toBeGreaterThan(0.01);
});

it('the fine gear pours less than a millilitre for a pull that otherwise pours ten', () => {
  const [normal, fine] = [false, true].map((isFine) => {
    const session = new Session(firstPour, undefined);
    const controls = new Controls(session);
    controls.choose('flask');
    controls.choose('beaker');
    wait(session, 3);
    controls.tipper.fine = isFine;
    for (let pixel = 0; pixel < 60; pixel++) controls.tipper.pull(1);
    wait(session, 2);
    return session.lab.items[1].volume_mL;
  });
  expect(normal).toBeGreaterThan(10);
  expect(fine).toBeGreaterThan(0);
  expect(fine).toBeLessThan(1);
});
