import './tags.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { benchText } from '../../access/commentary.ts';
import { thingOffer } from '../../offers/bench.ts';
import { ItemPicture, pictureCardFor } from '../../pictures/card-for.ts';
import { judgedByEye } from '../../play/scales.ts';
import type { Tag, Thing } from '../../play/things.ts';
import { settings } from '../../storage/settings.ts';
import { t } from '../../../text/text.ts';
import { Hazards } from '../hazards.tsx';
import type { Layout } from '../layout.ts';
import type { PlayProps } from '../play-props.ts';
import { Strip } from '../strip.tsx';
import { type Span, tagWidths } from './tag-layout.ts';
import { widthsOf } from '../text-width.ts';

/** Pixels of margin round a tag's words. This and the next three are as in tags.css. */
const PADDING = 13;
/** The width of a column of hazard signs, in pixels. */
const SIGNS = 21;
/** The width of an item's picture, in pixels. */
const PICTURE = 38;
/** The fewest pixels that a finger needs. */
const FINGER = 44;
/** The size of a name, in rems. */
const NAME = { roomy: 0.88, narrow: 0.78, low: 0.78 };
/** The size of the detail, as a share of the name's. */
const SMALL = 0.86;

interface TagProps extends PlayProps {
  thing: Omit<Thing, 'place'>;
  width?: number;
}

/** On a phone, words beside the pictures would push the tags away from their things. */
const isWordless = ({ shape }: Layout): boolean => shape === 'narrow';

export function TagButton({ play: { session, controls }, hud, layout, thing, width }: TagProps): JSX.Element {
  const { id, kind, name, hazards } = thing;
  const { lesson, judge, lab } = session.shown;
  const detail = judgedByEye(judge.step, lab).includes(id) ? '' : thing.detail;
  const { label, idle, press } = thingOffer(controls, hud, thing);
  const pointed =
    (kind !== 'station' || session.lab.hasChemistry) && session.attempt.judge.step?.point.includes(id);
  const facts = benchText.value?.things.find((each) => each.id === id && each.kind === kind)?.facts ?? [];
  const description = facts.join(t('benchText.comma'));
  // A screen reader would say the whole description at each change, many times in a pour. The narrator tells those.
  const [heard, setHeard] = useState<string | null>(null);
  const inWords = settings.value.picture === 'off';
  const pictured = !inWords && kind !== 'station' && pictureCardFor(lesson) !== null;
  const wordless = pictured && isWordless(layout);
  // The colour and the signs lie over the button but outside it, since they are no part of its name.
  return (
    <div class="named" ref={(box) => void (box && width && (box.style.width = `${width}px`))}>
      <button
        class={hud.held?.id === id ? 'tag held' : pointed ? 'tag pointed' : 'tag'}
        data-item={id}
        aria-label={label}
        aria-description={heard === null || heard === description ? description : undefined}
        onFocus={() => setHeard(description)}
        onBlur={() => setHeard(null)}
        disabled={hud.show !== null || idle}
        onClick={press}
      >
        <span class={wordless ? 'unseen' : undefined}>{inWords ? label : name}</span>
      </button>
      {pictured && (
        <span class="likeness" aria-hidden>
          <ItemPicture name={id} lesson={lesson} />
        </span>
      )}
      {!inWords && !wordless && detail && <small aria-hidden>{detail}</small>}
      {!inWords && hazards.length > 0 && (
        <span class="signs" aria-hidden>
          <Hazards hazards={hazards} />
        </span>
      )}
    </div>
  );
}

/** Its least width is that at which its words just fit into the lines that a tag has. */
function spanOf({ x, name, detail, hazards }: Tag, layout: Layout, pictured: boolean): Span {
  const { shape, rem, lines } = layout;
  const size = NAME[shape] * rem;
  const [title, small] = [widthsOf(name, size, 600), widthsOf(detail, SMALL * size)];
  const oneLineEach = Math.max(title[0], small[0]);
  const threeLines = Math.min(Math.max(title[1], small[0]), Math.max(title[0], small[1]));
  const least = !detail ? title[1] : lines === 3 ? threeLines : oneLineEach;
  const wordless = pictured && isWordless(layout);
  const padded = (words: number): number =>
    Math.max(
      FINGER,
      (wordless ? PADDING / 2 : words + PADDING) +
        SIGNS * Math.ceil(hazards.length / 2) +
        (pictured ? PICTURE : 0),
    );
  return { x, least: padded(least), most: padded(oneLineEach) };
}

/** A real button for each thing on the bench, in the picture or out of it, so that all can be done by taps or keys. */
export function Tags(props: PlayProps): JSX.Element | null {
  const { app, play, hud, layout } = props;
  const { items, bench } = play.session.shown.lab;
  if (settings.value.picture === 'off' || hud.looking) return null;
  if (items.length === 0 && !bench.solids && !bench.stockroom) return null;
  const tags = app.tags.value;
  const pictured = pictureCardFor(play.session.shown.lesson) !== null;
  const widths = tagWidths(
    tags.map((tag) => spanOf(tag, layout, pictured && tag.kind !== 'station')),
    layout.width - 2 * layout.rem,
  );
  const { point = [] } = play.session.shown.judge.step ?? {};
  const next = point.filter((id) => id !== hud.held?.id).toReversed();
  const wanted = [hud.held?.id, ...next, hud.held?.target ?? (point.length === 0 && hud.chosen?.id)];
  return (
    <Strip
      class="tags"
      label={t('play.bench')}
      places={tags}
      lines
      wanted={wanted.map((id) => tags.findIndex((tag) => tag.id === id)).filter((i) => i >= 0)}
      occasion={[hud.step, hud.held?.id, layout.width, layout.rem, ...tags.map(({ id }) => id)].join()}
      inert={hud.paused !== null}
    >
      {tags.map((tag, i) => (
        <TagButton key={`${tag.kind} ${tag.id}`} {...props} thing={tag} width={widths[i]} />
      ))}
    </Strip>
  );
}
