// A close view of the part of a scale that matters: a meniscus, a thread of spirit, a plunger's face or a ruler's pointer.
import type { JSX } from 'preact';
import { seenFrom, type Sight } from '../../levels/investigation/sight.ts';
import { clamp } from '../../liquid/units.ts';
import { figure } from '../../text/text.ts';
import { type Form, formOf, marksBetween, type Stain } from '../play/scales.ts';

/** The picture's length along the scale and its width across it; and the two walls of a tube. */
const [LENGTH, WIDTH, NEAR, FAR] = [260, 190, 26, 124];
const [MIDDLE, RADIUS] = [(NEAR + FAR) / 2, (FAR - NEAR) / 2];
/** How far a meniscus climbs the wall. */
const CLIMB = 15;
/** The room beside the tube for an eye. */
const EYE_ROOM = 56;
const EYE_RADIUS = 10;

interface Drawn {
  /** The liquid's. */
  colour: string;
  stain: Stain;
  /** The position along the scale at which the level seems to be. */
  at: number;
  /** How far the front of a ring round the tube seems to be below its sides. It is 0 at eye level. */
  bow: number;
}

function Meniscus({ colour, at, bow }: Drawn): JSX.Element {
  const curve = `M${NEAR} ${at - CLIMB}C${NEAR + 8} ${at + CLIMB / 3} ${FAR - 8} ${at + CLIMB / 3} ${FAR} ${at - CLIMB}`;
  const liquid = `${curve}V${LENGTH}H${NEAR}Z`;
  return (
    <>
      <rect class="glass" x={NEAR} width={2 * RADIUS} height={LENGTH} />
      <path d={liquid} style={{ fill: colour }} opacity="0.55" />
      <path class="tint" d={liquid} />
      <path class="surface" d={`${curve}A${RADIUS} ${Math.abs(bow) / 2} 0 0 0 ${NEAR} ${at - CLIMB}`} />
      <path class="level" d={curve} />
      <path class="wall" d={`M${NEAR - 2} 0V${LENGTH}M${FAR + 2} 0V${LENGTH}`} />
      <path class="shine" d={`M${NEAR + 9} 0V${LENGTH}`} />
    </>
  );
}

function Thread({ at }: Drawn): JSX.Element {
  return (
    <>
      <rect class="enamel" x={NEAR + 24} width={FAR - NEAR - 24} height={LENGTH} />
      <rect class="bore" x={MIDDLE + 6} width="12" height={LENGTH} />
      <rect class="spirit" x={MIDDLE + 6} y={at} width="12" height={LENGTH - at} />
      <path class="wall" d={`M${NEAR + 22} 0V${LENGTH}M${FAR + 2} 0V${LENGTH}`} />
    </>
  );
}

function Plunger({ at }: Drawn): JSX.Element {
  return (
    <>
      <rect class="glass" x={NEAR} width={2 * RADIUS} height={LENGTH} />
      <rect class="plunger" x={NEAR + 1} width={2 * RADIUS - 2} height={at} />
      <path class="level" d={`M${NEAR} ${at}H${FAR}`} />
      <path class="wall" d={`M${NEAR - 2} 0V${LENGTH}M${FAR + 2} 0V${LENGTH}`} />
    </>
  );
}

function Pointer({ at, stain }: Drawn): JSX.Element {
  return (
    <>
      <rect class="enamel" width={MIDDLE - 10} height={LENGTH} />
      {stain === 'front' && <rect class="tint" y={at} width={MIDDLE - 10} height={LENGTH - at} />}
      {typeof stain === 'object' &&
        [1, 0.75, 0.5].map((size) => (
          <ellipse
            key={size}
            cx="38"
            cy={at}
            rx={25 * size}
            ry={40 * size}
            fill={stain.spot}
            opacity="0.35"
          />
        ))}
      <rect class="ruler" x={MIDDLE - 10} width={WIDTH - MIDDLE} height={LENGTH} />
      <path class="pointer" d={`M4 ${at}H${MIDDLE + 8}M4 ${at - 7}L18 ${at}L4 ${at + 7}Z`} />
    </>
  );
}

