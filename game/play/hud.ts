// What the panels show, as plain values, so that the page changes only when they do.
import type { Hazard } from '../../chemistry/index.ts';
import type { ItemKind } from '../../lab/bench.ts';
import { colourName } from '../../lab/colour.ts';
import type { Role } from '../../lab/equipment.ts';
import type { Lab } from '../../lab/lab.ts';
import { isOnMat } from '../../lab/places.ts';
import { Demonstration } from '../../levels/demonstration.ts';
import type { Feedback } from '../../levels/judge.ts';
import { ML } from '../../liquid/units.ts';
import { labelOf, matLabelOf, t, words } from '../text/text.ts';
import type { CameraRig, Point } from '../view/camera-rig.ts';
import { blockTagsOf } from './matter-hud.ts';
import { appearanceInWords, hazardsOn, instrumentName } from './panel.ts';
import type { Session } from './session.ts';

export interface Hud {
  show: 'show-me' | 'demo' | 'replay' | null;
  /** The answer that a worked solution is about to give. */
  suggested: number | null;
  step: number;
  hintsShown: number;
  solved: boolean;
  feedback: { text: string; good: boolean } | null;
  held: {
    id: string;
    name: string;
    role: Role;
    kind: ItemKind | undefined;
    /** Whether it is any tool, and so is not poured by tipping. */
    rod: boolean;
    empty: boolean;
    aimed: boolean;
    target: string | null;
    tipped: boolean;
    stirring: boolean;
    /** Whether its place is on an instrument. */
    stationed: boolean;
  } | null;
  chosen: { id: string; name: string; capacity_mL: number } | null;
  looking: boolean;
  puddles: boolean;
  goggles: boolean;
  canUndo: boolean;
  fast: boolean;
  paused: Session['paused'];
}

/** A name under an item or a mat. */
export interface Tag extends Point {
  id: string;
  kind: 'vessel' | 'rod' | 'mat' | 'block';
  name: string;
  /** Its colour in words; and its volume, where that gives no lesson away. */
  detail: string;
  hazards: Hazard[];
  /** The middle of the item itself. */
  middle: Point;
}

function feedbackInWords(feedback: Feedback, lab: Lab): string {
  if (feedback.kind === 'reply')
    return feedback.text ? words(feedback.text) : t(feedback.right ? 'feedback.right' : 'feedback.wrong');
  const name = 'item' in feedback ? instrumentName(lab, feedback.item) : '';
  if ('what' in feedback) {
    return t(`feedback.${feedback.kind}`, {
      name,
      fact: t(`fact.${feedback.what}`, { value: Number(feedback.value.toPrecision(3)) }),
    });
  }
  const amount = 'mL' in feedback ? feedback.mL : 'g' in feedback ? feedback.g : 0;
  return t(`feedback.${feedback.kind}`, {
    name,
    amount: Number(amount.toFixed(amount < 0.3 ? 2 : amount < 5 ? 1 : 0)),
  });
}

export function hudOf(session: Session): Hud {
  const { lab, judge, canUndo } = session.shown;
  const { hand } = lab;
  const { chosen } = session;
  const { feedback } = judge;
  return {
    show: session.show?.kind ?? null,
    suggested: session.show?.player instanceof Demonstration ? session.show.player.comingAnswer : null,
    step: judge.index,
    hintsShown: judge.hintsShown,
    solved: judge.solved,
    feedback: feedback && {
      text: feedbackInWords(feedback, lab),
      good: feedback.kind === 'reply' && feedback.right,
    },
    held: hand && {
      id: hand.item.id,
      name: labelOf(hand.item),
      role: hand.item.role,
      kind: hand.item.plan.kind,
      rod: !hand.item.vessel,
      empty: hand.item.volume_mL < (hand.item.vessel ? 0.05 : 0.001),
      aimed: hand.target !== null,
      target: hand.target?.id ?? null,
      tipped: hand.tipped,
      stirring: hand.stirring > 0,
      stationed: lab.mats.some((mat) => mat.kind && isOnMat(hand.item, mat)),
    },
    chosen: chosen
      ? { id: chosen.id, name: labelOf(chosen), capacity_mL: chosen.glass.shape.capacity / ML }
      : null,
    looking: lab.looking !== null,
    puddles: lab.liquid.puddles.count > 0,
    goggles: lab.goggles,
    canUndo,
    fast: session.clock.speed > 1,
    paused: session.paused,
  };
}

/** From left to right. There are none at eye level, where the bench is out of sight. */
export function tagsOf(lab: Lab, rig: CameraRig): Tag[] {
  if (lab.looking) return [];
  const onScreen = (x: number, y: number, z: number): Point => {
    const point = rig.toScreen(x, y, z);
    return { x: Math.round(point.x), y: Math.round(point.y) };
  };
  const front = onScreen(0, 0, 0.046).y;
  const items = lab.items
    .filter(({ role }) => role !== 'burette')
    .map((item): Tag => {
      const x = item.state === 'lying' ? (item.left + item.right) / 2 : item.home;
      const top =
        item.vessel && item.volume_mL > 0.05 && !item.plan.covered ? item.vessel.contents.top : null;
      const amount =
        top && lab.bench.stockroom ? `${t('play.millilitres', { mL: Math.round(item.volume_mL) })} ` : '';
      const name = labelOf(item);
      const colour = top && (appearanceInWords(item) ?? t(`colour.${colourName(top)}`));
      const detail = item.host
        ? t('play.fittedIn', { name: labelOf(item.host) })
        : colour
          ? amount + colour
          : '';
      return {
        id: item.id,
        kind: item.vessel ? 'vessel' : 'rod',
        name,
        detail: detail.toLowerCase() === name.toLowerCase() ? '' : detail,
        hazards: hazardsOn(item),
        x: onScreen(x, 0, 0).x,
        y: front,
        middle: onScreen(x, 0.3 * item.glass.shape.height, 0),
      };
    });
  const mats = lab.mats
    .filter((mat) => !lab.items.some((item) => item.role !== 'burette' && isOnMat(item, mat)))
    .map((mat): Tag => {
      const middle = onScreen(mat.x_m, 0, 0);
      return {
        id: mat.id,
        kind: 'mat',
        name: matLabelOf(mat),
        detail: '',
        hazards: [],
        x: middle.x,
        y: front,
        middle,
      };
    });
  return [...items, ...mats, ...blockTagsOf(lab.matter, rig)].sort((a, b) => a.x - b.x);
}
