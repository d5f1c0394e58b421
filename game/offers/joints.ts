// Joining two ports, and parting them: choose one end, and then the other.
import type { Link } from '../../lab/links.ts';
import { meets } from '../../levels/goals/index.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { t } from '../../text/text.ts';
import type { Controls } from '../input/controls.ts';
import { type BenchPort, farKey, hasWaysToJoin, portsOn } from '../play/ports.ts';
import { type Offer, offered } from './offer.ts';

export interface PortOffer extends Offer {
  port: BenchPort;
  does: 'choose' | 'cancel' | 'join' | 'part';
}

/** The button that shows the ports, on a bench that has any to join. */
export function joinToggle({ session, joining }: Controls): Offer[] {
  const { lab, judge } = session.shown;
  const on = joining.on.value;
  return offered(
    (on || hasWaysToJoin(lab)) && {
      label: t('link.choose'),
      icon: 'join',
      pressed: on,
      main: !on && judge.step?.goals.some((goal) => goal.type === 'joined' && !meets([goal], lab)),
      press: () => joining.toggle(),
    },
  );
}

/** At first, every port. Once one is chosen, only itself and those that it can be joined to or pulled off. */
export function portOffers({ session, joining }: Controls): PortOffer[] {
  if (!joining.on.value) return [];
  const ports = portsOn(session.lab);
  const from = ports.find(({ key }) => key === joining.from.value);
  return ports.flatMap((port): PortOffer | [] => {
    const { key, name } = port;
    const choose = { port, label: t('link.end', { name }), pressed: port === from };
    if (!from) return { ...choose, does: 'choose', press: () => (joining.from.value = key) };
    if (port === from) return { ...choose, does: 'cancel', press: () => joining.back() };
    const finish = (does: 'join' | 'part', command: Command): PortOffer => ({
      port,
      does,
      command,
      label: t(`link.${does}`, { name }),
      press: () => {
        session.send(command);
        joining.back();
      },
    });
    const leadsHere = (link: Link): boolean => farKey(link) === key;
    const [made, possible] = [from.joined.find(leadsHere), from.joinable.find(leadsHere)];
    if (made) return finish('part', { type: 'disconnect', ...made });
    return possible ? finish('join', { type: 'connect', ...possible }) : [];
  });
}
