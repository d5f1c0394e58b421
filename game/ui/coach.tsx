import './coach.css';
import { ChevronsDown, Pointer } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../text/text.ts';
import type { PlayProps } from './play-screen.tsx';

/** Says how to do the next thing with the device in use, and mimes the very first drag. */
export function Coach({ app, play: { session }, hud }: PlayProps): JSX.Element {
  const { held, show } = hud;
  const step = session.lesson.steps.at(hud.step);
  if (show) return <p class="coach">{t(show === 'replay' ? 'play.replaying' : 'play.watching')}</p>;
  if (held && !held.stirring && !step?.question && !hud.solved) {
    const doing = !held.aimed ? 'carry' : held.rod ? 'stir' : 'pour';
    const wanted =
      doing !== 'carry' ||
      step?.goals.every(({ type }) => type !== 'on-mat' && type !== 'wave' && type !== 'vortex');
    const device = app.device.value;
    return (
      <p class="coach" hidden={!wanted}>
        {doing === 'pour' && device === 'pointer' && <ChevronsDown class="nod" aria-hidden />}
        {t(`coach.${device}.${doing}`)}
      </p>
    );
  }
  const goal = step?.goals.find((each) => each.type === 'aimed');
  const [from, to] = [goal?.item, goal?.target].map(
    (id) => app.tags.value.find((tag) => tag.id === id)?.middle,
  );
  if (!from || !to) return <p class="coach" hidden />;
  const style = { left: `${from.x}px`, top: `${from.y}px`, '--reach': `${0.75 * (to.x - from.x)}px` };
  return <Pointer class="mime" style={style} aria-hidden />;
}
