// The child's side of the classroom: signing in, sending work, and what the teacher sends back.
import { computed, signal } from '@preact/signals';
import { excessOf } from '../../events/limits.ts';
import { readEvents } from '../../events/log.ts';
import { inOrder } from '../../events/progress.ts';
import type { Reply } from '../../events/sync.ts';
import type { Roaming, Screen } from '../roaming/roaming.ts';
import type { Journal } from '../storage/journal.ts';
import { eraseLearnerData } from './belongings.ts';
import { SyncScheduler } from './sync-scheduler.ts';
import { afterSignIn, afterUncheckedCard } from './guest-visits.ts';
import type { Learners, Pupil } from './learners.ts';
import { checkCard, forget, remember } from './offline-sign-in.ts';
import {
  acknowledge,
  type Mail,
  type Outgoing,
  OVER_HTTP,
  pack,
  readMail,
  takenBack,
  unsent,
} from './outbox.ts';
import { requestSync, type SignInTrouble } from './requests.ts';
import { SettingsSync } from './settings-sync.ts';

/**
 * The device waits this many ms between requests for a pupil who has signed out, if they have nothing to send or were
 * turned away.
 */
const ASK_AFTER_ABSENT = 10 * 60_000;

export interface LessonPosition {
  lesson: string;
  attempt: string;
  assignment?: string;
  step: number;
}

export class Classroom {
  private readonly mail = signal<ReadonlyMap<string, Mail>>(new Map());
  /** Counts the rounds of syncing. After each, the disk may have more to send. */
  private readonly rounds = signal(0);
  /** Whether the host answered the last time that it was asked. */
  readonly reachable = signal(true);
  /** Whether the teacher had their pages on the screen when the host last answered. */
  readonly watched = signal(true);
  /** Whether the host last asked for the live link to be opened. */
  readonly live = signal(false);
  /** The pupil whose card the host no longer takes. */
  readonly lapsed = signal<string | null>(null);
  readonly inbox = computed(() => {
    const pupil = this.learners.pupil.value;
    return pupil ? this.mailOf(pupil.id).inbox : null;
  });
  /** The present pupil's raised hand, until it is lowered or answered. */
  readonly hand = computed(() => {
    const last = inOrder(this.journal.own.value.filter(({ type }) => type.startsWith('hand-'))).at(-1);
    const up =
      this.learners.pupil.value && last?.type === 'hand-raised' && last.id !== this.inbox.value?.handAnswered;
    return up ? { sent: !this.journal.isThisDevice(last.device) || this.hasSent(last.id) } : null;
  });
  /** The pupils who have work here that the host has not acknowledged. */
  readonly waiting = computed(() => {
    void this.rounds.value;
    return this.learners.pupils.value.filter(({ id }) => this.hasUnsent(id)).map(({ id }) => id);
  });
  /** By pupil: whether the host had all of their drafts and benches after the last try at sending them. */
  private readonly roamed = signal<ReadonlyMap<string, boolean>>(new Map());
  private screen?: Screen;
  private roaming?: Promise<Roaming | null>;
  private readonly scheduler = new SyncScheduler(() => this.round());
  private readonly settings: SettingsSync;
  /** By pupil: when the host last answered, and whether it took their work. */
  private readonly asked = new Map<string, { at: number; taken: boolean }>();

  constructor(
    readonly journal: Journal,
    readonly learners: Learners,
  ) {
    this.settings = new SettingsSync(journal, learners);
  }

  /** Makes no request unless a pupil has signed in on this device. */
  async start(screen: Screen): Promise<void> {
    this.screen = screen;
    for (const { id } of this.learners.pupils.peek())
      this.hold(id, readMail(await this.journal.disk.use((database) => database.get('mail', id))));
    this.learners.guestNotes.subscribe(({ putAway }) => (this.journal.putAway.value = new Set(putAway)));
    this.settings.start();
    this.journal.events.subscribe(() => this.scheduler.soon());
    let signedIn = this.learners.pupil.peek()?.id;
    this.learners.pupil.subscribe((pupil) => {
      // A teacher's notes are not left behind for the next child.
      if (signedIn && signedIn !== pupil?.id)
        void this.keep(signedIn, { ...this.mailOf(signedIn), inbox: null });
      signedIn = pupil?.id;
    });
    this.scheduler.start();
  }

  mailOf(pupil: string): Mail {
    return this.mail.value.get(pupil) ?? readMail({});
  }

  /** Syncs at once. Until that is done, the host is not taken to have anyone's drafts and benches. */
  sendAll(): void {
    this.roamed.value = new Map(this.learners.pupils.peek().map(({ id }) => [id, false]));
    this.scheduler.now();
  }

