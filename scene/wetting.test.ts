import { Matrix4 } from 'three';
import { expect, it } from 'vitest';
import { keyframeSchema } from '../lab/keyframe/keyframe.ts';
import { takeKeyframe } from '../lab/keyframe/take-keyframe.ts';
import { glassware } from '../liquid/glassware.ts';
import { ML } from '../liquid/units.ts';
import { labOf, perform, pour, wait } from '../test/lab.ts';
import { WettingView } from './3d/wetting-view.ts';
import { foamOf } from './foam.ts';
import { sceneOf } from './side/scene.ts';
import { coatOf, dropsOf } from './wetting.ts';

/** The first item as a replay would have it, and as the 3-D view draws it. */
function watch(kind, contents, rest?) {
  const lab = labOf(
    [
      ['from', kind, -0.12, contents],
      ['to', 'beaker', 0],
    ],
    rest,
  );
  const item = lab.item('from');
  const view = new WettingView(item, item.vessel, false);
  const see = () => {
    view.update(new Matrix4(), 0, 0);
    const keyframe = keyframeSchema.parse(JSON.parse(JSON.stringify(takeKeyframe(lab, 0))));
    const [{ film, liquid, glass }] = sceneOf(keyframe, lab.bench, () => '').things;
    const coat = view.coat.visible ? view.coat.material.uniforms.coat.value.w : 0;
    return { film, liquid, shape: glass.shape, coat, specks: view.specks.mesh.geometry.drawRange.count / 6 };
  };
  const tip = (degrees) => {
    perform(lab, { type: 'take', item: 'from' }, { type: 'aim', item: 'to' });
    lab.apply({ type: 'tilt', degrees });
  };
  return { lab, view, see, tip };
}

it('coats the wall with honey in both views, thins that as it drains, and takes it back with the lab', () => {
  const { lab, view, see, tip } = watch('small-beaker', { honey: 80 });
  const clean = lab.save();
  expect(see()).toMatchObject({ film: undefined, coat: 0, specks: 0 });
  tip(150);
  wait(lab, 10);
  const early = see();
  expect([early.coat > 0.5, coatOf(early.film) > 0.5]).toEqual([true, true]);
  let redrawn = 0;
  for (let step = 0; step < 3600; step++) {
    lab.step();
    view.update(new Matrix4(), 0, 0);
    redrawn += view.coatChanged;
  }
  expect(see().coat).toBeLessThan(early.coat);
  expect(redrawn).toBeLessThan(16);
  lab.restore(clean);
  expect(see()).toMatchObject({ film: undefined, coat: 0, specks: 0 });
});

it('leaves drops of water, and no coat, on the wall that a pour has uncovered', () => {
  const { lab, see } = watch('beaker', { water: 200 });
  perform(lab, ...pour('from', 'to', 150), { type: 'put-down' });
  wait(lab, 5);
  const { film, shape, coat, specks } = see();
  expect(coat).toBe(0);
  // In 3-D, those that the liquid covers are left out.
  expect(specks).toBeGreaterThan(5);
  expect(specks).toBeLessThan(dropsOf(shape, film).length);
  expect(dropsOf(shape, { ...film, reach: 0.03 }).filter(({ at }) => at[1] > 0.03)).toEqual([]);
});

it('shows air rising in a bottle that glugs, and grains in a rough pour off a powder', () => {
  const most = ({ lab, see }, count) =>
    Math.max(...Array.from({ length: 12 }, () => (wait(lab, 0.1), count(see()))));
  const bottle = watch('reagent-bottle', { water: 230 });
  bottle.tip(160);
  expect(most(bottle, ({ liquid, specks }) => Math.min(liquid.bubbles.length, specks))).toBeGreaterThan(0);

  const [muddy, clear] = [{ sand: 10, water: 200 }, { water: 200 }].map((contents) => {
    const beaker = watch('beaker', contents, { chemistry: true });
    beaker.tip(75);
    return most(beaker, ({ liquid, specks }) => (liquid.stirred ? specks : 0));
  });
  expect([muddy > 25, clear]).toEqual([true, 0]);
});

it('keeps foam in the glass until it tops the mouth, and then lets it slide as far as the model says', () => {
  const { shape } = glassware('beaker');
  const foam = (mL, closed, reach?) => foamOf(shape, 100 * ML, mL * ML, closed, reach);
  expect(foam(100, false)).toMatchObject({ dome: 0, run: 0, to: expect.closeTo(0.0567, 3) });
  expect(foam(500, true, 1)).toMatchObject({ dome: 0, run: 0 });
  expect(foam(500, false, 0.5)).toMatchObject({ run: shape.height / 2, skirt: 0 });
  expect(foam(500, false).run).toBe(shape.height);
  expect(foam(500, false, 1).skirt).toBeGreaterThan(0.01);
});
