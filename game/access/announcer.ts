// Tells a screen reader things, in order, through one live region. With a region for each message, a reader takes them in
// any order, skips those behind a dialog, and reads them late once it has closed.
import { topDialog } from '../input/focus.ts';
import { languageOf } from '../../text/text.ts';
import { createLayer, raise } from './on-top.ts';

/** ms for which words wait: for the rest of what a press did, and for the focus to move, which would cut them short. */
const GATHER = 150;
/** ms that a browser may take to tell a reader that the region has moved. */
const SETTLE = 350;
/** ms for which they stay in the page, where someone who reads through it would meet them a second time. */
const STAYS = 30_000;

interface Line {
  text: string;
  /** The element that shows it. It is not said if that has gone, or is out of reach. */
  source?: Element;
}

let waiting: Line[] = [];
let timer = 0;
let count = 0;

const layer = createLayer();
const region = document.createElement('div');
region.setAttribute('aria-live', 'polite');
// The copy is no part of the text of whichever dialog it is in.
layer
  .appendChild(Object.assign(document.createElement('div'), { className: 'unseen' }))
  .attachShadow({ mode: 'closed' })
  .append(region);

const isInReach = ({ source }: Line): boolean =>
  !source || ((topDialog() ?? document).contains(source) && !source.closest('[inert]'));

/** Lines are said in the order in which they stand on the page, after any that it does not show. */
function byPlace({ source: a }: Line, { source: b }: Line): number {
  if (!a || !b || a === b) return Number(Boolean(a)) - Number(Boolean(b));
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** Without a full stop, a voice runs one line into the next. */
const asSentence = (text: string): string => (/[\p{L}\p{N}%)]$/u.test(text) ? `${text}.` : text);

function flush(): void {
  waiting = waiting.filter(isInReach).sort(byPlace);
  if (layer.parentElement !== (topDialog() ?? document.body)) {
    // A dialog hides all that is outside it. A reader has to meet the region there, empty, before it changes.
    region.replaceChildren();
    raise(layer);
    timer = window.setTimeout(flush, SETTLE);
    return;
  }
  if (waiting.length > 0) {
    const lang = languageOf(waiting[0].text);
    const other = waiting.findIndex(({ text }) => languageOf(text) !== lang);
    const lines = waiting.splice(0, other < 0 ? Infinity : other).map(({ text }) => asSentence(text));
    // Orca drops a message that is the same as the last, so every other one ends in a no-break space.
    const textContent = lines.join(' ') + (count++ % 2 ? '\u00a0' : '');
    const message = region.appendChild(Object.assign(document.createElement('p'), { lang, textContent }));
    setTimeout(() => message.remove(), STAYS);
  }
  timer = waiting.length > 0 ? window.setTimeout(flush, GATHER) : 0;
}

/** Returns a way to take the words back, for when they are out of date before they have been said. */
export function announce(text: string, source?: Element): () => void {
  const lines: Line[] = text
    .split('\n')
    .flatMap((line) => (line.trim() ? { text: line.trim(), source } : []));
  waiting.push(...lines);
  timer ||= window.setTimeout(flush, GATHER);
  return () => void (waiting = waiting.filter((line) => !lines.includes(line)));
}
