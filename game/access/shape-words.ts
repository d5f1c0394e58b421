// What the eye takes from a glass's shape, for the lessons that turn on it.
import { EMPTY_ML, type Item } from '../../lab/item.ts';
import type { Session } from '../play/session.ts';
import { t } from '../../text/text.ts';

/** Of the widest radius: a neck is narrower than this. */
const NECK = 0.6;
/** Radii that a tall, thin glass is higher than. */
const TALL = 8;

/** Whether the lesson measures liquid into this glass, and also into one of another shape. */
export function shapeMatters({ lesson, shown: { lab } }: Session, item: Item): boolean {
  if (lab.hasChemistry || item.plan.covered) return false;
  const measured = lesson.steps
    .flatMap(({ goals }) => goals)
    .flatMap((goal) => (goal.type === 'volume' && lab.item(goal.item)) || []);
  return (
    measured.includes(item) && measured.some(({ glass }) => glass.shape.height !== item.glass.shape.height)
  );
}

export function shapeInWords({ glass: { shape } }: Item): string {
  if (shape.rimRadius < NECK * shape.maxRadius) return t('benchText.shape.necked');
  return t(shape.height > TALL * shape.maxRadius ? 'benchText.shape.tall' : 'benchText.shape.wide');
}

/** How high the liquid stands. Nothing while the glass is empty or off the bench. */
export function heightInWords({ vessel, state, volume_mL, glass: { shape } }: Item): string {
  if (!vessel || state !== 'standing' || volume_mL <= EMPTY_ML) return '';
  const { level } = vessel.cut;
  const inNeck = level > shape.height / 4 && shape.radiusAt(level) < NECK * shape.maxRadius;
  return t(inNeck ? 'benchText.heightInNeck' : 'benchText.height', { cm: Number((100 * level).toFixed(1)) });
}
