// A child's end of the live link: who is with them, and what they have agreed to.
import { batch, effect, signal, untracked } from '@preact/signals';
import {
  ALONE,
  type Company,
  type FromChild,
  type FromHost,
  type Unpacked,
  type Whereabouts,
} from '../../events/live.ts';
import type { Visitor } from '../../lab/hand/visitors.ts';
import type { Session } from '../play/session.ts';
import { Link } from './link.ts';
import { PartnerRecord, type PartnersJournal } from './partner-record.ts';
import { SeenBench } from './seen.ts';
import { Sharer } from './sharer.ts';
import { Talk } from './talk.ts';
import { Visit } from './visit.ts';

export class PupilLink {
  readonly company = signal<Company>(ALONE);
  /** Whose bench is on the screen. Unlike `company`, it outlasts a cut. */
  readonly at = signal<Whereabouts>('own');
  /** The copy of a demonstration that is on offer, still packed. */
  readonly copy = signal<Uint8Array | null>(null);
  /** Where the child said no to a demonstration. */
  readonly declined = signal<'bench' | 'map' | null>(null);
  readonly record = signal<PartnerRecord | null>(null);
  readonly talk = new Talk();
  readonly link: Link<FromChild>;
  readonly visit: Visit;
  private readonly sharer: Sharer;
  /** What the host last said. It is null while the link is down. */
  private told: Company | null = null;
  private hasBench = false;
  /** Whether the child has let the teacher act on the bench that is open. The host's word alone is not enough. */
  private agreed = false;
  /** What the child has ended, or left, and the host has not yet confirmed. A cut must not undo it. */
  private readonly ending = new Set<Visitor | 'visit'>();
  private readonly stopRecording: () => void;

  constructor(
    private readonly id: string,
    connect: () => WebSocket,
    private readonly journal: PartnersJournal,
  ) {
    this.link = new Link(connect, {
      closed: () => this.beAlone(),
      hear: (message) => this.hear(message),
      see: (layer) => this.see(layer),
    });
    this.sharer = new Sharer(this.link);
    this.visit = new Visit('partner', new SeenBench(), this.talk, (message) => this.link.send(message));
    this.stopRecording = effect(() => this.keepRecord());
  }

  /** Call it whenever the child opens a bench of their own, or leaves one. */
  share(open: { session: Session; attempt: string } | null): void {
    this.hasBench = open !== null;
    this.agreed = false;
    this.sharer.share(open);
    if (open && this.at.peek() !== 'own') this.go('own');
    else this.meet(this.told);
  }

  allow(yes: boolean): void {
    this.agreed = yes && this.company.peek().teacher?.doing === 'asking';
    this.link.send({ type: 'allow', yes });
  }

  /** It takes effect here at once, whether or not the host can be told. */
  end(whom: Visitor): void {
    this.ending.add(whom);
    if (whom === 'teacher') this.agreed = false;
    else if (this.at.peek() === 'partner') this.at.value = 'own';
    this.meet(this.told);
  }

  go(to: Whereabouts): void {
    if (to !== 'own') return void this.link.send({ type: 'go', to });
    this.ending.add('visit');
    this.at.value = 'own';
    this.meet(this.told);
  }

  settleCopy(): void {
    this.copy.value = null;
    this.link.send({ type: 'copy-settled' });
  }

  close(): void {
    this.link.stop();
    this.sharer.share(null);
    this.stopRecording();
    this.record.peek()?.write();
  }

  private hear(message: FromHost): void {
    if (message.type === 'company') this.meet(message.company);
    else if (message.type === 'remark') this.talk.hear(message.name, message.remark);
    else if (message.type === 'act')
      this.link.send({ type: 'done', id: message.id, by: message.by, refusal: this.sharer.act(message) });
    else if (message.type === 'done') {
      this.visit.refusal.value = message.refusal;
      if (!message.refusal) this.record.peek()?.noteWork();
    }
  }

  private see(layer: Unpacked): void {
    if (layer.layer === 'copy') this.copy.value = layer.bytes;
    else this.visit.bench.see(layer);
  }

  /** Takes in who the host says is here, less whoever the child has ended. */
  private meet(told: Company | null): void {
    this.told = told;
    if (!told) return;
    const { link, ending } = this;
    const company = { ...told };
    for (const whom of ['teacher', 'partner'] as const) {
      if (!told[whom]) ending.delete(whom);
      if (!ending.has(whom)) continue;
      link.send({ type: 'end', whom });
      company[whom] = null;
      if (whom === 'partner' && company.at === 'partner') company.at = 'own';
    }
    if (told.at !== 'own' && (ending.has('visit') || this.hasBench)) {
      link.send({ type: 'go', to: 'own' });
      company.at = 'own';
    } else ending.delete('visit');

    const { teacher, partner, at } = company;
    const hasHand = at === 'own' && (teacher?.doing === 'helping' || teacher?.doing === 'away');
    if (hasHand && !this.agreed) link.send({ type: 'allow', yes: false });
    const acting: Visitor[] = [];
    if (hasHand && this.agreed && teacher.doing === 'helping') acting.push('teacher');
    if (partner?.bench === 'mine' && partner.here) acting.push('partner');
    this.sharer.admit(acting, (hasHand && this.agreed) || partner?.bench === 'mine');
    this.sharer.watch(told.watched && (teacher !== null || partner?.here === true));
    batch(() => {
      this.company.value = company;
      this.at.value = at;
      if (company.demonstrator === null) this.declined.value = null;
    });
  }

  private beAlone(): void {
    this.told = null;
    this.sharer.admit([], false);
    this.sharer.watch(false);
    batch(() => {
      this.company.value = ALONE;
      this.visit.bench.clear();
    });
  }

  /** One record lasts for as long as the partner's attempt does, through any cuts. */
  private keepRecord(): void {
    const { bench } = this.visit;
    const partner = this.at.value === 'partner' ? this.company.value.partner : null;
    const [lesson, frame, panel, notebook] = partner
      ? [bench.lesson.value, bench.frame.value, bench.panel.value, bench.notebook.value]
      : [];
    untracked(() => {
      let record = this.record.value;
      if (!partner || !lesson || !frame || !panel || !notebook) return record?.write();
      if (record?.bench.attempt !== lesson.attempt) {
        record?.write();
        record = new PartnerRecord(this.journal, lesson, { learner: this.id, partner: partner.id });
        this.record.value = record;
      }
      record.follow(frame, panel, notebook);
    });
  }
}
