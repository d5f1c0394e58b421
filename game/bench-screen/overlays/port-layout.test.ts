import { expect, it } from 'vitest';
import { placePorts, PORT_ROOM } from './port-layout.ts';

const PHONE = { x: 8, y: 300, width: 374, height: 240 };

it('leaves a button on its port where there is room, and keeps in sight one whose port is not', () => {
  const ports = [100, 200].map((x) => ({ x, y: 400 }));
  expect(placePorts(ports, PHONE, 520)).toEqual(ports);
  expect(placePorts([{ x: 900, y: 400 }], PHONE, 520)[0].x).toBe(382 - PORT_ROOM / 2);
});

it('gives each of a crowd of terminals room for a finger', () => {
  const places = placePorts(
    Array.from({ length: 14 }, (_, i) => ({ x: 120 + 9 * i, y: 440 })),
    PHONE,
    470,
  );
  const gaps = places.flatMap((a, i) => places.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(PORT_ROOM);
  // None is over the apparatus.
  expect(places.filter(({ y }) => y > 440 - PORT_ROOM / 2 && y < 470 + PORT_ROOM / 2)).toEqual([]);
});

it('says when there is no room', () => {
  expect(placePorts(Array(9).fill({ x: 0, y: 0 }), { x: 0, y: 0, width: 100, height: 100 }, 90)).toBeNull();
});
