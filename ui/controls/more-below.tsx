import { ChevronDown } from 'lucide-preact';
import type { JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A box may hide this many pixels without getting an arrow. */
const SLACK = 14;
/** The width of the arrow, in pixels. */
const SIZE = 44;

function hidesMore(box: Element): boolean {
  const scrolls = getComputedStyle(box).overflowY === 'auto';
  return scrolls && box.scrollHeight - box.scrollTop - box.clientHeight > SLACK;
}

/** A tablet shows no scroll bar, so an arrow marks each box of the screen that has more below, and a tap brings it up. */
export function MoreBelow({ screen }: { screen: RefObject<HTMLElement | null> }): JSX.Element {
  const [signs, setSigns] = useState<{ box: Element; left: number; top: number }[]>([]);
  useEffect(() => {
    const main = screen.current;
    if (!main) return;
    const boxes = [main, ...main.querySelectorAll('.talk, .stage')];
    const look = (): void =>
      setSigns(
        boxes.filter(hidesMore).map((box) => {
          const { right, bottom } = box.getBoundingClientRect();
          return { box, left: right - SIZE, top: bottom - SIZE };
        }),
      );
    const sizes = new ResizeObserver(look);
    const watch = (): void =>
      boxes.flatMap((box) => [box, ...box.children]).forEach((part) => sizes.observe(part));
    const parts = new MutationObserver(() => (sizes.disconnect(), watch()));
    for (const box of boxes) parts.observe(box, { childList: true });
    watch();
    main.addEventListener('scroll', look, { capture: true });
    return () => {
      sizes.disconnect();
      parts.disconnect();
      main.removeEventListener('scroll', look, { capture: true });
    };
  }, []);
  // Keys, a switch and a screen reader scroll as they go, so the arrow is only for a pointer.
  return (
    <>
      {signs.map(({ box, left, top }, i) => (
        <span
          key={i}
          class="more-below"
          aria-hidden
          style={{ left: `${left}px`, top: `${top}px` }}
          onClick={() => box.scrollBy({ top: 0.7 * box.clientHeight })}
        >
          <ChevronDown />
        </span>
      ))}
    </>
  );
}