  /** Whether the host has all the work of every pupil here, apart from any whom it turns away. */
  hasDeliveredAll(): boolean {
    void this.rounds.value;
    return this.learners.pupils.value.every(({ id, token }) => {
      const isSent = this.roamed.value.get(id) === true && !this.waiting.value.includes(id);
      return isSent || (!token && this.asked.get(id)?.taken === false);
    });
  }

  /** Fetches what this device lacks of an attempt that was made on another. Returns whether it now has all. */
  async fetchAttempt(
    attempt: string,
    onProgress?: (share: number) => void,
    signal?: AbortSignal,
  ): Promise<boolean> {
    if (!this.learners.pupil.peek()) return false;
    return (await (await this.loadRoaming())?.fetch(attempt, onProgress, () => !signal?.aborted)) ?? false;
  }

  /** One of the present learner's recordings, whichever device made it; or null. */
  async recording(attempt: string): Promise<object | null> {
    const { journal } = this;
    const made = journal.progress.peek().attempts.find((each) => each.attempt === attempt);
    if (made && !journal.isThisDevice(made.device) && this.reachable.peek()) await this.fetchAttempt(attempt);
    return journal.recording(attempt);
  }

  /** The child has read which lessons were taken back. */
  forgetTakenBack(pupil: string): void {
    const mail = this.mailOf(pupil);
    const gone = takenBack(mail);
    void this.keep(pupil, { ...mail, listed: mail.listed.filter((each) => !gone.includes(each)) });
  }

  async signIn(code: string): Promise<SignInTrouble | 'study' | null> {
    const { journal, learners } = this;
    const { answer, key, fingerprint, known } = await checkCard(journal, learners.pupils.peek(), code);
    if (answer === 'wrong' || answer === 'tooMany' || answer === 'study') return answer;
    const signedIn = answer === 'unreachable' ? known?.signedIn : answer;
    const [events, before] = [journal.events.peek(), learners.guestNotes.peek()];
    if (!signedIn) {
      if (fingerprint) learners.noteGuest(afterUncheckedCard(events, before, fingerprint, Date.now()));
      return 'unreachable';
    }

    const { id } = signedIn.learner;
    const present = learners.pupil.peek();
    if (present?.id !== id) this.leave();
    const { notes, offered } = afterSignIn(events, before, fingerprint, Date.now());
    this.lapsed.value = null;
    this.reachable.value = answer !== 'unreachable';
    learners.noteGuest(notes);
    learners.signIn(signedIn, {
      key,
      offered: [...offered, ...((present?.id === id && present.offered) || [])],
    });
    const inbox = this.mailOf(id).inbox ?? known?.inbox ?? null;
    this.scheduler.now();
    await Promise.all([
      this.keep(id, { ...this.mailOf(id), inbox }),
      key && remember(journal.disk, key, { signedIn, inbox }),
    ]);
    return null;
  }

  /** Signs out any pupil. What they have not sent stays, and is still sent. */
  leave(player: string | null = null): void {
    this.lowerHand();
    this.settings.flush();
    this.learners.choose(player);
  }

  raiseHand(place?: LessonPosition): void {
    const learner = this.learners.pupil.peek()?.id;
    if (learner) this.journal.log({ type: 'hand-raised', learner, ...place });
    this.scheduler.now();
  }

  lowerHand(): void {
    if (this.hand.peek()) this.journal.log({ type: 'hand-lowered', learner: this.learners.pupil.peek()?.id });
  }

  /** Takes in a reply, from the host or from a file. */
  async receive(id: string, reply: Reply, batch?: Outgoing): Promise<void> {
    const { journal, learners } = this;
    if (reply.status === 'erased') return this.erase(id);
    const present = learners.pupil.peek()?.id === id;
    const mail = acknowledge(this.mailOf(id), present ? reply : { ...reply, inbox: null }, batch);
    // Guest work that a teacher gave to this child does not say whose it is.
    const events = readEvents(reply.events.filter((event) => !excessOf(event)));
    journal.receive(events.map((event) => ({ ...event, learner: id })));
    await this.keep(id, mail);
    const pupil = learners.pupil.peek();
    if (!reply.inbox || pupil?.id !== id) return;
    const { key, token, deliveryToken, card } = pupil;
    if (key && token) {
      const signedIn = { learner: { id, name: reply.inbox.name }, token, deliveryToken, card };
      void remember(journal.disk, key, { signedIn, inbox: reply.inbox });
    }
    const ownIsNewer = unsent(journal, id, mail).events.some(({ type }) => type === 'settings-changed');
    if (!ownIsNewer) this.settings.adopt(reply.inbox.settings);
  }

