// Flat pictures of apparatus, drawn from the same profiles and parts as the bench's.
import type { JSX } from 'preact';
import { chemistryIsLoaded, Look, Mixture, nameLook } from '../../chemistry/index.ts';
import { footprint, type ItemPlan } from '../../lab/bench.ts';
import type { Part } from '../../lab/definition/parts.ts';
import { apparatusOf, glasswareFor, isGlass, isKind, type Kind } from '../../lab/kinds.ts';
import { tint } from '../../lab/reacting/vessel-chemistry.ts';
import { hexOf } from '../../lab/colour.ts';
import { blendOf, colourBlend, type LiquidName } from '../../lab/liquids.ts';
import { portionOf } from '../../lab/stock.ts';
import type { Shape } from '../../liquid/shape.ts';
import { restingLiquid } from '../../liquid/statics.ts';
import { coverHue } from '../../scene/3d/cover.ts';
import { cssColour, extentOf, pathOf } from '../../scene/part-paths.ts';

type Piece = Pick<ItemPlan, 'kind' | 'profile' | 'contents' | 'covered'> & { x_m?: number };

/** From the left of the top, round the bottom, to the right of the top, in mm. */
function outline(shape: Shape, top: number): string {
  const side = Array.from(shape.radii, (r, i) => [r, shape.heights[i]]).filter(([, y]) => y < top);
  side.push([shape.radiusAt(top), top]);
  const points = [...side.toReversed().map(([r, y]) => [-r, y]), ...side];
  return points.map(([x, y]) => `${(1000 * x).toFixed(1)},${(-1000 * y).toFixed(1)}`).join(' ');
}

/** How some contents would look, mixed. */
function sketchOf(contents: Piece['contents']): { volume: number; hex: string } | null {
  if (contents.length === 0) return null;
  const mixed = portionOf(...contents);
  if (!chemistryIsLoaded()) {
    colourBlend(mixed.amounts, mixed);
    return { volume: mixed.volume, hex: hexOf(mixed) };
  }
  const [mixture, look] = [new Mixture(), new Look()];
  mixture.solve(mixed.amounts);
  mixture.look(0.05, look);
  tint(mixed, look);
  return { volume: mixed.volume, hex: look.haze > 20 ? nameLook(look, 0.05).hex : hexOf(mixed) };
}

export function GlassPicture({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  const glasses = pieces.map(glasswareFor);
  const widths = glasses.map((glass) => 2000 * footprint(glass) + 8);
  const width = widths.reduce((sum, each) => sum + each, 0);
  const height = 1000 * Math.max(0.06, ...glasses.map(({ shape }) => shape.height)) + 12;
  return (
    <svg class="glass-picture" viewBox={`0 ${6 - height} ${width} ${height}`} aria-hidden>
      {glasses.map(({ shape, graduations }, i) => {
        const { contents, covered, x_m = 0 } = pieces[i];
        const liquid = sketchOf(contents);
        const x = widths.slice(0, i).reduce((sum, each) => sum + each, widths[i] / 2);
        const wall = outline(shape, shape.height);
        const [lip, top] = [1000 * shape.rimRadius + 3, 1000 * shape.height];
        return (
          <g key={i} transform={`translate(${x} 0)`}>
            <polygon points={wall} fill="#ffffffb0" />
            {liquid && (
              <polygon
                points={outline(
                  shape,
                  restingLiquid(shape, 0, Math.min(liquid.volume, shape.capacity)).level,
                )}
                fill={liquid.hex}
              />
            )}
            <polyline points={`${-lip},${-top - 2} ${wall} ${lip},${-top - 2}`} />
            {graduations
              .filter(({ numbered }) => numbered)
              .map(({ height: y }) => (
                <path key={y} class="mark" d={`M0 ${-1000 * y}h${550 * shape.radiusAt(y)}`} />
              ))}
            {covered && (
              <polygon points={outline(shape, 0.88 * shape.height)} fill={`hsl(${coverHue(x_m)} 55% 58%)`} />
            )}
            {covered && (
              <path
                class="hem"
                d={[0.14, 0.76]
                  .map(
                    (y) =>
                      `M${-1000 * shape.radiusAt(y * shape.height)} ${-y * top}h${2000 * shape.radiusAt(y * shape.height)}`,
                  )
                  .join('')}
              />
            )}
            {covered && (
              <text y={-0.3 * top} font-size={0.4 * top}>
                ?
              </text>
            )}
          </g>
        );
      })}
    </svg>
  );
}

/** An icon looks down on flat things more steeply than the bench's camera does. */
const SLANT = 0.55;

function PartShape({ part }: { part: Part }): JSX.Element | null {
  if (part.shape === 'scale' || part.sideOnly) return null;
  const [d, colour] = [pathOf(part, SLANT), cssColour(part.colour)];
  const style =
    part.shape === 'tube'
      ? {
          fill: 'none',
          stroke: colour,
          strokeWidth: 2 * part.radius,
          vectorEffect: 'none',
          filter: 'brightness(0.8)',
        }
      : { fill: colour, fillOpacity: part.finish ? 0.2 : part.opacity, strokeWidth: 1 };
  return <path d={d} style={style} />;
}

function ApparatusPicture({ kind }: { kind: Kind }): JSX.Element {
  const parts = apparatusOf(kind).parts?.({}) ?? [];
  if (parts.length === 0) return <GlassPicture pieces={[{ kind, contents: [] }]} />;
  const shape = isGlass(kind) ? glasswareFor({ kind }).shape : null;
  const [radius, height] = [1000 * (shape?.maxRadius ?? 0), 1000 * (shape?.height ?? 0)];
  const own = extentOf(parts, SLANT);
  const [left, bottom] = [Math.min(own[0], -radius), Math.min(own[1], 0)];
  const [right, top] = [Math.max(own[2], radius), Math.max(own[3], height)];
  // At its true width, a slender tool would be only a line.
  const wide = Math.max(1, (0.3 * (top - bottom)) / (right - left));
  return (
    <svg
      class="glass-picture"
      viewBox={`${wide * left} ${-top} ${wide * (right - left)} ${top - bottom}`}
      aria-hidden
    >
      {shape && (
        <polyline
          points={outline(shape, shape.height)}
          transform={`scale(${wide} 1)`}
          style={{ strokeWidth: 1 }}
        />
      )}
      <g transform={`scale(${wide} -1)`}>
        {parts.map((part, i) => (
          <PartShape key={i} part={part} />
        ))}
      </g>
    </svg>
  );
}

/** A piece of apparatus, or a drop of a liquid. */
export function StockPicture({ name }: { name: Kind | LiquidName }): JSX.Element {
  if (isKind(name)) return <ApparatusPicture kind={name} />;
  const fill = hexOf(blendOf({ liquid: name, mL: 1 }));
  return (
    <svg class="glass-picture" viewBox="0 0 40 48" aria-hidden>
      <path d="M20 4C26 15 34 22 34 31a14 14 0 0 1-28 0C6 22 14 15 20 4z" fill={fill} />
    </svg>
  );
}
