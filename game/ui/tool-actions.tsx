// What can be done with a probe or a dispenser, once it is aimed.
import { Anchor, Droplet, Droplets, Pipette, Shovel } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Command } from '../../levels/commands.ts';
import type { Hud } from '../play/hud.ts';
import type { Session } from '../play/session.ts';
import { t } from '../text/text.ts';
import { Tool } from './parts.tsx';

/** mL: more than any tool holds. */
const ALL = 100;

export function ToolActions({
  held,
  session,
}: {
  held: NonNullable<Hud['held']>;
  session: Session;
}): JSX.Element | null {
  const { role, kind, empty, aimed } = held;
  const action = (icon: typeof Anchor, label: string, command: Command, main = false): JSX.Element => (
    <Tool
      class={main ? 'tool main' : 'tool'}
      icon={icon}
      label={label}
      onClick={() => session.send(command)}
    />
  );
  const dose = (label: string, mL: number, main = false): JSX.Element =>
    action(mL > 0.1 ? Droplets : Droplet, label, { type: 'dose', mL }, main);
  if (!aimed) return null;
  if (role === 'probe') return action(Anchor, t('action.leave'), { type: 'leave' }, true);
  if (role !== 'dispenser') return null;
  if (kind === 'wash-bottle') {
    return (
      <>
        {dose(t('action.dose', { mL: 10 }), 10, true)}
        {dose(t('action.dose', { mL: 1 }), 1)}
        {dose(t('action.drop1'), 0.05)}
      </>
    );
  }
  if (kind === 'spatula') {
    return (
      <>
        {action(Shovel, t('action.scoop', { g: 1 }), { type: 'draw', g: 1 }, empty)}
        {action(Shovel, t('action.scoop', { g: 0.1 }), { type: 'draw', g: 0.1 })}
        {!empty && dose(t('action.tipIn'), ALL, true)}
      </>
    );
  }
  return (
    <>
      {action(Pipette, t('action.fill'), { type: 'draw' }, empty)}
      {!empty && dose(t('action.drop1'), 0.05, kind === 'dropper')}
      {!empty && dose(t('action.letOut'), ALL, kind === 'pipette')}
    </>
  );
}
