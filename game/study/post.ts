import { signal } from '@preact/signals';
import type { StudyRecord } from '../../studies/records.ts';
import { Courier } from '../learner/courier.ts';
import type { Participant } from './database.ts';
import { hasFinished } from './progress.ts';
import { requestSync, requestWithdrawal } from './requests.ts';
import type { Vault } from './vault.ts';

/** Full chunks of a trace are about 130 kB each, so this many fit in a batch. */
const BATCH = 24;
/** ms between asking whether someone who is not at the tablet has been withdrawn. */
const ASK_EVERY = 5 * 60_000;

interface Listener {
  /** Whose session is on the screen. */
  present(): string | undefined;
  onWithdrawn(id: string): void;
}

/** Sends every participant's records, whoever has the tablet now. Only an acknowledgement clears one. */
export class Post {
  readonly courier = new Courier(() => this.round());
  /** Those of whom the host, when last asked, had all there is. */
  readonly delivered = signal<ReadonlySet<string>>(new Set());
  private readonly askedAt = new Map<string, number>();
  /** Counts changes, so that one made during a request is not taken as delivered. */
  private changes = 0;

  constructor(
    private readonly vault: Vault,
    private readonly listener: Listener,
  ) {}

  /** There is something new to send. */
  soon(id: string): void {
    this.changes++;
    this.note(id, false);
    this.courier.soon();
  }

  private async round(): Promise<boolean> {
    let answered = true;
    for (const participant of [...this.vault.participants.values()])
      if (!(await this.deliver(participant))) answered = false;
    return answered;
  }

  /** Returns whether the host answered. */
  private async deliver(participant: Participant): Promise<boolean> {
    const { vault, changes } = this;
    const { id, token, withdrawing } = participant;
    const present = (): boolean => this.listener.present() === id;
    // What a full disk refused may fit by now.
    if (vault.trouble.peek() && !withdrawing) await vault.write(participant, {});
    const records = withdrawing ? [] : await vault.outgoing(participant, BATCH);
    const asked = performance.now() - (this.askedAt.get(id) ?? -Infinity) < ASK_EVERY;
    if (records.length === 0 && !withdrawing && !present() && asked) return this.tidy(participant);

    const reply = await (withdrawing ? requestWithdrawal(token) : requestSync(records, token));
    if (!reply || reply.status === 'unknown') return false;
    this.askedAt.set(id, performance.now());
    if (reply.status !== 'active') {
      await vault.erase(participant);
      this.note(id, true);
      if (!withdrawing) this.listener.onWithdrawn(id);
      return true;
    }
    if (withdrawing) return false;
    // They have withdrawn, or opened their session anew, while this was on its way.
    if (vault.participants.get(id) !== participant) return true;

    const settled = ({ id }: StudyRecord, at: number): boolean =>
      reply.stored.includes(id) || reply.refused.some((each) => each.at === at);
    const cleared = records.filter(settled);
    await vault.clear(participant, cleared);
    if (reply.epoch !== participant.epoch) {
      participant.epoch = reply.epoch;
      await vault.write(participant, { records: participant.records, whole: true });
      this.soon(id);
    } else if (cleared.length === BATCH) this.courier.now();
    else if (cleared.length === records.length && changes === this.changes) {
      this.note(id, true);
      if (!present()) await this.tidy(participant);
    }
    return true;
  }

  /** A finished session that the host has whole is nothing for a shared tablet to keep. */
  private async tidy(participant: Participant): Promise<true> {
    if (hasFinished(participant.records) && this.delivered.peek().has(participant.id))
      await this.vault.erase(participant);
    return true;
  }

  private note(id: string, delivered: boolean): void {
    const before = this.delivered.peek();
    if (before.has(id) !== delivered)
      this.delivered.value = new Set(delivered ? [...before, id] : [...before].filter((each) => each !== id));
  }
}
