import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Hud } from '../play/hud.ts';
import { Spoken } from '../access/spoken.tsx';

/** What is wrong with the last answer. On a small screen it is brought into sight, or the press would seem to do nothing. */
export function Reply({ hud: { feedback, mistakes } }: { hud: Hud }): JSX.Element {
  const text = feedback && !feedback.good ? feedback.text : '';
  const box = useRef<HTMLDivElement>(null);
  const first = useRef(mistakes);
  useEffect(() => {
    if (text && mistakes !== first.current) box.current?.scrollIntoView({ block: 'nearest' });
  }, [text, mistakes]);
  return (
    <div ref={box} class="replies">
      {text && <Spoken key={mistakes} class="reply" text={text} />}
    </div>
  );
}