/** The eye, and its line of sight to where the level seems to be. */
function Eye({ at, eye, sideways }: { at: number; eye: number; sideways: boolean }): JSX.Element {
  const [x, y] = [22 - EYE_ROOM, clamp(at - 20 * eye, EYE_RADIUS, LENGTH - EYE_RADIUS)];
  return (
    <g class="eye">
      <path class="sight-line" d={`M${x} ${y}L${NEAR - 4} ${at}`} />
      <g transform={`translate(${x} ${y}) rotate(${sideways ? -90 : 0})`}>
        <path class="white" d="M-17 0Q0-18 17 0Q0 18-17 0Z" />
        <circle r="6" />
      </g>
    </g>
  );
}

const LEVELS: Record<Form, (drawn: Drawn) => JSX.Element> = {
  meniscus: Meniscus,
  thread: Thread,
  plunger: Plunger,
  pointer: Pointer,
};

interface Props {
  sight: Sight;
  colour: string;
  stain: Stain;
  /** How many steps the eye is from level, towards the top or the right of the picture. */
  eye: number;
  label: string;
}

export function ScalePicture({ sight, colour, stain, eye, label }: Props): JSX.Element {
  const { value, division, numberEvery, downwards } = sight;
  const form = formOf(sight);
  // The numbers on both sides of the level are in the picture, wherever the eye is.
  const margin = Math.max(0.25 * numberEvery, 3.5 * division);
  const below = numberEvery * Math.floor(value / numberEvery);
  const [from, to] = [below - margin, below + numberEvery + margin];
  const marks = marksBetween(sight, from, to);
  const along = (value: number): number => (LENGTH * (downwards ? value - from : to - value)) / (to - from);
  const bow = form === 'meniscus' ? 7 * eye : 0;
  const room = form === 'pointer' ? 0 : EYE_ROOM;
  const Level = LEVELS[form];
  // A syringe lies on its side, with its numbers rising to the right.
  const sideways = form === 'plunger';
  const [start, way] = form === 'pointer' ? [MIDDLE - 10, 1] : [FAR, -1];
  return (
    <svg
      class="scale-picture"
      viewBox={sideways ? `0 ${-room} ${LENGTH} ${WIDTH + room}` : `${-room} 0 ${WIDTH + room} ${LENGTH}`}
      role="img"
      aria-label={label}
    >
      <g transform={sideways ? `translate(${LENGTH} 0) rotate(90)` : undefined}>
        <Level colour={colour} stain={stain} at={along(seenFrom(sight, eye))} bow={bow} />
        {room > 0 && <Eye at={along(seenFrom(sight, eye))} eye={eye} sideways={sideways} />}
        {marks.map(({ value, size }) => {
          const y = along(value);
          if (size !== 'numbered' || form !== 'meniscus')
            return (
              <path
                key={value}
                class="mark"
                d={`M${start} ${y}h${way * { small: 46, half: 58, numbered: 72 }[size]}`}
              />
            );
          // A numbered line goes right round the glass. Its back hides behind its front only at eye level.
          return (
            <g key={value}>
              <path
                class="mark back"
                d={`M${NEAR} ${y}A${RADIUS} ${Math.abs(bow)} 0 0 ${Number(bow > 0)} ${FAR} ${y}`}
              />
              <path class="mark" d={`M${NEAR} ${y}H${FAR}`} />
            </g>
          );
        })}
      </g>
      {marks.map(({ value, size }) =>
        size !== 'numbered' ? null : sideways ? (
          <text key={value} x={LENGTH - along(value)} y={FAR + 30} text-anchor="middle">
            {figure(value)}
          </text>
        ) : (
          <text key={value} x={FAR + 17} y={along(value) + 7}>
            {figure(value)}
          </text>
        ),
      )}
    </svg>
  );
}
