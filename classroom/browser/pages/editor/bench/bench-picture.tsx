import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { FlatCanvas } from '../../../../../scene/side/flat-canvas.ts';
import { type Lens, MM } from '../../../../../scene/side/pen.ts';
import { sceneOf } from '../../../../../scene/side/scene.ts';
import { wholeBench } from '../../../../../scene/framing.ts';
import { PALETTES } from '../../../../../scene/palette.ts';
import { takeKeyframe } from '../../../../../lab/keyframe/take-keyframe.ts';
import { apparatusOf, hasTap, roleOf } from '../../../../../lab/kinds.ts';
import { Lab } from '../../../../../lab/lab.ts';
import { t } from '../../../../../text/text.ts';
import { type LessonFile } from '../../../authoring/file.ts';
import { previewOf } from '../../../authoring/preview.ts';
import { isLow, type Thing, thingsOn } from '../../../authoring/things.ts';
import { listOf } from '../../wording.ts';
import { useEditing } from '../binding.ts';
import { dropPlace, moveThing } from '../../../authoring/placing.ts';

/** Pixels kept below the bench for names. */
const NAMES = 52;
/** Pixels that a press must travel to be a drag. */
const SLACK = 4;
/** m shown at each end, to drag things into. */
const MARGIN = 0.05;
/** m of height shown, which is enough to know the tallest things by. */
const TALLEST = 0.24;

interface Drag {
  thing: Thing;
  from: number;
  x: number;
  /** The view stays as it was until the thing is dropped. */
  lens: Lens;
}

function lensFor(lab: Lab, width: number, height: number): Lens {
  const shot = wholeBench(lab);
  const tall = Math.max(shot.height, ...lab.items.map(({ top }) => Math.min(top, TALLEST)));
  const scale = Math.min(
    width / (shot.width + (lab.bench.molecules ? 0 : 2 * MARGIN)),
    (height - NAMES) / tall,
  );
  return { x: width / 2 - scale * shot.x, y: height - NAMES, scale, slant: Math.sin(shot.elevation) };
}

/** Glassware is in front of the station that it stands at, so long as the press is on the glassware. */
function thingAt(things: readonly Thing[], x: number, y: number): Thing | undefined {
  const under = things.filter(
    (thing) => Math.abs(thing.x - x) < Math.max(thing.room, isLow(thing) ? 0.05 : 0) + 0.012,
  );
  const miss = (thing: Thing): number =>
    Math.abs(thing.x - x) + (!isLow(thing) ? 0 : hasTap(thing.kind) && y > 0.16 ? -1 : 1);
  return under.sort((a, b) => miss(a) - miss(b))[0];
}

/** The bench as a child will first see it, drawn from the lab itself. Its things can be dragged along it. */
export function BenchPicture({
  chosen,
  onChoose,
}: {
  chosen?: Thing;
  onChoose: (thing: Thing) => void;
}): JSX.Element {
  const { file, change } = useEditing();
  const [box, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLCanvasElement>(null)];
  const sheet = useRef<FlatCanvas | null>(null);
  const [size, setSize] = useState({ width: 300, height: 200 });
  const [drag, setDrag] = useState<Drag | null>(null);
  const moved = (old: LessonFile, { thing, x }: Drag): LessonFile => moveThing(old, thing, x);
  const shown = drag ? moved(file, drag) : file;
  // Soft blocks are slow to set out, so one that is being dragged is only drawn as moved.
  const slid = drag?.thing.sort === 'block' ? drag : null;
  const plan = previewOf(slid ? file : shown);
  const lab = useMemo(() => new Lab(plan), [JSON.stringify(plan)]);
  const lens = drag?.lens ?? lensFor(lab, size.width, size.height);
  const things = thingsOn(shown.bench).sort((a, b) => a.x - b.x);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (!canvas.current) return;
    const scene = sceneOf(
      takeKeyframe(lab, 0),
      lab.bench,
      ({ id }) => things.find((thing) => thing.id === id)?.name ?? '',
    );
    const block = slid && scene.matter?.blocks[Number(slid.thing.path.at(-1))];
    if (block) block.outline = block.outline.map(([x, y]) => [x + MM * (slid.x - slid.thing.x), y]);
    (sheet.current ??= new FlatCanvas(canvas.current)).draw(scene, size, lens, PALETTES.day, 0);
  }, [lab, size, drag, file.bench]);

  const press = ({ clientX, clientY, pointerId, button }: PointerEvent): void => {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    const thing = thingAt(
      things,
      (clientX - left - lens.x) / lens.scale,
      (lens.y - clientY + top) / lens.scale,
    );
    if (!thing || button !== 0) return;
    box.current?.setPointerCapture(pointerId);
    onChoose(thing);
    setDrag({ thing, from: clientX, x: thing.x, lens });
  };
  const pull = ({ clientX }: PointerEvent): void => {
    if (!drag || (drag.x === drag.thing.x && Math.abs(clientX - drag.from) < SLACK)) return;
    setDrag({
      ...drag,
      x: dropPlace(file.bench, drag.thing, drag.thing.x + (clientX - drag.from) / lens.scale),
    });
  };
  const drop = (): void => {
    if (drag && drag.x !== drag.thing.x) change((old) => moved(old, drag));
    setDrag(null);
  };
  // Of the things that share a place only one is named, and of a tile only the whole. The chosen one always is.
  const precedence = (thing: Thing): number =>
    thing.id === chosen?.id ? 3 : isLow(thing) ? 0 : roleOf(thing.kind) === 'vessel' ? 2 : 1;
  const nameable = things.filter(({ id, kind }) => id === chosen?.id || !apparatusOf(kind).traits.builtIn);
  const named = nameable.filter((thing) =>
    nameable.every((other) => Math.abs(other.x - thing.x) >= 0.012 || precedence(other) <= precedence(thing)),
  );
  const room = (i: number): number =>
    Math.min(0.2, ...named.map(({ x }, k) => (k === i ? Infinity : Math.abs(x - named[i].x))));
  return (
    <div
      ref={box}
      class="bench-picture card"
      role="img"
      dir="ltr"
      aria-label={
        things.length > 0
          ? t('desk.editor.benchPicture.benchFromLeft', {
              list: listOf(
                things.map(({ name }) => name),
                'unit',
              ),
            })
          : t(
              file.bench.molecules
                ? 'desk.editor.benchPicture.ofMolecules'
                : 'desk.editor.benchPicture.empty',
            )
      }
      onPointerDown={press}
      onPointerMove={pull}
      onPointerUp={drop}
      onPointerCancel={() => setDrag(null)}
    >
      <canvas ref={canvas} />
      {named.map((thing, i) => (
        <span
          dir="auto"
          key={thing.path.join()}
          class={thing.id === chosen?.id ? 'chosen' : ''}
          style={{
            left: `${lens.x + lens.scale * thing.x}px`,
            maxWidth: thing.id === chosen?.id ? '' : `${lens.scale * room(i) - 2}px`,
          }}
        >
          {thing.name}
        </span>
      ))}
      {things.length > 0 && <small>{t('desk.editor.benchPicture.dragThingsMove')}</small>}
    </div>
  );
}
