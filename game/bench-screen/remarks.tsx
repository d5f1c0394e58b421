// Passing messages. They have room of their own under the instruction, so they neither cover the bench nor move it.
import './remarks.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { News } from './bench-text.tsx';
import { Coach } from './coach.tsx';
import { Notice } from './notice.tsx';
import type { PlayProps } from './play-props.ts';
import { JoiningNews } from './overlays/ports.tsx';
import { DiscoveryNews } from '../discoveries/news.tsx';
import { Spoken } from '../access/spoken.tsx';

/** A new message is scrolled into sight. A tip is not, since the instruction matters more. */
function showNewcomers(box: HTMLElement): () => void {
  const observer = new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    added
      .find((node): node is HTMLElement => node instanceof HTMLElement && node.matches('.remark, .notice'))
      ?.scrollIntoView({ block: 'nearest' });
  });
  observer.observe(box, { childList: true, subtree: true });
  return () => observer.disconnect();
}

export function Remarks(props: PlayProps): JSX.Element {
  const { app, hud } = props;
  const { news = [], warnings = [] } = app.panel.value ?? {};
  const live = app.live.value;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (box.current ? showNewcomers(box.current) : undefined), []);
  return (
    <div class="remarks" ref={box}>
      {/* In a pause all this is inert, and the pause's own card has the notice. */}
      {!hud.paused && <Notice key={app.notice.value} app={app} />}
      {live && <live.News />}
      <JoiningNews {...props} />
      {/* The narrator says what has just been seen, so this is not spoken. */}
      {news.map(({ text, accident, at }) => (
        <p key={`${at} ${text}`} class={`remark sighting card ${accident ? 'accident' : ''}`}>
          {text}
        </p>
      ))}
      <DiscoveryNews />
      <Coach {...props} />
      <News />
      <div class="warnings">
        {warnings.map((warning) => (
          <Spoken key={warning} class="remark card" text={warning} />
        ))}
      </div>
    </div>
  );
}
