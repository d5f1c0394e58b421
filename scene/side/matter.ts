// Soft blocks, the beaker beside the molecules, the finger, and in a replay the molecules themselves.
import { LIQUIDS } from '../../lab/liquids.ts';
import { BOX, SAMPLE } from '../../lab/matter/molecule-bench.ts';
import { glassware } from '../../liquid/glassware.ts';
import { boxSize, sitesOf, type State } from '../../matter/molecules/index.ts';
import { type Material, TOOL_RADIUS } from '../../matter/solids/index.ts';
import { paintEmblem } from '../3d/jellies.ts';
import { paintSteam } from './froth.ts';
import { paintFront, paintGlassBack, paintShadow, stand } from './glass.ts';
import { liquidOf } from './liquid-scene.ts';
import type { MatterScene } from './matter-scene.ts';
import { paintMolecule } from './molecule.ts';
import {
  withSavedPen,
  box,
  css,
  type Easel,
  fill,
  hash,
  mix,
  MM,
  oval,
  part,
  rgb,
  stroke,
  trace,
  WHITE,
} from './pen.ts';
import type { Thing } from './scene.ts';

/** Its colour; and the colour, number and size in mm of its specks. A jelly's colours are its flavour's. */
const LOOKS: Record<Material, [number, number, number, number]> = {
  ice: [0xbfe4f7, 0xf2fbff, 9, 1.1],
  rubber: [0x465a75, 0, 0, 0],
  jelly: [0, 0, 8, 1.6],
  sponge: [0xf7cf47, 0xc9951f, 46, 1.7],
};

function paintBlock(easel: Easel, { material, flavour, outline }: MatterScene['blocks'][number]): void {
  const { pen, palette, line, slant } = easel;
  const [plain, pale, count, size] = LOOKS[material];
  const [colour, speckled] =
    material === 'jelly'
      ? [mix(rgb(flavour.deep), rgb(flavour.bright), 0.55), mix(rgb(flavour.bright), WHITE, 0.3)]
      : [rgb(plain), rgb(pale)];
  const [xs, ys] = [0, 1].map((axis) => outline.map((point) => point[axis]));
  const [left, bottom] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - bottom];
  const path = trace(outline);
  if (bottom < 2 && !palette.plain)
    fill(pen, oval(left + width / 2 + 4, 0, 0.62 * width, 24 * slant), '#46280f38');
  fill(pen, path, css(colour, palette.light));
  withSavedPen(pen, () => {
    pen.clip(path);
    // Each speck lies between the middle and a point of the outline, so that it moves with a dent.
    const [x, y] = [left + width / 2, bottom + 0.35 * height];
    const specks = new Path2D();
    for (let i = 0; i < count; i++) {
      const [toX, toY] = outline[Math.floor((outline.length * (i + hash(i))) / count)];
      const out = 0.88 * Math.sqrt(hash(i + 0.4));
      oval(x + out * (toX - x), y + out * (toY - y), size * (0.5 + hash(i + 0.8)), undefined, specks);
    }
    fill(pen, specks, css(speckled, palette.light));
    if (material === 'rubber')
      fill(pen, box(left, bottom + height / 2 - 4, width, 8, 0), css(rgb(0xf29e33), palette.light));
    withSavedPen(pen, () => {
      pen.transform(1, 0, 0, -Math.min(1, height / 46), x, bottom + height / 2);
      paintEmblem(pen, flavour);
    });
    pen.translate(2, -2);
    if (material !== 'sponge') stroke(pen, path, '#ffffff40', 3);
  });
  stroke(pen, path, palette.outline, line);
}

function paintSample(easel: Easel, state: State): void {
  const { pen } = easel;
  const glass = glassware('beaker');
  const [position, rotation]: [[number, number, number], [number, number, number, number]] = [
    [SAMPLE.x, glass.base, 0],
    [0, 0, 0, 1],
  ];
  const full = { id: SAMPLE.id, position, rotation, clouds: [], stream: [] };
  const liquid = liquidOf(
    { ...full, surface: [0, 0, 0], layers: state === 'liquid' ? [[190, ...LIQUIDS.water.absorption]] : [] },
    glass,
  );
  const beaker: Thing = {
    ...full,
    glass,
    liquid,
    isGlass: true,
    parts: [],
    role: 'vessel',
    label: '',
    line_mL: undefined,
    cover: null,
    home: SAMPLE.x,
    floor: 0,
    falling: [],
  };
  paintShadow(easel, beaker);
  withSavedPen(pen, () => {
    stand(easel, beaker);
    paintGlassBack(easel, beaker);
    // prettier-ignore
    const cubes = state === 'solid' ? [[-15, 14, 0.05], [15, 14, -0.08], [-12, 41, -0.15], [15, 41, 0.18]] : [];
    for (const [x, y, turn] of cubes)
      withSavedPen(pen, () => {
        pen.translate(x, y);
        pen.rotate(turn);
        part(easel, box(-13, -13, 26, 26, 4), LOOKS.ice[0]);
        fill(pen, box(-9, 4, 9, 5, 2.5), '#ffffffb0');
      });
    if (state === 'gas') paintSteam(easel, 32, 14, 125);
    paintFront(easel, beaker);
  });
}

function paintBox(
  easel: Easel,
  { substance, lid, held, places = [], heating }: NonNullable<MatterScene['box']>,
): void {
  const { pen } = easel;
  const [left, bottom, side] = [BOX.left, BOX.bottom, BOX.size].map((metres) => MM * metres);
  const power = heating?.[0] ?? 0;
  part(easel, box(left - 4, bottom - 4, side + 8, side + 8, 6), 0xfffcf5);
  fill(pen, box(left, bottom, side, side * lid, 0), '#17303c');
  if (power !== 0) fill(pen, box(left, bottom - 4, side, 4, 0), power > 0 ? '#ff5a2c' : '#4db8ff');
  if (lid < 0.995) fill(pen, box(left, bottom + side * lid, side, 4, 0), '#8296a0');
  const sigma = side / boxSize(places.length / 2);
  const sites = sitesOf(substance);
  for (let i = 0; 2 * i + 1 < places.length; i++) {
    const [x, y] = [left + (side * places[2 * i]) / 1000, bottom + (side * places[2 * i + 1]) / 1000];
    withSavedPen(pen, () => {
      pen.translate(x, y);
      // Which way each one faced is not recorded.
      pen.rotate(sites.length > 1 ? 2 * Math.PI * hash(i) : 0);
      pen.scale(1, -1);
      paintMolecule(pen, sites, 0, 0, sigma);
    });
    if (i === held) stroke(pen, oval(x, y, 0.62 * sigma), '#ffc43d', 1.6);
  }
}

export function paintMatter(easel: Easel, { blocks, sample, finger, box: molecules }: MatterScene): void {
  for (const block of blocks) paintBlock(easel, block);
  if (sample) paintSample(easel, sample);
  if (molecules) paintBox(easel, molecules);
  if (!finger) return;
  part(easel, box(finger[0] - 3, finger[1], 6, 70, 3), 0x51646b);
  part(easel, oval(finger[0], finger[1], MM * TOOL_RADIUS), 0xff7a3d);
}
