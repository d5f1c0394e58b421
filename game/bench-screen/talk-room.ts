// How much room the instruction gets. It is settled for a whole step, so that no passing message moves the bench.
import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from '../../text/text.ts';
import { asksSomething } from '../play/hud.ts';
import type { PlayProps } from './play-props.ts';

/** Pixels by which words may be cut off before anything is done about it. */
const SLACK = 6;
/** Pixels by which words may grow before anything is done about it. */
const GROWTH = 16;

export interface TalkRoom {
  /** The height of the step's own words and answers, in pixels. */
  needed: number;
  /** Whether the bench's buttons have been put away, to make room for a question. */
  folded: boolean;
  unfold: () => void;
}

/** Leaves out the messages that come and go. */
function heightOfOwnWords(talk: HTMLElement): number {
  const sum = (selector: string): number =>
    [...talk.querySelectorAll<HTMLElement>(selector)].reduce((all, part) => all + part.offsetHeight + 4, 0);
  return sum(':scope > :not(.remarks, .unseen, .company)') - sum('.step .feedback:not(.good)');
}

export function useTalkRoom(talk: RefObject<HTMLElement | null>, props: PlayProps): TalkRoom {
  const { app, play, hud, layout } = props;
  const { session, controls } = play;
  const step = `${hud.step} ${hud.show}`;
  const setting = [step, layout.width, layout.height, layout.rem, language.value].join();
  const [room, setRoom] = useState({ setting, needed: 0 });
  const [crowdedIn, setCrowdedIn] = useState('');
  const [unfoldedIn, setUnfoldedIn] = useState('');

  useLayoutEffect(() => {
    const box = talk.current;
    if (!box) return;
    // A visitor who comes in the middle of a step takes the messages' room, and gets their own from the next.
    const company = box.querySelector<HTMLElement>(':scope > .company')?.offsetHeight ?? 0;
    const measure = (): void => {
      const needed = heightOfOwnWords(box) + company;
      setRoom((was) => (was.setting === setting && needed < was.needed + GROWTH ? was : { setting, needed }));
    };
    // Words that were measured before their font came may have taken a line more than they need.
    const remeasure = (): void => setRoom({ setting, needed: heightOfOwnWords(box) + company });
    document.fonts.addEventListener('loadingdone', remeasure, { once: true });
    const observer = new ResizeObserver(measure);
    for (const part of box.querySelectorAll(':scope > :not(.remarks, .company)')) observer.observe(part);
    measure();
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', remeasure);
    };
  }, [setting]);
  useLayoutEffect(() => {
    if (room.setting === setting && room.needed > (talk.current?.clientHeight ?? 0) + SLACK)
      setCrowdedIn(setting);
  }, [room]);

  // Whatever is pouring, running or burning keeps the button that stops it.
  const { held } = hud;
  const busy =
    Boolean(held?.tipped ?? false) ||
    Boolean(held?.stirring ?? false) ||
    Boolean(app.panel.value?.dials.some(({ running }) => running)) ||
    Boolean(app.matter.value?.touching) ||
    Boolean(app.matter.value?.box?.heating) ||
    controls.joining.on.value ||
    hud.feedback?.slip === true;
  const asking =
    (asksSomething(session.shown.judge.step) || Boolean(hud.work?.run?.reading?.choices)) && !hud.show;
  const folded = asking && crowdedIn === setting && unfoldedIn !== step && !busy;
  // One who turns to the bench in the middle of a question keeps its buttons until the next step.
  useLayoutEffect(() => {
    if (!folded) return;
    const { hand } = session.lab;
    const [item, target] = [hand?.item, hand?.target];
    return () => {
      const now = session.lab.hand;
      const took = now && (now.item !== item || now.target !== target || now.tipped);
      if (took) setUnfoldedIn(step);
    };
  }, [folded, step, held?.id, held?.target]);
  return { needed: room.needed, folded, unfold: () => setUnfoldedIn(step) };
}
