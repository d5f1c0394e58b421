import './action-bar.css';
import {
  ArrowDownToLine,
  ArrowRight,
  BrushCleaning,
  CornerDownLeft,
  Droplet,
  Droplets,
  FastForward,
  GlassWater,
  Hand,
  PackageOpen,
  Play,
  RotateCcw,
  Square,
  Tornado,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { FAST_FORWARD } from '../play/session.ts';
import { settings } from '../storage/settings.ts';
import { t } from '../text/text.ts';
import { MatterActions } from './matter-panel.tsx';
import { Tool } from './parts.tsx';
import type { PlayProps } from './play-screen.tsx';
import { ToolActions } from './tool-actions.tsx';

const DOSES = [1, 10, 50];
/** Always offered, since a chemistry lesson is not a test of pouring. */
const CHEMISTS_DOSES = [1, 5, 25];

export function ActionBar(props: PlayProps): JSX.Element {
  const { app, play, hud } = props;
  const { session, controls } = play;
  const realTimeOnly = app.devices.summary.value.forceful && !hud.show;
  const faster = (
    <Tool
      icon={FastForward}
      label={t('action.faster')}
      aria-pressed={hud.fast}
      aria-disabled={realTimeOnly}
      onClick={() =>
        realTimeOnly
          ? (app.notice.value = t('notice.realTime'))
          : (session.clock.speed = hud.fast ? 1 : FAST_FORWARD)
      }
    />
  );
  if (hud.show) {
    return (
      <div class="actions">
        <div class="tools card in-hand">
          <Tool
            class="tool main"
            icon={Play}
            label={t('play.myTurn')}
            onClick={() => (session.show = null)}
          />
          {faster}
        </div>
      </div>
    );
  }
  const asksToLook = session.lesson.steps.at(hud.step)?.goals.some(({ type }) => type === 'looking');
  return (
    <div class="actions" role="group" aria-label={t('play.actions')}>
      <div class="tools card time">
        <Tool icon={Undo2} label={t('action.undo')} disabled={!hud.canUndo} onClick={() => controls.undo()} />
        <Tool icon={RotateCcw} label={t('action.restart')} onClick={() => app.restart()} />
      </div>
      <MatterActions {...props} />
      {hud.held && <InHand {...props} held={hud.held} />}
      <div class="tools card sight">
        {hud.puddles && (
          <Tool
            icon={BrushCleaning}
            label={t('action.wipe')}
            onClick={() => session.send({ type: 'wipe' })}
          />
        )}
        {hud.looking && (
          <Tool icon={ArrowRight} label={t('action.lookNext')} onClick={() => session.lookAtNext()} />
        )}
        <Tool
          hidden={session.lab.matter !== null}
          class={asksToLook && !hud.looking ? 'tool main' : 'tool'}
          icon={hud.looking ? ZoomOut : ZoomIn}
          label={t(hud.looking ? 'action.lookBack' : 'action.look')}
          onClick={() => session.toggleLook()}
        />
        {faster}
      </div>
    </div>
  );
}

/** What can be done with the item that is held. */
function InHand({
  app,
  play,
  held,
}: PlayProps & { held: NonNullable<PlayProps['hud']['held']> }): JSX.Element {
  const { session, controls } = play;
  const { tipper } = controls;
  const { reactive } = session.lab.stock;
  const { stockroom } = session.lesson.bench;
  const press = (event: PointerEvent): void => {
    if (event.currentTarget instanceof Element) event.currentTarget.setPointerCapture(event.pointerId);
    if (event.button === 0) tipper.press();
  };
  return (
    <div class="tools card in-hand">
      {tipper.ready && (
        <Tool
          class="tool main"
          icon={Droplets}
          label={t('action.pour')}
          onPointerDown={press}
          onLostPointerCapture={() => tipper.release()}
          onContextMenu={(event) => event.preventDefault()}
          // A click with no pointer behind it came from a key, a pad or a screen reader.
          onClick={({ detail }) => detail === 0 && tipper.nudge()}
        />
      )}
      {tipper.ready && (held.aimed || held.tipped) && (
        <>
          <Tool
            icon={Square}
            label={t('action.stop')}
            aria-disabled={!held.tipped}
            onClick={() => tipper.stop()}
          />
          <Tool
            icon={Droplet}
            label={t('action.fine')}
            aria-pressed={app.fine.value}
            onClick={() => (tipper.fine = !tipper.fine)}
          />
        </>
      )}
      {held.aimed &&
        !held.rod &&
        (settings.value.doses || reactive) &&
        (reactive ? CHEMISTS_DOSES : DOSES).map((mL) => (
          <Tool
            key={mL}
            icon={GlassWater}
            label={t('action.dose', { mL })}
            onClick={() => session.send({ type: 'dose', mL })}
          />
        ))}
      <ToolActions held={held} session={session} />
      {(held.aimed ? held.role === 'rod' || held.role === 'probe' : !held.rod) && (
        <Tool
          icon={Tornado}
          label={t(held.rod ? 'action.stir' : 'action.swirl')}
          aria-pressed={held.stirring}
          onClick={() => controls.toggleStir()}
        />
      )}
      <Tool icon={ArrowDownToLine} label={t('action.putDown')} onClick={() => controls.putDown()} />
      {held.stationed && !held.aimed && (
        <Tool icon={CornerDownLeft} label={t('action.putAside')} onClick={() => controls.putAside()} />
      )}
      {stockroom && !held.aimed && !held.tipped && (
        <>
          {!held.rod && (
            <Tool icon={Hand} label={t('action.drop')} onClick={() => session.send({ type: 'drop' })} />
          )}
          {(!held.rod || held.role === 'dispenser' || held.kind === 'funnel') && (
            <Tool
              icon={Trash2}
              label={t('action.empty')}
              onClick={() => session.send({ type: 'empty', item: held.id })}
            />
          )}
          <Tool
            icon={PackageOpen}
            label={t('action.remove')}
            onClick={() => session.send({ type: 'remove', item: held.id })}
          />
        </>
      )}
    </div>
  );
}
