import { paintFalling, paintPuddle } from './falling.ts';
import { paintFront, paintGlassBack, paintShadow, stand } from './glass.ts';
import { paintMatter } from './matter.ts';
import { paintPart } from './parts.ts';
import { withSavedPen, type Easel } from './pen.ts';
import type { Scene, Thing } from './scene.ts';
import { paintSquares } from './squares.ts';
import { paintSprites } from './sprites.ts';
import { paintHolder, paintMat } from './supports.ts';

/** m towards the eye, past which a thing is passing in front of the rest. */
const IN_FRONT = 0.012;
/** mm across a stream that runs down the outside of a vessel. */
const DRIBBLE = 2.6;

/** Paints from the back to the front. */
export function paintScene(easel: Easel, { things, mats, links, puddles, matter, squares }: Scene): void {
  const each = (list: Thing[], paint: (easel: Easel, thing: Thing) => void): void => {
    for (const thing of list)
      withSavedPen(easel.pen, () => {
        stand(easel, thing);
        paint(easel, thing);
      });
  };
  const near = things.filter(({ position, isGlass }) => isGlass && position[2] > IN_FRONT);
  const far = things.filter((thing) => thing.isGlass && !near.includes(thing));
  // Tools come after vessels, so that they show in the liquid; but a cover hides them.
  const [vessels, tools] = [true, false].map((is) => far.filter(({ role }) => (role === 'vessel') === is));

  const filled = (_: Easel, thing: Thing): void => {
    paintFront(easel, thing);
    if (thing.role !== 'fixed') paintSprites(easel, thing, 'contents');
  };

  for (const mat of mats) paintMat(easel, mat);
  each(things, (_, { role, parts }) => {
    for (const part of parts) if (!(part.front ?? role !== 'fixed')) paintPart(easel, part);
  });
  for (const link of links) paintPart(easel, link);
  for (const thing of things) paintShadow(easel, thing);
  for (const puddle of puddles) paintPuddle(easel, puddle);
  each(vessels, paintGlassBack);
  if (squares) paintSquares(easel, squares);
  else for (const thing of far) paintFalling(easel, thing.falling);
  each(
    vessels.filter(({ cover }) => cover === null),
    filled,
  );
  const whole = (_: Easel, thing: Thing): void => {
    paintGlassBack(easel, thing);
    filled(easel, thing);
  };
  each(tools, whole);
  each(
    vessels.filter(({ cover }) => cover !== null),
    paintFront,
  );
  for (const thing of things) paintHolder(easel, thing);
  each(things, (_, thing) => {
    const { role, parts, isGlass } = thing;
    if (role !== 'fixed' && isGlass) return;
    for (const part of parts) if (part.front ?? role !== 'fixed') paintPart(easel, part);
    paintSprites(easel, thing, 'contents');
  });
  if (!squares) for (const thing of near) paintFalling(easel, thing.falling);
  each(near, whole);
  // A dribble goes over the outline that it runs along.
  for (const { dribbling, falling } of squares ? [] : things)
    if (dribbling) paintFalling(easel, falling, DRIBBLE);
  // A flame test's colour goes over the burner's own.
  for (const burners of [true, false])
    each(
      things.filter(({ role, sprites }) => sprites?.length && (role === 'burner') === burners),
      (_, thing) => paintSprites(easel, thing, 'air'),
    );
  if (matter) paintMatter(easel, matter);
}
