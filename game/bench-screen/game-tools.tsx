// The buttons beside the instruction: help with the step, and those of the game itself.
import { Eye, Lightbulb, Map, Menu as MenuIcon, Pause, SlidersHorizontal, Speech } from 'lucide-preact';
import type { JSX } from 'preact';
import { t } from '../../text/text.ts';
import { Button, type ButtonLook } from '../../ui/controls/button.tsx';
import { speak, voice } from '../access/speech.ts';
import { CommonTools } from '../common-tools.tsx';
import { HandTool } from '../learner/hand-tool.tsx';
import { instructionOf } from '../play/hud.ts';
import { settings } from '../storage/settings.ts';
import { Menu } from './menu.tsx';
import type { PlayProps } from './play-props.ts';

type Helper = 'hint' | 'showMe' | 'read';

/** Each is null while the step has no use for it. */
export function helpersFor(
  { play: { session, controls }, hud }: PlayProps,
  variant: ButtonLook['variant'],
): Record<Helper, JSX.Element | null> {
  const step = hud.show ? undefined : session.attempt.judge.step;
  const button = (offered: boolean, look: ButtonLook, press: () => void): JSX.Element | null =>
    step && offered ? (
      <Button key={look.label} variant={variant} {...look} inert={hud.paused !== null} onClick={press} />
    ) : null;
  return {
    hint: button(hud.hintsShown < (step?.hints.length ?? 0), { icon: Lightbulb, label: t('play.hint') }, () =>
      session.send({ type: 'hint' }),
    ),
    showMe: button(session.lesson.solution.length > 0, { icon: Eye, label: t('play.showMe') }, () => {
      controls.rest();
      session.showMe();
    }),
    read: button(Boolean(voice()), { icon: Speech, label: t('access.read') }, () =>
      speak(instructionOf(session)),
    ),
  };
}

function MapTool({ app }: PlayProps): JSX.Element {
  return <Button variant="tool" icon={Map} label={t('play.map')} data-way-out onClick={() => app.go(null)} />;
}

export function BackTools(props: PlayProps): JSX.Element {
  const guide = props.app.guide.value;
  return (
    <nav class="back tools card">
      {guide ? <guide.Tools /> : <MapTool {...props} />}
      {!guide && <HandTool app={props.app} />}
    </nav>
  );
}

/** On a small screen this has the way out and the help too. `unfold` brings back the bench's buttons. */
export function Options(props: PlayProps & { unfold?: () => void }): JSX.Element {
  const { app, play, hud, layout, unfold } = props;
  const common = (
    <>
      <Button
        variant="tool"
        icon={Pause}
        label={t('pause.button')}
        aria-pressed={hud.paused !== null}
        onClick={() => play.controls.togglePause()}
      />
      <CommonTools app={app} />
    </>
  );
  const unfolder = unfold && (
    <Button
      variant="tool"
      class="unfold"
      icon={SlidersHorizontal}
      label={t('screen.tools')}
      inert={hud.paused !== null}
      onClick={unfold}
    />
  );
  if (layout.shape === 'roomy')
    return (
      <div class="options tools card">
        {common}
        {unfolder}
      </div>
    );
  const guide = app.guide.value;
  const { hint, showMe, read } = helpersFor(props, 'tool');
  const [second, third] = settings.value.readAloud && read ? [read, showMe] : [showMe, read];
  // There is room for two beside the menu. A study's way out, and a pupil's raised hand, must always be seen.
  const taken = (guide ? 2 : app.learners.pupil.value ? 1 : 0) + (unfolder ? 1 : 0);
  // In a row, a used-up Hint keeps its place. Otherwise Show me would slide under the finger, and the instruction widen.
  const usedUp = layout.shape === 'low' && hud.hintsShown > 0 && !hud.show && (
    <Button key="used up" variant="tool" icon={Lightbulb} label={t('play.hint')} disabled aria-hidden />
  );
  const shown = [second, hint ?? usedUp].slice(taken);
  const others = [hint, second, third].filter((helper) => !shown.includes(helper));
  return (
    <div class="options tools card">
      <Menu icon={MenuIcon} label={t('screen.menu')} freesTaps>
        {!guide && <MapTool {...props} />}
        {others}
        {common}
      </Menu>
      {guide ? <guide.Tools /> : <HandTool app={app} />}
      {unfolder}
      {shown}
    </div>
  );
}
