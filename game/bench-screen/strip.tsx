// A row under the picture, in which each part stands below the thing that it belongs to. If they do not all fit, it scrolls.
import './strip.css';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../../scene/camera-rig.ts';
import { GAP, spread } from './overlays/tag-layout.ts';

interface Props {
  class: string;
  label: string;
  /** For each child, where on the screen its thing is. They run from left to right. */
  places: readonly Point[];
  /** Whether a line joins each child to its thing, where the two are apart. */
  lines?: boolean;
  /** The children to bring into sight, the most wanted last; and a value that changes whenever that is to be done. */
  wanted?: readonly number[];
  occasion?: string;
  inert?: boolean;
  /** In pixels. By default it has the whole of its cell. */
  width?: number;
  children: ComponentChildren;
}

/** Pixels by which a child may stand aside from its thing without getting a line. */
const ASIDE = 14;

const partsOf = (row: HTMLElement): HTMLElement[] =>
  [...row.children].filter((part) => part instanceof HTMLElement);

/** Returns whether they all fit. */
function arrange(row: HTMLElement, places: readonly Point[]): boolean {
  const { x: left, width: across } = (row.parentElement ?? row).getBoundingClientRect();
  const parts = partsOf(row);
  const boxes = parts.map((part, i) => ({
    x: (places[i]?.x ?? left + across / 2) - left,
    width: part.getBoundingClientRect().width,
  }));
  const fits = boxes.reduce((sum, { width }) => sum + width + GAP, 0) <= across;
  const middles = fits ? spread(boxes, across) : null;
  let edge = 0;
  for (const [i, part] of parts.entries()) {
    const start = middles ? middles[i] - boxes[i].width / 2 : edge + (i > 0 ? GAP : 0);
    part.style.marginLeft = `${start - edge}px`;
    edge = start + boxes[i].width;
  }
  return fits;
}

/** A part whose thing is out of the picture stands under some other thing, and so must point to where its own is. */
function markAway(row: HTMLElement, places: readonly Point[]): void {
  for (const [i, part] of partsOf(row).entries()) {
    const x = places.at(i)?.x ?? 0;
    part.dataset.away = x < 0 ? 'left' : x > innerWidth ? 'right' : '';
  }
}

function linesTo(row: HTMLElement, places: readonly Point[]): string {
  const { left, right, top } = row.getBoundingClientRect();
  return partsOf(row)
    .map((part, i) => {
      const [box, to] = [part.getBoundingClientRect(), places.at(i)];
      const x = box.x + box.width / 2;
      const seen = to && x > left && x < right && to.x > 0 && to.x < innerWidth;
      return seen && Math.abs(to.x - x) > ASIDE ? `M${x} ${top + 3}L${to.x} ${to.y}` : '';
    })
    .join('');
}

/** If any part is out of sight, they all go to the middle; and where they are too far apart for that, the last is shown. */
function bringIntoSight(row: HTMLElement, parts: readonly HTMLElement[]): void {
  const { left, right } = row.getBoundingClientRect();
  const boxes = parts.map((part) => part.getBoundingClientRect());
  const [from, to] = [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  if (from > left - 1 && to < right + 1) return;
  let shift = (from + to - left - right) / 2;
  for (const box of boxes) shift = Math.min(box.left - left, Math.max(shift, box.right - right));
  row.scrollLeft += shift;
}

export function Strip({
  class: kind,
  label,
  places,
  lines,
  wanted = [],
  occasion,
  inert,
  width,
  children,
}: Props): JSX.Element {
  const [row, path] = [useRef<HTMLDivElement>(null), useRef<SVGPathElement>(null)];
  /** Which ends have more beyond them. Null if all fits. */
  const [beyond, setBeyond] = useState<string | null>(null);
  const follow = (fits = beyond === null): void => {
    if (!row.current) return;
    const { scrollLeft, scrollWidth, clientWidth } = row.current;
    const ends = [scrollLeft > 1 && 'left', scrollLeft + clientWidth < scrollWidth - 1 && 'right'];
    setBeyond(fits ? null : ends.join());
    if (lines) markAway(row.current, places);
    path.current?.setAttribute('d', linesTo(row.current, places));
  };
  useLayoutEffect(() => {
    const box = row.current;
    if (!box) return;
    const place = (): void => follow(arrange(box, places));
    const observer = new ResizeObserver(place);
    for (const part of [box, ...partsOf(box)]) observer.observe(part);
    place();
    return () => observer.disconnect();
  }, [JSON.stringify(places), occasion]);
  useLayoutEffect(() => {
    const box = row.current;
    if (box)
      bringIntoSight(
        box,
        wanted.flatMap((i) => partsOf(box).at(i) ?? []),
      );
  }, [occasion, beyond === null]);

  // With no button to move to, keys need the row itself to scroll it.
  const onlyWords = beyond !== null && !row.current?.querySelector('button:enabled');
  // Keys, a switch and a screen reader scroll as they go, so the arrows are only for a pointer.
  const arrow = (side: 'left' | 'right'): JSX.Element | false =>
    beyond !== null && (
      <span
        class={beyond.includes(side) ? 'arrow' : 'arrow idle'}
        aria-hidden
        onClick={() =>
          row.current?.scrollBy({ left: (side === 'left' ? -0.7 : 0.7) * row.current.clientWidth })
        }
      >
        {side === 'left' ? <ChevronLeft /> : <ChevronRight />}
      </span>
    );
  return (
    <div
      class={`strip ${kind}`}
      dir="ltr"
      role="group"
      aria-label={label}
      inert={inert}
      style={{ width: width ? `${width}px` : '' }}
    >
      {lines && (
        <svg class="leaders" aria-hidden>
          <path ref={path} />
        </svg>
      )}
      {arrow('left')}
      <div
        ref={row}
        class={beyond === null ? 'row' : 'row scrolls'}
        onScroll={() => follow()}
        tabIndex={onlyWords ? 0 : undefined}
      >
        {children}
      </div>
      {arrow('right')}
    </div>
  );
}
