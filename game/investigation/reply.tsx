import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Hud } from '../play/hud.ts';
import { Spoken } from '../access/spoken.tsx';

/** What is wrong with the last answer. On a small screen it is brought into sight, or the press would seem to do nothing. */
export function Reply({ hud: { feedback, mistakes } }: { hud: Hud }): JSX.Element {
  const text = feedback && !feedback.good ? feedback.text : '';
  const box = useRef<HTMLDivElement>(null);
  const opening = useRef(true);
  useEffect(() => {
    // A page opens at its top. Every later reply is shown, even one that counts no mistake, as for an unfinished plan.
    const skipped = opening.current || !text;
    opening.current = false;
    if (skipped) return;
    // The reply pushes down the button that is under it. Both are shown if they fit, and otherwise the reply is.
    box.current?.parentElement
      ?.querySelector(':scope > .reply-place ~ .primary')
      ?.scrollIntoView({ block: 'nearest' });
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [text, mistakes]);
  return (
    <div ref={box} class="reply-place">
      {text && <Spoken key={mistakes} class="reply" text={text} />}
    </div>
  );
}
