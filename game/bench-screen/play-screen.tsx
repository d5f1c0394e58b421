import './play.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App, Play } from '../app.ts';
import { LessonNote } from '../learner/lesson-note.tsx';
import { settings } from '../storage/settings.ts';
import { t, words } from '../../text/text.ts';
import { MoreBelow } from '../../ui/controls/more-below.tsx';
import { ActionBar } from './action-bar.tsx';
import { BenchText } from './bench-text.tsx';
import { Mime } from './coach.tsx';
import { Dials } from './dials.tsx';
import { Cursors } from './feel.tsx';
import { FinishDialog } from './finish-dialog.tsx';
import { BackTools, Options } from './game-tools.tsx';
import { Insets } from './insets.tsx';
import { keepFocus } from './keep-focus.ts';
import { useLayout } from './layout.ts';
import { PauseCard } from './pause-card.tsx';
import type { PlayProps } from './play-props.ts';
import { Ports } from './overlays/ports.tsx';
import { Remarks } from './remarks.tsx';
import { StepCard } from './step-card.tsx';
import { Stockroom } from './shelves/stockroom.tsx';
import { Tags } from './overlays/tags.tsx';
import { useTalkRoom } from './talk-room.ts';
import { pictureCardFor } from '../pictures/card-for.ts';
import { later } from '../later.tsx';

const Investigation = later(async () => (await import('../investigation/investigation.tsx')).Investigation);

export function PlayScreen({ app, play }: { app: App; play: Play }): JSX.Element | null {
  const layout = useLayout();
  return app.hud.value && <Screen app={app} play={play} hud={app.hud.value} layout={layout} />;
}

/** Tells the camera which part of the screen is the picture's, whenever that changes. */
function reportStage(main: HTMLElement, app: App): () => void {
  const observer = new ResizeObserver(() => {
    const box = main.querySelector('.framed')?.getBoundingClientRect();
    if (box) app.stage.value = { x: box.x, y: box.y, width: box.width, height: box.height };
  });
  for (const part of main.querySelectorAll('.framed, .talk')) observer.observe(part);
  return () => {
    observer.disconnect();
    app.stage.value = null;
  };
}

/** Each part has a cell of one grid, so none can cover another. play.css shares out the room. */
function Screen(props: PlayProps): JSX.Element {
  const { app, play, hud, layout } = props;
  const { lesson } = play.session;
  const guide = app.guide.value;
  const live = app.live.value;
  const Card = pictureCardFor(lesson) ?? StepCard;
  const [main, talk] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];
  const { needed, folded, unfold } = useTalkRoom(talk, props);
  useLayoutEffect(() => {
    const stops = main.current ? [reportStage(main.current, app), keepFocus(main.current)] : [];
    return () => stops.forEach((stop) => stop());
  }, []);
  const paused = hud.paused !== null;

  return (
    <main
      class={hud.goggles ? 'play goggled' : 'play'}
      ref={main}
      style={{ '--share': layout.share, '--needed': `${needed}px` }}
      data-shape={layout.shape}
      data-lines={layout.lines}
      data-folded={folded || undefined}
      data-looking={hud.looking || undefined}
      data-turn={play.controls.turns.whose.value}
    >
      <div class="top">
        {layout.shape === 'roomy' && <BackTools {...props} />}
        <div
          class="talk"
          ref={talk}
          inert={paused}
          role="region"
          aria-label={t('screen.instruction')}
          tabIndex={0}
        >
          {live && layout.shape !== 'low' && <live.Presence />}
          {lesson.steps.length > 0 ? <Card {...props} /> : <h1 class="unseen">{words(lesson.title)}</h1>}
          {lesson.bench.stockroom && !hud.show && <Stockroom {...props} />}
          {!guide && <LessonNote app={app} />}
          <Remarks {...props} />
        </div>
        {live && layout.shape === 'low' && <live.Presence />}
      </div>
      <div class="stage" dir="ltr" tabIndex={settings.value.picture === 'off' ? 0 : undefined}>
        <div class="scene">
          <Insets {...props} />
          <div class="framed" />
        </div>
        <Ports {...props} among="bench" />
        <BenchText {...props} />
        <Mime {...props} />
        <Cursors app={app} />
      </div>
      <Tags {...props} />
      <Ports {...props} among="names" />
      <div class={layout.dialsBeside ? 'foot beside' : 'foot'} dir="ltr" inert={paused}>
        <Dials {...props} folded={folded} />
        <ActionBar {...props} />
      </div>
      {paused ? <PauseCard {...props} /> : <MoreBelow screen={main} />}
      <Options {...props} unfold={folded ? unfold : undefined} />
      {hud.work && <Investigation {...props} />}
      {hud.solved && !hud.show && !guide && <FinishDialog {...props} />}
    </main>
  );
}
