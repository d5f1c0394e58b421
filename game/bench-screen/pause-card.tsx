import { Joystick, MousePointer2, Play, SprayCan } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { readAloud } from '../access/speech.ts';
import { locked } from '../access/wipe-lock.tsx';
import { t, words } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Notice } from './notice.tsx';
import type { PlayProps } from './play-props.ts';
import { progressOf } from './status.tsx';

/** Why the lab has stopped, and where the learner had got to. */
export function PauseCard(props: PlayProps): JSX.Element {
  const { app, hud } = props;
  const { session } = props.play;
  const { waiting } = app.devices.summary.value;
  const { at, count } = progressOf(props);
  const gone = hud.paused === 'unplugged';
  const title = t(`pause.${gone && !waiting ? 'back' : (hud.paused ?? 'asked')}`);
  const step = hud.show ? undefined : session.attempt.judge.step;
  const recap = [
    step && t('pause.step', { number: at + 1, count, say: words(hud.say ?? step.say) }),
    hud.held && !hud.show && t('said.holding', { name: hud.held.name }),
  ].filter((line) => typeof line === 'string');
  const carryOn = (): void => {
    if (waiting) app.devices.stopSimulating();
    session.paused = null;
  };
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    card.current?.querySelector<HTMLElement>('.buttons button')?.focus();
    if (!document.hidden) readAloud([title, ...recap].join('\n'));
  }, []);
  return (
    <div
      ref={card}
      class="paused card"
      role="alertdialog"
      aria-labelledby="pause-title"
      aria-describedby="recap"
    >
      <h1 id="pause-title">{title}</h1>
      <div id="recap">
        <p>{t('pause.nothingLost')}</p>
        {recap.map((line) => (
          <p key={line} class="feedback hint">
            {line}
          </p>
        ))}
        <Notice app={app} />
      </div>
      <div class="buttons">
        <Button
          variant="primary"
          icon={waiting ? MousePointer2 : Play}
          label={t(waiting ? 'feel.useMouse' : 'feel.carryOn')}
          onClick={carryOn}
        />
        {waiting ? (
          <Button icon={Joystick} label={t('devices.title')} onClick={() => (app.dialog.value = 'devices')} />
        ) : (
          <Button icon={SprayCan} label={t('access.lock.button')} onClick={() => (locked.value = true)} />
        )}
      </div>
    </div>
  );
}
