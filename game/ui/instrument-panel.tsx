import './chemistry.css';
import { Glasses, Microscope, NotebookText, PencilLine, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { isInstrument } from '../../lab/instruments.ts';
import type { Command } from '../../levels/commands.ts';
import { columnsOf } from '../play/notes.ts';
import type { Dial } from '../play/panel.ts';
import { t } from '../text/text.ts';
import { Graph } from './graph.tsx';
import { Tool } from './parts.tsx';
import type { PlayProps } from './play-screen.tsx';

/** mL/s of a burette's tap. */
const [DRIP, RUN] = [0.15, 1.5];
const WAVELENGTHS = [430, 470, 525, 580, 630, 700];

function Knobs({
  dial: { id, kind, setting },
  send,
}: {
  dial: Dial;
  send: (command: Command) => void;
}): JSX.Element | null {
  const knob = (label: string, command: Command, pressed?: boolean): JSX.Element => (
    <button class="knob" aria-pressed={pressed} onClick={() => send(command)}>
      {label}
    </button>
  );
  if (kind === 'balance') return knob(t('panel.tare'), { type: 'tare', mat: id });
  if (kind === 'hotplate')
    return knob(t('panel.heat'), { type: 'heat', mat: id, on: setting === 0 }, setting > 0);
  if (kind === 'colorimeter') {
    return knob(t('panel.nm', { nm: setting }), {
      type: 'wavelength',
      mat: id,
      nm: WAVELENGTHS.find((nm) => nm > setting) ?? WAVELENGTHS[0],
    });
  }
  if (kind !== 'burette') return null;
  const flow = (label: string, rate: number): JSX.Element => {
    const on = Math.abs(setting - rate) < 1e-6;
    return knob(on ? t('action.stop') : label, { type: 'tap', item: id, mL_per_s: on ? 0 : rate }, on);
  };
  return (
    <>
      {flow(t('panel.run'), RUN)}
      {flow(t('panel.drip'), DRIP)}
      {knob(t('action.dose', { mL: 1 }), { type: 'tap', item: id, mL_per_s: 1.4, mL: 1 })}
      {knob(t('panel.dripOnce'), { type: 'tap', item: id, mL_per_s: 0.4, mL: 0.05 })}
    </>
  );
}

/** Every instrument's reading and controls, with the notebook and the inspector. */
export function InstrumentPanel({ app, play: { session }, hud }: PlayProps): JSX.Element | null {
  const panel = app.panel.value;
  if (!panel) return null;
  const { dials, notes, goggles, warnings } = panel;
  const { lesson } = session;
  const reads = dials.some(({ kind }) => isInstrument(kind));
  return (
    <>
      <fieldset class="panel" disabled={hud.show !== null} aria-label={t('panel.title')}>
        {dials.map((dial) => (
          <div key={dial.id} class="dial card" role="group" aria-label={dial.name}>
            <span>
              <small>{dial.name}</small>
              <strong>{dial.text}</strong>
            </span>
            <Knobs dial={dial} send={(command) => session.send(command)} />
            {lesson.bench.stockroom && (
              <button
                class="close"
                aria-label={t('panel.putAway', { name: dial.name })}
                onClick={() => session.send({ type: 'remove', item: dial.id })}
              >
                <X aria-hidden />
              </button>
            )}
          </div>
        ))}
        <div class="tools card">
          {lesson.bench.goggles && (
            <Tool
              icon={Glasses}
              label={t('panel.goggles')}
              aria-pressed={goggles}
              onClick={() => session.send({ type: 'goggles', on: !goggles })}
            />
          )}
          {reads && (
            <Tool icon={PencilLine} label={t('panel.note')} onClick={() => session.send({ type: 'note' })} />
          )}
          {reads && (
            <Tool
              icon={NotebookText}
              label={t('panel.notebook', { count: notes })}
              onClick={() => (app.dialog.value = 'notebook')}
            />
          )}
          {lesson.inspector !== false && (
            <Tool
              icon={Microscope}
              label={t('panel.inspect')}
              onClick={() => (app.dialog.value = 'inspector')}
            />
          )}
        </div>
      </fieldset>
      <div role="status" class="warnings">
        {warnings.map((warning) => (
          <p key={warning} class="feedback card">
            {warning}
          </p>
        ))}
      </div>
    </>
  );
}

/** Over the bench, so that a curve can be watched as it is made. */
export function LiveGraph({ app, play: { session } }: PlayProps): JSX.Element | null {
  const axes = app.axes.value;
  const { log, notes } = app.entries.value;
  const columns = columnsOf(session.shown.lab);
  const [x, y] = [axes?.x, axes?.y].map((id) => columns.find((column) => column.id === id));
  if (!x || !y || session.shown.lab.looking) return null;
  return (
    <div class="live-graph card">
      <Graph x={x} y={y} log={axes?.notes ? [] : log} notes={notes} />
    </div>
  );
}
