// The bench in words. A screen reader always has it; with the picture off, it takes the picture's place.
import './bench-text.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { said, benchText } from '../access/commentary.ts';
import { sentenceOf } from '../access/bench-text.ts';
import { settings } from '../storage/settings.ts';
import { t } from '../../text/text.ts';
import type { PlayProps } from './play-props.ts';
import { TagButton } from './overlays/tags.tsx';
import { announce } from '../access/announcer.ts';

export function BenchText(props: PlayProps): JSX.Element {
  const { things = [], scene = [] } = benchText.value ?? {};
  const shown = settings.value.picture === 'off';
  return (
    <section
      class={shown ? 'bench-text' : 'unseen'}
      aria-labelledby="bench-text-title"
      inert={props.hud.paused !== null}
    >
      <h2 id="bench-text-title" class="unseen">
        {t('benchText.title')}
      </h2>
      {scene.map((line, i) => (
        <p key={i} class="card">
          {line}
        </p>
      ))}
      <ul hidden={things.length === 0}>
        {things.map((thing) => (
          <li key={`${thing.kind} ${thing.id}`} class="card">
            <p>{sentenceOf(thing.name, thing.facts)}</p>
            {shown && !props.hud.looking && <TagButton {...props} thing={thing} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

export const newsIsShown = (): boolean => settings.value.captions || settings.value.picture === 'off';

/** What has just changed. It stays until there is more to say. */
export function News(): JSX.Element {
  const { text, number } = said.value;
  // The last pour of a lesson is told over its stars, but the workbook has moved on from the bench.
  useEffect(() => void (document.querySelector('dialog.workbook') ?? announce(text)), [number]);
  return (
    <div class={newsIsShown() && text ? 'news card' : 'unseen'}>
      <p>{text}</p>
    </div>
  );
}
