import './tags.css';
import type { CSSProperties, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { twin } from '../access/commentary.ts';
import { thingOffer } from '../offers/bench.ts';
import type { Tag } from '../play/hud.ts';
import type { Thing } from '../play/things.ts';
import { settings } from '../storage/settings.ts';
import { t } from '../text/text.ts';
import { Hazards } from './hazards.tsx';
import type { PlayProps } from './play-screen.tsx';

/** Pixels. Tags closer together than this take turns on two rows, if there is room. */
const ROOMY = 80;
const ROW = 50;
const NARROWEST = 68;

interface TagProps extends PlayProps {
  thing: Omit<Thing, 'place'>;
  style?: CSSProperties;
  /** Its item is out of the picture. */
  away?: boolean;
}

export function TagButton({ play: { session, controls }, hud, thing, style, away }: TagProps): JSX.Element {
  const { id, kind, name, detail, hazards } = thing;
  const { label, idle, press } = thingOffer(controls, hud, thing);
  const pointed =
    (kind !== 'mat' || session.lab.stock.reactive) && session.lesson.steps.at(hud.step)?.point.includes(id);
  const facts = twin.value?.things.find((each) => each.id === id && each.kind === kind)?.facts ?? [];
  const inWords = settings.value.picture === 'off';
  // The colour and the signs lie over the button but outside it, since they are no part of its name.
  return (
    <div class={away ? 'named away' : 'named'} style={style}>
      <button
        class={hud.held?.id === id ? 'tag held' : pointed ? 'tag pointed' : 'tag'}
        aria-label={label}
        aria-description={facts.join(t('twin.comma'))}
        disabled={hud.show !== null || idle}
        onClick={press}
      >
        <span>{inWords ? label : name}</span>
      </button>
      {!inWords && (detail || hazards.length > 0) && (
        <small aria-hidden>
          {detail}
          {hazards.length > 0 && <Hazards hazards={hazards} />}
        </small>
      )}
    </div>
  );
}

/** Each under its own item, on one row or two; or null, if they would be too crowded to read. */
function arrange(tags: readonly Tag[], floor: number): { style: CSSProperties; away: boolean }[] | null {
  const closest = (apart: number): number => Math.min(...tags.slice(apart).map(({ x }, i) => x - tags[i].x));
  const rows = closest(1) < ROOMY && tags[0].y + ROW <= floor ? 2 : 1;
  if (closest(rows) < NARROWEST) return null;
  return tags.map(({ x, y }, i) => {
    const room = Math.min(x - (tags[i - rows]?.x ?? -Infinity), (tags[i + rows]?.x ?? Infinity) - x, 170);
    const toEdge = Math.min(x, innerWidth - x);
    const left = Math.max(NARROWEST / 2, Math.min(innerWidth - NARROWEST / 2, x));
    const width = Math.min(room, Math.max(NARROWEST, 2 * toEdge)) - 4;
    return {
      style: { left: `${left}px`, top: `${y + (i % rows) * ROW}px`, maxWidth: `${width}px` },
      away: toEdge < 0,
    };
  });
}

/** Whether the names stand in a row of their own, in the bench's order, and not each under its item. */
export function tagsAreListed(count: number): boolean {
  const { textSize, scanning } = settings.value;
  const width = innerWidth > innerHeight && innerHeight <= 480 ? 0.58 * innerWidth : innerWidth;
  return textSize > 100 || scanning || width / count < 1.2 * NARROWEST;
}

/** A real button for each thing on the bench, so that all of it can be done by taps or keys. */
export function Tags(props: PlayProps): JSX.Element | null {
  const { app, play, hud } = props;
  // A bench that is crowded even at rest stays listed, at this width.
  const crowdedAt = useRef(0);
  if (settings.value.picture === 'off') return null;
  const tags = app.tags.value;
  const stage = app.stage.value;
  const { items, mats, bench } = play.session.shown.lab;
  const arranged = stage && tags.length > 0 ? arrange(tags, stage.y + stage.height + 4) : undefined;
  if (arranged === null && !hud.canUndo && !hud.show && !hud.looking) crowdedAt.current = innerWidth;
  const listed =
    crowdedAt.current === innerWidth ||
    tagsAreListed(items.length + mats.length + (bench.solids?.blocks.length ?? 0));
  const places = listed ? null : arranged;
  return (
    <div
      class={listed ? 'tags listed' : places ? 'tags' : 'tags crowded'}
      role="group"
      aria-label={t('play.bench')}
      inert={hud.paused !== null}
    >
      {!hud.looking &&
        tags.map((tag, i) => (
          <TagButton key={`${tag.kind} ${tag.id}`} {...props} thing={tag} {...places?.[i]} />
        ))}
    </div>
  );
}
