import './play.css';
import { Map } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App, Play } from '../app.ts';
import { t, words } from '../text/text.ts';
import { ActionBar } from './action-bar.tsx';
import { Coach } from './coach.tsx';
import { FeelLayer } from './feel.tsx';
import { FinishDialog } from './finish-dialog.tsx';
import { InstrumentPanel, LiveGraph } from './instrument-panel.tsx';
import { MatterPanel, MatterPlot } from './matter-panel.tsx';
import { CommonTools, Tool } from './parts.tsx';
import { Spring } from './spring.tsx';
import { StepCard } from './step-card.tsx';
import { Stockroom } from './stockroom.tsx';
import { Tags } from './tags.tsx';

export function PlayScreen({ app, play }: { app: App; play: Play }): JSX.Element | null {
  return app.hud.value && <Layout app={app} play={play} hud={app.hud.value} />;
}

export interface PlayProps {
  app: App;
  play: Play;
  hud: NonNullable<App['hud']['value']>;
}

function Layout(props: PlayProps): JSX.Element {
  const { app, play, hud } = props;
  const { lesson } = play.session;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ target }]) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      app.stage.value = { x, y, width, height };
    });
    if (stage.current) observer.observe(stage.current);
    return () => {
      observer.disconnect();
      app.stage.value = null;
    };
  }, []);

  return (
    <main class={hud.goggles ? 'play goggled' : 'play'}>
      <nav class="back tools card">
        <Tool icon={Map} label={t('play.map')} onClick={() => app.go(null)} />
      </nav>
      <div class="talk">
        {lesson.steps.length > 0 ? <StepCard {...props} /> : <h1 class="unseen">{words(lesson.title)}</h1>}
        <Spring app={app} />
        {lesson.bench.stockroom && !hud.show && <Stockroom {...props} />}
        <InstrumentPanel {...props} />
        <MatterPanel {...props} />
      </div>
      <div class="stage" ref={stage}>
        <LiveGraph {...props} />
        <MatterPlot {...props} />
        <Coach {...props} />
        <FeelLayer {...props} />
      </div>
      <Tags {...props} />
      <ActionBar {...props} />
      <div class="options tools card">
        <CommonTools app={app} />
      </div>
      {hud.solved && !hud.show && <FinishDialog {...props} />}
    </main>
  );
}
