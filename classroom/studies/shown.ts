// What the studies' routes give the teacher's pages.
import type { ParticipantStatus, Row } from './columns.ts';

export interface StudyEntry {
  id: string;
  title: string;
  summary: string;
  design: 'between' | 'within';
  conditions: string[];
  shipped: boolean;
  /** Above 1 for a shipped study that this teacher has edited. */
  revision: number;
  /** Whether its consent text still says that it is only a template. */
  template: boolean;
  /** With those who withdrew. Once there are any, the allocation cannot be changed. */
  enrolments: number;
  withdrawn: number;
  balancedEvery: number;
}

export interface Participant {
  id: string;
  number: number;
  revision: number;
  /** Null once they have declined. */
  code: string | null;
  /** Empty if none was given. */
  name: string;
  status: ParticipantStatus;
  traces: boolean;
  stepsDone: number;
  steps: number;
  lastActive: number | null;
}

export interface ParticipantDetail extends Participant {
  /** Their conditions' labels, by id, in the order in which they meet them. */
  conditions: [id: string, label: string][];
  trials: Row<'trials'>[];
  notes: { id: string; afterStep: number; text: string }[];
}

/** Something that was typed, as an export would give it. */
export interface TypedText {
  participant: string;
  kind: 'answer' | 'note' | 'reason';
  text: string;
}
