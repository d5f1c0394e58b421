import type { Lesson, Step } from '../../levels/schema/lesson.ts';
import { later } from '../later.tsx';

const PictureCard = later(async () => (await import('./picture-card.tsx')).PictureCard);
export const ItemPicture = later(async () => (await import('./picture.tsx')).Picture);

const needsNoReading = ({ pictures, confirm, question }: Step): boolean =>
  pictures !== undefined && !confirm && (!question || 'choices' in question);

/** The card for a lesson that needs no reading. It is null if any step does, as in a teacher's copy that has gained one. */
export const pictureCardFor = ({ steps }: Lesson): typeof PictureCard | null =>
  steps.length > 0 && steps.every(needsNoReading) ? PictureCard : null;
