// A visitor's end of someone else's bench: what they see of it, and the commands that they send to it.
import { signal } from '@preact/signals';
import type { Visitor } from '../../lab/hand/visitors.ts';
import type { Command } from '../../levels/schema/commands.ts';
import { planOf } from '../../scene/side/scene.ts';
import { labelOf, words } from '../../text/text.ts';
import type { SeenBench } from './seen.ts';
import { remarkOf, type Speech, type Talk } from './talk.ts';

export type VisitorMessage = Speech | { type: 'act'; id: number; command: Command };

export class Visit {
  /** Why the last command did nothing, if it did. */
  readonly refusal = signal<string | null>(null);
  private sent = 0;

  constructor(
    readonly role: Visitor,
    readonly bench: SeenBench,
    readonly talk: Talk,
    /** Returns false if the link is down. */
    private readonly send: (message: VisitorMessage) => boolean,
  ) {}

  /** The name of an item or a mat, in the visitor's language. */
  readonly nameOf = (id: string): string | undefined => {
    const plan = this.bench.lesson.peek()?.lesson.bench;
    const item = this.bench.frame.peek()?.items.find((each) => each.id === id);
    const mat = plan?.mats.find((each) => each.id === id);
    return plan && item ? labelOf({ plan: planOf(item, plan) }) : mat && words(mat.label ?? mat.id);
  };

  act(command: Command): void {
    this.refusal.value = this.send({ type: 'act', id: ++this.sent, command }) ? null : 'cut';
  }

  /** Stops this visitor's own pour, and closes the taps that they opened. */
  rest(): void {
    for (const command of this.bench.panel.peek()?.moves[this.role]?.rest ?? []) this.act(command);
  }

  speak(speech: Speech): void {
    if (this.send(speech)) this.talk.hear(null, remarkOf(speech));
  }
}
