// Our own five faces. A ward's pain scale is a row of heads that run from smiling to crying, so these are flasks
// that fill up as they are liked more, and none of them frowns or weeps.
import type { JSX } from 'preact';

const GLASS = 'M25 12v14L9 58a7 7 0 0 0 6 10h34a7 7 0 0 0 6-10L39 26V12';
/** For the answers 1 to 5: the height of the liquid's surface, and the mouth. */
const LEVELS = [64, 59, 41, 33, 20];
const MOUTHS = ['M29 54h6', 'M28 53.5q4 1.5 8 0', 'M27 53q5 4 10 0', 'M25 52q7 8 14 0', 'M24 52q8 13 16 0z'];
const SPARKS = [
  '',
  '',
  '',
  'M29 5a2 2 0 1 0 .1 0M37 2a1.5 1.5 0 1 0 .1 0',
  'M32 1v5M21 3l3 4M43 3l-3 4M11 24v8M7 28h8M53 20v8M49 24h8',
];

function liquid(surface: number): string {
  // The walls lean out by half a unit for each that they drop, below the neck.
  const half = Math.min(23, 7 + Math.max(0, surface - 26) / 2);
  const neck = surface < 26 ? ['L25 26', 'L39 26'] : ['', ''];
  const foot = surface > 58 ? 'Q11 68 15 68h34Q53 68' : 'L9 58a7 7 0 0 0 6 10h34a7 7 0 0 0 6-10';
  return surface > 58
    ? `M${32 - half} ${surface}${foot} ${32 + half} ${surface}z`
    : `M${32 - half} ${surface}${neck[0]}${foot}${neck[1]}L${32 + half} ${surface}z`;
}

/** `mood` is from 1 to 5. */
export function Flask({ mood, asleep = false }: { mood: number; asleep?: boolean }): JSX.Element {
  const eyes = asleep
    ? 'M22 46q3 3 6 0M36 46q3 3 6 0'
    : mood === 5
      ? 'M22 47q3-5 6 0M36 47q3-5 6 0'
      : 'M26 45v2M38 45v2';
  return (
    <svg class="flask" viewBox="0 0 64 72" aria-hidden>
      <path class="glass" d={GLASS} />
      <path class="liquid" d={liquid(LEVELS[mood - 1])} />
      <path d={`${GLASS}M22 12h20`} />
      <path d={eyes} />
      <path class={mood === 5 ? 'open' : ''} d={MOUTHS[mood - 1]} />
      <path class="spark" d={asleep ? 'M47 20h7l-7 8h7M55 8h5l-5 6h5' : SPARKS[mood - 1]} />
    </svg>
  );
}
