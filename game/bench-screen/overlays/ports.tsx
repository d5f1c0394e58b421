// While the learner is joining things, each port on the bench has a button.
import './ports.css';
import { Cable, CircleDot, Link2, Minus, Plus, Unlink, Zap, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../text/text.ts';
import { readAloud } from '../../access/speech.ts';
import type { Controls } from '../../input/controls.ts';
import { type PortOffer, portOffers } from '../../offers/joints.ts';
import { type BenchPort, farKey, portsOn } from '../../play/ports.ts';
import { settings } from '../../storage/settings.ts';
import type { PlayProps } from '../play-props.ts';
import { placePorts } from './port-layout.ts';
import { Strip } from '../strip.tsx';
import { widthsOf } from '../text-width.ts';

/** On a stage narrower than this many pixels, more than a few buttons would hide the apparatus. Their names go below it. */
const [NARROW, FEW] = [600, 4];
/** Pixels round a port's name, as in ports.css. */
const NAME_PADDING = 16;

function iconOf({ does, port: { sign, carries, joined } }: PortOffer): LucideIcon {
  if (does === 'part') return Unlink;
  if (sign) return sign === '+' ? Plus : Minus;
  if (joined.length > 0) return Link2;
  return carries === 'current' ? Zap : carries === 'gas' ? CircleDot : Cable;
}

function linksInWords({ joined }: BenchPort, ports: readonly BenchPort[]): string {
  const names = joined.map((link) => ports.find(({ key }) => key === farKey(link))?.name);
  return names.length > 0 ? t('link.joined', { name: names.join(t('benchText.comma')) }) : t('link.loose');
}

/** One sentence for each link. */
const jointsInWords = (ports: readonly BenchPort[]): string[] =>
  ports.flatMap(({ name, joined }, i) =>
    ports
      .slice(i + 1)
      .filter(({ key }) => joined.some((link) => farKey(link) === key))
      .map((far) => t('link.joint', { name, other: far.name })),
  );

/** What to do next. */
function promptFor(controls: Controls): string {
  const offers = portOffers(controls);
  const name = offers.find(({ does }) => does === 'cancel')?.port.name;
  if (name === undefined) return t('link.first');
  return t(offers.some(({ does }) => does === 'join') ? 'link.second' : 'link.onlyPart', { name });
}

/** What to do next. Those who listen are also told all that is joined, whenever no port is chosen. */
export function JoiningNews({ app, play: { session, controls } }: PlayProps): JSX.Element {
  const { on, from } = controls.joining;
  const prompt = on.value && app.panel.value ? promptFor(controls) : '';
  const joints = prompt && from.value === null ? jointsInWords(portsOn(session.lab)) : [];
  const text = [...joints, prompt].join(' ');
  useEffect(() => void (text && readAloud(text)), [text]);
  return (
    <>
      {prompt && (
        <p key={prompt} class="remark coach" aria-hidden>
          {prompt}
        </p>
      )}
      <p role="status" class="unseen">
        {text}
      </p>
    </>
  );
}

function PortButtons({
  app,
  play: { session, controls },
  layout,
  named,
}: PlayProps & { named: boolean }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const own = box.current;
    own?.querySelector('button')?.focus({ preventScroll: true });
    return () =>
      void (own?.contains(document.activeElement) && opener instanceof HTMLElement && opener.focus());
  }, []);
  // The tags and the panel are read only so that this is drawn again whenever the camera moves or the lab changes.
  const [stage] = [app.stage.value, app.tags.value, app.panel.value];
  const [ports, offers] = [portsOn(session.lab), portOffers(controls)];
  const { rig } = controls;
  const points =
    rig && settings.value.picture !== 'off'
      ? ports.map(({ place: { x, y, z } }) => rig.toScreen(x, y, z))
      : null;
  // Every port keeps its place while some are hidden, so that no button moves under a finger.
  const places = !named && rig && points && stage && placePorts(points, stage, rig.toScreen(0, 0).y);
  const indexOf = ({ port }: PortOffer): number => ports.findIndex(({ key }) => key === port.key);
  const buttons = offers.map((offer) => {
    const { port, label, does, pressed, press } = offer;
    const [Icon, place] = [iconOf(offer), places ? places[indexOf(offer)] : undefined];
    return (
      <button
        key={port.key}
        class="port"
        data-does={does}
        style={
          place
            ? { left: `${place.x}px`, top: `${place.y}px` }
            : named
              ? { width: `${widthsOf(port.name, 0.72 * layout.rem, 600)[1] + NAME_PADDING}px` }
              : undefined
        }
        title={place && port.name}
        aria-label={label}
        aria-description={linksInWords(port, ports)}
        aria-pressed={pressed}
        onClick={press}
      >
        {!named && <Icon aria-hidden />}
        {named ? port.name : !place && label}
      </button>
    );
  });
  if (named && points)
    return (
      <div ref={box} class="named-ports">
        <svg class="leaders" aria-hidden>
          {offers.map((offer) => (
            <circle
              key={offer.port.key}
              data-does={offer.does}
              cx={points[indexOf(offer)].x}
              cy={points[indexOf(offer)].y}
              r="5"
            />
          ))}
        </svg>
        <Strip
          class="port-names"
          label={t('link.ports')}
          places={offers.map((offer) => points[indexOf(offer)])}
          lines
        >
          {buttons}
        </Strip>
      </div>
    );
  return (
    <div ref={box} class={places ? 'ports' : 'ports in-words'} role="group" aria-label={t('link.ports')}>
      {places && (
        <svg aria-hidden>
          {offers.map(indexOf).map((i) => (
            <path key={i} d={`M${points[i].x} ${points[i].y}L${places[i].x} ${places[i].y}`} />
          ))}
        </svg>
      )}
      {buttons}
    </div>
  );
}

/** It is given a place both on the bench and among the names, and shows in the one that suits. */
export function Ports(props: PlayProps & { among: 'bench' | 'names' }): JSX.Element | null {
  const { step, held, looking, show, paused } = props.hud;
  const { joining } = props.play.controls;
  // Turning to anything else ends it.
  useEffect(() => joining.stop(), [step, held?.id, looking, show, paused]);
  if (!joining.on.value) return null;
  const narrow = settings.value.picture !== 'off' && (props.app.stage.value?.width ?? Infinity) < NARROW;
  const named = narrow && portsOn(props.play.session.lab).length > FEW;
  return named === (props.among === 'names') ? <PortButtons {...props} named={named} /> : null;
}
