import './coach.css';
import { ChevronsDown, Pointer } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Lab } from '../../lab/lab.ts';
import type { Goal } from '../../levels/goals.ts';
import type { Step } from '../../levels/lesson.ts';
import { said } from '../access/commentary.ts';
import type { Device } from '../input/controls.ts';
import { keyInWords } from '../input/keys.ts';
import { canTilt } from '../input/tilt.ts';
import type { Hud } from '../play/hud.ts';
import { wantedInHand } from '../play/wanted.ts';
import { settings } from '../storage/settings.ts';
import { labelOf, t } from '../text/text.ts';
import type { PlayProps } from './play-screen.tsx';
import { newsIsShown } from './twin.tsx';

/** Those who have asked for single presses are not told to drag or hold. */
function wayOf(device: Device): Device | 'buttons' | 'tilt' {
  const { tiltToPour, scanning, waits, picture } = settings.value;
  if (scanning || waits || picture === 'off') return 'buttons';
  return tiltToPour && device === 'pointer' && canTilt() ? 'tilt' : device;
}

function adviceFor(
  held: NonNullable<Hud['held']>,
  step: Step | undefined,
  lab: Lab,
  device: Device | 'buttons' | 'tilt',
): { text: string; pull?: 'down' | 'up' } | null {
  const goals = step?.goals ?? [];
  const [left, right, pour, stop, stir] = (['left', 'right', 'pour', 'stop', 'stir'] as const).map(
    keyInWords,
  );
  const keys = { left, right, pour, stop, stir };
  if (lab.stock.reactive && goals.length > 0 && step?.point.length && !step.point.includes(held.id))
    return { text: t('coach.notNeeded', { name: held.name }) };
  // A chemistry lesson's own words say what to do, and its buttons how.
  if (lab.stock.reactive && (held.rod || !held.aimed))
    return held.aimed || !held.rod ? null : { text: t('coach.tool') };
  const asksFor = (...types: Goal['type'][]): boolean => goals.some(({ type }) => types.includes(type));
  if ((held.stirring && !asksFor('stirring')) || (held.tipped && !held.empty)) return null;
  const needed = wantedInHand(step, lab);
  const swirls = goals.some((goal) => goal.type === 'vortex' && goal.item === held.id);
  if (needed && needed.id !== held.id && !swirls)
    return { text: t('coach.other', { name: labelOf(needed) }) };
  if (held.rod && step && !asksFor('vortex', 'mixed', 'stirring')) return null;
  const sensor = device === 'lift' || device === 'turn';
  if (asksFor('holding')) return sensor ? { text: t('coach.click') } : null;
  if (!held.aimed && held.rod && sensor) return { text: t('coach.lowerRod') };
  if (!held.aimed)
    return !held.rod && asksFor('on-mat', 'wave', 'vortex')
      ? null
      : { text: t(`coach.${device}.carry`, keys) };
  if (!held.rod && held.empty) return { text: t('coach.empty') };
  // Where the learner says when they are done, pouring to and fro is part of the work.
  const wanted = step?.confirm
    ? undefined
    : goals.find((goal) => goal.type === 'at-least' || goal.type === 'vortex' || goal.type === 'stirring');
  const target = wanted && wanted.item !== held.target && wanted.item !== held.id && lab.item(wanted.item);
  if (target)
    return { text: t(held.rod && sensor ? 'coach.liftRod' : 'coach.elsewhere', { name: labelOf(target) }) };
  if (held.stirring) return null;
  // A tap on the next bottle's name aims at it, when it was more likely meant to be picked up.
  const aimedAt = step?.confirm && !lab.stock.reactive && held.target !== null && lab.item(held.target);
  if (
    aimedAt &&
    !step.point.includes(aimedAt.id) &&
    aimedAt.volume_mL > 0 &&
    !step.point.includes(held.id) &&
    !goals.some((goal) => goal.type === 'volume' && goal.item === aimedAt.id)
  )
    return { text: t('coach.again', { name: labelOf(aimedAt) }) };
  return held.rod
    ? { text: t(`coach.${device}.stir`, keys) }
    : {
        text: t(`coach.${device}.pour`, keys),
        pull: device === 'pointer' ? 'down' : device === 'lift' ? 'up' : undefined,
      };
}

/** Says how to do the next thing with the device in use, and mimes the very first drag. */
export function Coach({ app, play: { session, controls }, hud }: PlayProps): JSX.Element | null {
  const { held, show } = hud;
  const step = session.lesson.steps.at(hud.step);
  if (show === 'show-me' && 'example' in session.lesson) return <p class="coach">{t('play.otherSample')}</p>;
  if (show) return <p class="coach">{t(show === 'replay' ? 'play.replaying' : 'play.watching')}</p>;
  if (controls.turns.whose.value === 'held' && !hud.paused && !step?.question)
    return newsIsShown() && said.value.text.includes(t('access.held')) ? null : (
      <p class="coach">{t('access.held')}</p>
    );
  if (hud.paused || session.lab.matter || (held && step?.question)) return null;
  if (held) {
    const advice = adviceFor(held, step, session.lab, wayOf(app.device.value));
    if (!advice || hud.solved || hud.looking) return null;
    return (
      <p class="coach">
        {advice.pull && <ChevronsDown class={`nod ${advice.pull}`} aria-hidden />}
        {advice.text}
      </p>
    );
  }
  if (app.devices.summary.value.hand && !hud.solved && !step?.question)
    return <p class="coach">{t('coach.take')}</p>;
  const goal = step?.goals.find((each) => each.type === 'aimed');
  const [from, to] = [goal?.item, goal?.target].map(
    (id) => app.tags.value.find((tag) => tag.id === id)?.middle,
  );
  if (!from || !to || wayOf(app.device.value) === 'buttons') return null;
  const style = { left: `${from.x}px`, top: `${from.y}px`, '--reach': `${0.75 * (to.x - from.x)}px` };
  return <Pointer class="mime" style={style} aria-hidden />;
}
