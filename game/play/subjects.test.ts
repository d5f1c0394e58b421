import { describe, expect, it } from 'vitest';
import { Lab } from '../../lab/lab.ts';
import { builtInIds, builtInLesson } from '../../levels/catalogue.ts';
import { CameraRig } from '../../scene/camera-rig.ts';
import { Framer } from '../../scene/framer.ts';
import { labOf as benchOf, perform, pour, wait } from '../../test/lab.ts';
import { subjectsIn } from './subjects.ts';

/** Each screen's size, and the part of it that the picture has. */
const PHONE = [360, 640, { x: 0, y: 140, width: 360, height: 352 }];
const SCREENS = [
  PHONE,
  [640, 360, { x: 0, y: 64, width: 640, height: 198 }],
  [1024, 640, { x: 330, y: 140, width: 694, height: 352 }],
];

function cameraOn(lab, [width, height, free], flat = true) {
  const [rig, framer] = [new CameraRig(), new Framer()];
  Object.assign(rig, { screen: { x: 0, y: 0, width, height }, free, flat });
  const isOut = ({ x, y }) =>
    x < free.x - 1 || x > free.x + free.width + 1 || y < free.y - 1 || y > free.y + free.height + 1;
  return {
    rig,
    frame: (subjects, more) =>
      rig.follow(framer.shot(lab, free, { subjects, dragging: false, still: false, ...more }), Infinity),
    outOfPicture: (items) =>
      items
        .filter(({ left, right, top }) => isOut(rig.toScreen(left, top)) || isOut(rig.toScreen(right, 0)))
        .map(({ id }) => id),
  };
}

const labOf = (id) => new Lab(builtInLesson(id).bench);
const isUnder = (flask, burette) =>
  burette.traits.station === 'under' && flask.vessel && Math.abs(flask.home - burette.home) < 0.01;
const tapOf = ({ id, left, right, glass }) => ({ id, left, right, top: glass.base + 0.034 });

describe('the camera', () => {
  it.each(builtInIds)('shows the whole of all that each step is about: %s', (id) => {
    const [{ steps }, lab] = [builtInLesson(id), labOf(id)];
    for (const screen of SCREENS)
      for (const [flat, still] of [
        [true, false],
        [false, false],
        [true, true],
      ]) {
        const { frame, outOfPicture } = cameraOn(lab, screen, flat);
        for (const step of steps) {
          const subjects = subjectsIn(step, lab);
          frame(subjects, { still });
          const wanted = lab.items.filter((item) => step.point.length === 0 || step.point.includes(item.id));
          // Of a burette over the step's flask, it is the tap that must show.
          const parts = wanted.map((item) =>
            !still && wanted.some((other) => isUnder(other, item)) ? tapOf(item) : item,
          );
          expect(outOfPicture(parts), step.say).toEqual([]);
        }
      }
  });

  it('leaves out the ends of a wide bench on a phone, and turns to what is picked up there', () => {
    const lab = labOf('three-gases');
    const { rig, frame, outOfPicture } = cameraOn(lab, PHONE);
    const [first, last] = [0, -1].map((i) =>
      lab.items
        .filter(({ movable }) => movable)
        .toSorted((a, b) => a.home - b.home)
        .at(i),
    );
    frame([]);
    const whole = rig.metresPerPixel;
    frame([first.id]);
    expect(whole / rig.metresPerPixel).toBeGreaterThan(1.8);
    expect(outOfPicture([first, last])).toEqual([last.id]);
    lab.apply({ type: 'take', item: last.id });
    frame([first.id]);
    expect(outOfPicture([first, last])).toEqual([]);
  });

  it.each([false, true])('keeps a bottle in the picture as it is turned right over; still: %s', (still) => {
    const lab = benchOf([
      ['bottle', 'reagent-bottle', -0.15, { blue: 100 }],
      ['cup', 'beaker', 0],
    ]);
    const cameras = SCREENS.map((screen) => cameraOn(lab, screen));
    perform(lab, ...pour('bottle', 'cup', 1).slice(0, 2));
    for (const degrees of [60, 100, 130, 170]) {
      lab.apply({ type: 'tilt', degrees });
      wait(lab, 1.5);
      for (const { frame, outOfPicture } of cameras) {
        frame(['cup'], { still });
        expect(outOfPicture(lab.items), `${degrees}°`).toEqual([]);
      }
    }
  });

  it('keeps the jug in reach while the rod is in the tumbler', () => {
    const lab = labOf('firefighters-pole');
    const { frame, outOfPicture } = cameraOn(lab, PHONE);
    perform(lab, ...pour('rod', 'glass', 1).slice(0, 2));
    wait(lab, 2);
    frame(['jug', 'glass', 'rod']);
    expect([lab.hand.arrived, outOfPicture(lab.items)]).toEqual([true, []]);
  });

  it.each(SCREENS.slice(0, 2))('closes in on a titration’s flask and tap at %d by %d', (...screen) => {
    const { bench } = builtInLesson('titration');
    const items = bench.items.map((item) => (item.id === 'flask' ? { ...item, x_m: 0.17 } : item));
    const lab = new Lab({ ...bench, items });
    const [flask, burette] = ['flask', 'burette'].map((id) => lab.item(id));
    const { rig, frame, outOfPicture } = cameraOn(lab, screen);
    frame(['burette']);
    const whole = rig.metresPerPixel;
    expect(outOfPicture([flask, burette])).toEqual([]);
    frame(['burette', 'flask']);
    expect(whole / rig.metresPerPixel).toBeGreaterThan(1.4);
    expect(outOfPicture([flask, tapOf(burette)])).toEqual([]);
    lab.apply({ type: 'take', item: 'flask' });
    frame(['burette', 'flask']);
    expect(whole / rig.metresPerPixel).toBeGreaterThan(1.4);
  });

  it('does not cut a burette to close in on a pour beside it', () => {
    const items = [
      { id: 'acid', kind: 'small-beaker', x_m: -0.1, contents: [{ liquid: 'water', mL: 50 }] },
      { id: 'cup', kind: 'small-beaker', x_m: 0 },
      { id: 'burette', kind: 'burette', x_m: 0.11 },
    ];
    const lab = benchOf([], { items, chemistry: true });
    const burette = lab.item('burette');
    perform(lab, ...pour('acid', 'cup', 1).slice(0, 2));
    for (const [screen, needed] of [
      [[1024, 768, { x: 0, y: 120, width: 1024, height: 500 }], burette],
      [SCREENS[1], tapOf(burette)],
    ]) {
      const { frame, outOfPicture } = cameraOn(lab, screen);
      frame(['acid', 'cup']);
      expect(outOfPicture([lab.item('acid'), lab.item('cup'), needed])).toEqual([]);
    }
  });

  it('keeps still during a drag, and follows only when that nears the edge', () => {
    const lab = labOf('three-gases');
    const { rig, frame } = cameraOn(lab, PHONE);
    frame(['acid']);
    lab.apply({ type: 'take', item: 'acid' });
    frame(['acid']);
    expect(frame(['trough'], { dragging: true })).toBe(false);
    const [scale, beyond] = [rig.metresPerPixel, rig.toBench({ x: 370, y: 400 }).x];
    lab.apply({ type: 'move', position: [beyond, 0.1, 0], careful: true });
    frame(['trough'], { dragging: true });
    expect(rig.toScreen(beyond, 0).x).toBeLessThan(340);
    expect(rig.metresPerPixel).toBeCloseTo(scale, 8);
  });
});
