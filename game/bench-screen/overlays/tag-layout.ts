// Where name tags go, in pixels, so that none covers another and no word is split.

export interface Span {
  /** The middle of its item. */
  x: number;
  /** Its width with its words on all the lines that it has, and on as few as can be. */
  least: number;
  most: number;
}

export interface TagSlot {
  x: number;
  width: number;
}

export const GAP = 3;
/** A tag is wider than this only if its words need it. */
const WIDEST = 170;

/** The middles nearest to those wanted at which boxes stand side by side: any that touch move as one block. */
export function spread(boxes: readonly TagSlot[], across: number): number[] {
  const blocks: { left: number; width: number; count: number; pull: number }[] = [];
  for (const { x, width } of boxes) {
    let block = { left: 0, width: width + GAP, count: 1, pull: x - (width + GAP) / 2 };
    for (;;) {
      block.left = Math.max(0, Math.min(across - block.width, block.pull / block.count));
      const before = blocks.at(-1);
      if (!before || before.left + before.width <= block.left) break;
      blocks.pop();
      block = {
        left: 0,
        width: before.width + block.width,
        count: before.count + block.count,
        pull: before.pull + block.pull - block.count * before.width,
      };
    }
    blocks.push(block);
  }
  const middles: number[] = [];
  for (const { left, count } of blocks) {
    let edge = left;
    for (const { width } of boxes.slice(middles.length, middles.length + count)) {
      middles.push(edge + (width + GAP) / 2);
      edge += width + GAP;
    }
  }
  return middles;
}

/** Each is as wide as its neighbours leave room for. If that is too much for the row, each is as narrow as it can be. */
export function tagWidths(spans: readonly Span[], across: number): number[] {
  const widths = spans.map(({ x, least, most }, i) => {
    const room = Math.min(x - (spans[i - 1]?.x ?? -Infinity), (spans[i + 1]?.x ?? Infinity) - x, WIDEST);
    return Math.max(least, Math.min(most, room - GAP));
  });
  return widths.reduce((sum, width) => sum + width + GAP, 0) > across
    ? spans.map(({ least }) => least)
    : widths;
}
