import './coach.css';
import { ChevronsDown, Pointer } from 'lucide-preact';
import type { JSX } from 'preact';
import { said } from '../access/commentary.ts';
import type { Device } from '../input/controls.ts';
import { canTilt } from '../input/tilt.ts';
import { adviceFor, type Way } from '../play/coaching.ts';
import { settings, turnsWanted } from '../storage/settings.ts';
import { stationWords, t } from '../../text/text.ts';
import type { PlayProps } from './play-props.ts';
import { newsIsShown } from './bench-text.tsx';

/** Those who have asked for single presses are not told to drag or hold. */
function wayOf(device: Device): Way {
  const { tiltToPour, picture } = settings.value;
  if (turnsWanted() || picture === 'off') return 'buttons';
  return tiltToPour && device === 'pointer' && canTilt() ? 'tilt' : device;
}

/** Says how to do the next thing with the device in use. */
export function Coach({ app, play: { session, controls }, hud }: PlayProps): JSX.Element | null {
  const { held, show } = hud;
  const step = session.attempt.judge.step;
  if (show === 'show-me' && 'example' in session.lesson) return <p class="coach">{t('play.otherSample')}</p>;
  if (show || controls.joining.on.value) return null;
  // While a slip stands, the only thing to do is to undo it, and the step's card says so.
  if (hud.feedback?.slip) return null;
  if (controls.turns.whose.value === 'held' && !hud.paused && !step?.question)
    return newsIsShown() && said.value.text.includes(t('access.held')) ? null : (
      <p class="coach">{t('access.held')}</p>
    );
  if (hud.paused || (held && step?.question)) return null;
  const dragging = wayOf(app.device.value) === 'pointer' && !app.devices.summary.value.hand;
  const { matter } = session.lab;
  if (matter) {
    if (matter.kind !== 'solids' || !dragging || !step || step.question) return null;
    const { holding, touching } = app.matter.value ?? {};
    if (!matter.plan.carry) return touching ? null : <p class="coach">{t('coach.poke')}</p>;
    return <p class="coach">{t(holding || touching ? 'coach.stack' : 'coach.liftBlock')}</p>;
  }
  const station = session.lab.stations.find(({ id, item }) => item && id === held?.over);
  const way = wayOf(app.device.value);
  if (station && !held?.stationed && (way === 'keyboard' || way === 'gamepad')) {
    const { put } = stationWords(station, session.lesson.bench, session.lab.hand?.item);
    return <p class="coach">{t(`play.over.${way}`, { put })}</p>;
  }
  if (held) {
    const advice = adviceFor(held, step, session.lab, way);
    if (!advice || hud.solved || hud.looking) return null;
    return (
      <p class="coach">
        {advice.pull && <ChevronsDown class={`nod ${advice.pull}`} aria-hidden />}
        {advice.text}
      </p>
    );
  }
  if (app.devices.summary.value.hand && !hud.solved && !step?.question) {
    const handles = session.lab.items.some((item) => item.apparatus.feel?.handle?.find(item, session.lab));
    return <p class="coach">{t(handles ? 'hand.handles' : 'coach.take')}</p>;
  }
  if (dragging && session.lesson.bench.stockroom && !step && !hud.canUndo)
    return <p class="coach">{t('coach.free')}</p>;
  return null;
}

/** Mimes the very first drag. */
export function Mime({ app, play: { session, controls }, hud }: PlayProps): JSX.Element | null {
  const idle = !hud.held && !hud.show && !hud.paused && !hud.feedback?.slip && !controls.joining.on.value;
  const goal = session.attempt.judge.step?.goals.find((each) => each.type === 'aimed');
  if (!idle || !goal || session.lab.hands.inUse.length > 0 || app.devices.summary.value.hand) return null;
  const [from, to] = [goal.item, goal.target].map(
    (id) => app.tags.value.find((tag) => tag.id === id)?.middle,
  );
  if (!from || !to || wayOf(app.device.value) === 'buttons') return null;
  const style = { left: `${from.x}px`, top: `${from.y}px`, '--reach': `${0.75 * (to.x - from.x)}px` };
  return <Pointer class="mime" style={style} aria-hidden />;
}
