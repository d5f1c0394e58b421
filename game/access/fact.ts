import { t } from '../../text/text.ts';

/** Whether the learner is waiting to hear what their press did, and whether that press was Undo. */
interface Moment {
  attending: boolean;
  undone: boolean;
}

/** One thing about the bench that could be news. */
export interface Fact {
  /** Whatever shows that it has changed. */
  state: string;
  amount?: number;
  volume?: number;
  /** Given how it stood when last told. Null is not worth saying yet, and '' is not worth saying at all. */
  tell: (before: Fact | undefined, moment: Moment) => string | null;
}

/** A fact that is told in these words whenever they change. */
export const plain = (text: string): Fact => ({ state: text, tell: () => text });
/** A sentence about a named thing, or nothing if there is nothing to say. */
export const about = (name: string, facts: string): string =>
  facts ? t('benchText.about', { name, facts }) : '';
