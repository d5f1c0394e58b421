import './insets.css';
import type { JSX } from 'preact';
import { settings } from '../storage/settings.ts';
import { ForcePanel } from './feel.tsx';
import { LiveGraph } from './notebook/live-graph.tsx';
import { Magnifier } from './magnifier.tsx';
import { MatterPlot } from './matter/matter-panel.tsx';
import type { PlayProps } from './play-props.ts';
import { Spring } from './matter/spring.tsx';

/** What is watched along with the bench. It has a place beside the picture or above it, and the camera uses the rest. */
export function Insets(props: PlayProps): JSX.Element {
  return (
    <div class="insets">
      {settings.value.picture !== 'off' && <Magnifier app={props.app} />}
      <LiveGraph {...props} />
      <MatterPlot {...props} />
      <Spring app={props.app} />
      <ForcePanel {...props} />
    </div>
  );
}
