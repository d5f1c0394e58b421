import './tags.css';
import type { JSX } from 'preact';
import type { Tag } from '../play/hud.ts';
import { t } from '../text/text.ts';
import { Hazards } from './hazards.tsx';
import type { PlayProps } from './play-screen.tsx';

/** Pixels. Tags closer together than this take turns on two rows, if there is room. */
const ROOMY = 80;
const ROW = 46;

/** A real button under each thing on the bench, so that all of it can be done by taps or keys. */
export function Tags({ app, play: { session, controls }, hud }: PlayProps): JSX.Element {
  const tags = app.tags.value;
  const { held } = hud;
  const pointed = session.lesson.steps.at(hud.step)?.point ?? [];
  const closest = Math.min(...tags.slice(1).map(({ x }, i) => x - tags[i].x));
  const stage = app.stage.value;
  const roomBelow = stage !== null && tags.length > 0 && tags[0].y + ROW <= stage.y + stage.height + 4;
  const rows = closest < ROOMY && roomBelow ? 2 : 1;

  const purpose = ({ id, kind, name }: Tag): string => {
    if (kind === 'mat') return t('play.putOn', { name });
    if (kind === 'block') return t(`matter.block.${controls.blockIntent(id)}`, { name });
    const intent = controls.intent(id);
    if (intent === 'aim' && held?.rod)
      return t(held.role === 'rod' ? 'play.dip' : 'play.bring', { name, tool: held.name });
    return t(`play.${intent}`, { name });
  };
  return (
    <div class="tags" role="group" aria-label={t('play.bench')}>
      {tags.map((tag, i) => {
        const { id, kind, x, y } = tag;
        const room = Math.min(x - (tags[i - rows]?.x ?? -Infinity), (tags[i + rows]?.x ?? Infinity) - x, 170);
        const toEdge = Math.min(x, innerWidth - x);
        // A tag whose item is out of the picture stays within reach of keys, but out of sight.
        const left = toEdge < 0 ? x + Math.sign(x) * 200 : Math.max(34, Math.min(innerWidth - 34, x));
        const width = Math.min(room, Math.max(68, 2 * toEdge)) - 4;
        const look =
          held?.id === id
            ? 'held'
            : (kind !== 'mat' || session.lab.stock.reactive) && pointed.includes(id)
              ? 'pointed'
              : '';
        return (
          <button
            key={`${kind} ${id}`}
            class={`tag ${look}`}
            style={{ left: `${left}px`, top: `${y + (i % rows) * ROW}px`, maxWidth: `${width}px` }}
            aria-label={purpose(tag)}
            aria-description={[tag.detail, ...tag.hazards.map((hazard) => t(`hazard.${hazard}`))].join(', ')}
            disabled={hud.show !== null || (kind === 'mat' && !held)}
            onClick={() =>
              controls[kind === 'mat' ? 'chooseMat' : kind === 'block' ? 'chooseBlock' : 'choose'](id)
            }
          >
            {tag.hazards.length > 0 && <Hazards hazards={tag.hazards} />}
            <span>{tag.name}</span>
            {tag.detail && <small title={tag.detail}>{tag.detail}</small>}
          </button>
        );
      })}
    </div>
  );
}