  async erase(id: string): Promise<void> {
    if (this.learners.present.peek() === id) this.learners.choose(null);
    await eraseLearnerData(this.journal, id);
    // The learner is removed last, so that an erasure that is cut short is asked for again.
    this.learners.remove(id);
    this.hold(id, readMail({}));
    // An attempt that was moved from this child to another has gone too, so its owner fetches everything again.
    for (const { id: other } of this.learners.pupils.peek())
      if (this.mailOf(other).moved?.here.length) await this.keep(other, { ...this.mailOf(other), cursor: 0 });
  }

  /** Its code is fetched only once a pupil has signed in on this device. */
  private loadRoaming(): Promise<Roaming | null> {
    const { journal, learners, screen } = this;
    return (this.roaming ??= import('../roaming/roaming.ts').then(
      ({ Roaming }) => (screen ? new Roaming(journal, learners, screen) : null),
      () => null,
    ));
  }

  private hasSent(event: string): boolean {
    return this.mailOf(this.learners.present.value ?? '').events.includes(event);
  }

  private hasUnsent(id: string): boolean {
    const { events, attempts } = unsent(this.journal, id, this.mailOf(id));
    return events.length + attempts.length > 0;
  }

  private hold(id: string, mail: Mail): void {
    this.mail.value = new Map(this.mail.peek()).set(id, mail);
    const { moved } = this.journal;
    if (moved.peek().get(id) !== mail.moved) moved.value = new Map(moved.peek()).set(id, mail.moved);
  }

  private async keep(id: string, mail: Mail): Promise<void> {
    if (JSON.stringify(mail) === JSON.stringify(this.mailOf(id))) return;
    this.hold(id, mail);
    // Events that were fetched but not written must be fetched again.
    const lasting = (await this.journal.saved()) ? mail : { ...mail, cursor: 0 };
    if (this.learners.pupils.peek().some((pupil) => pupil.id === id))
      await this.journal.disk.use((database) => database.put('mail', lasting, id));
  }

  private async round(): Promise<boolean> {
    await this.journal.saved();
    this.rounds.value++;
    let answered = true;
    // The present pupil is the last in the list, and is synced first. One pupil's trouble does not hold up the others.
    for (const pupil of this.learners.pupils.peek().toReversed()) {
      if (!this.isDue(pupil)) continue;
      const trouble = await this.deliver(pupil);
      if (trouble === 'silence') return false;
      if (trouble && pupil.token) answered = false;
    }
    return answered;
  }

  private isDue({ id, token }: Pupil): boolean {
    const { at = -Infinity, taken = true } = this.asked.get(id) ?? {};
    const hasNews = this.hasUnsent(id) || this.roamed.peek().get(id) === false;
    if (token) return !document.hidden || hasNews;
    return performance.now() - at > ASK_AFTER_ABSENT || (taken && hasNews);
  }

  private async deliver(pupil: Pupil): Promise<'silence' | 'turned-away' | null> {
    const { id, token, deliveryToken, card } = pupil;
    const before = this.mailOf(id);
    const roaming = await this.loadRoaming();
    const drafts = await roaming?.read(id, before);
    const { batch, more } = await pack(this.journal, id, before, OVER_HTTP);
    const reply = await requestSync(batch, token ?? deliveryToken);
    this.reachable.value = reply !== 'silence' && reply !== 'fault';
    if (reply === 'silence') return reply;
    const status = typeof reply === 'string' ? reply : reply.status;
    const taken = status === 'active' || status === 'delivered';
    this.asked.set(id, { at: performance.now(), taken });
    if (typeof reply !== 'string') await this.receive(id, reply, batch);
    const cardIsDead = status === 'delivered' || status === 'unknown' || status === 'stranger';
    if (token && cardIsDead && this.learners.pupil.peek()?.token === token) {
      this.lapsed.value = id;
      await forget(this.journal.disk, id);
    }
    // A card that was stopped while its pupil was signed out must not go on working offline.
    const isStopped = typeof reply !== 'string' && reply.card !== undefined && reply.card !== card;
    if (isStopped && this.learners.pupil.peek()?.id !== id) await forget(this.journal.disk, id);
    if (token && typeof reply !== 'string')
      [this.watched.value, this.live.value] = [reply.watching ?? true, reply.live ?? false];
    if (typeof reply === 'string' || status === 'unknown') return 'turned-away';
    const isBehind = reply.more || more || reply.epoch !== before.epoch;
    if (isBehind) this.scheduler.now();
    if (!taken || !roaming) return null;
    const hasAll = !isBehind && (await roaming.exchange(pupil, drafts ?? null, this.mailOf(id)));
    if (this.roamed.peek().get(id) !== hasAll)
      this.roamed.value = new Map(this.roamed.peek()).set(id, hasAll);
    return null;
  }
}
