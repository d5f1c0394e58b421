// One teacher and their children: who is linked, and who may see and do what. Nothing passes between two rooms.
import { ALONE, BEAT_MS, type Company, DEMONSTRATION, type Roll } from '../../../events/live.ts';
import type { Child, Choices, TeacherPage, Feed, Pair } from './members.ts';
import type { Connection } from './connection.ts';

/** Heartbeats for which a child's "yes" outlasts the teacher's link. */
const CONSENT_LASTS = 120;
/** Heartbeats for which a pair lasts while neither child is linked. */
const PAIR_LASTS = 600;
/** Heartbeats for which a copy of a demonstration stays on offer. */
const COPY_LASTS = 3600;

export class Room {
  teacherName = '';
  readonly children = new Map<string, Child>();
  readonly pages = new Set<TeacherPage>();
  pairs: Pair[] = [];
  demonstration: { page: TeacherPage; classId: string; feed: Feed } | null = null;
  /** The bench that the teacher has handed out, and the children who have taken it or said no. */
  copy: { classId: string; bytes: Uint8Array; settled: Set<string>; age: number } | null = null;
  private readonly choices = new Map<string, Choices>();
  private beatenAt = Date.now();

  get connections(): Connection[] {
    return [...this.children.values(), ...this.pages].map(({ connection }) => connection);
  }

  /** Whether a child's device has any reason to be linked. */
  wants(child: { id: string; classId: string }): boolean {
    return this.pages.size > 0 || this.pairOf(child.id) !== undefined || this.hasCopyFor(child);
  }

  hasCopyFor({ id, classId }: { id: string; classId: string }): boolean {
    return this.copy?.classId === classId && !this.copy.settled.has(id);
  }

  choicesOf(child: string): Choices {
    const choices = this.choices.get(child) ?? { at: 'own', teacher: 'welcome', teacherAway: 0 };
    this.choices.set(child, choices);
    return choices;
  }

  pairOf(child: string): Pair | undefined {
    return this.pairs.find(({ owner, guest }) => owner === child || guest === child);
  }

  part(child: string): void {
    const pair = this.pairOf(child);
    this.pairs = this.pairs.filter((other) => other !== pair);
    if (pair && this.choicesOf(pair.guest).at === 'partner') this.choicesOf(pair.guest).at = 'own';
  }

  /** The id of the bench at which a child is. */
  benchOf(child: string): string {
    const { at } = this.choicesOf(child);
    return at === 'partner' ? (this.pairOf(child)?.owner ?? child) : at === 'own' ? child : DEMONSTRATION;
  }

  /** The linked children who are at a bench, its owner among them. */
  childrenAt(bench: string): Child[] {
    return [...this.children.values()].filter(({ id }) => this.benchOf(id) === bench);
  }

  isOpenToTeacher(bench: string): boolean {
    const teacher = this.choices.get(bench)?.teacher;
    return teacher !== 'sent-away' && teacher !== 'knocked';
  }

  pagesAt(bench: string): TeacherPage[] {
    return [...this.pages].filter(({ visit }) => visit === bench);
  }

  /** Ends a question or a "yes" that the teacher is no longer there for. */
  handBack(bench: string): void {
    const choices = this.choices.get(bench);
    if (choices) choices.teacher = this.isOpenToTeacher(bench) ? 'welcome' : 'sent-away';
  }

  /** Forgets all but these children, and closes the link of any whose card or class has changed. */
  keepOnly(present: readonly Pick<Child, 'id' | 'classId' | 'code'>[]): void {
    const rows = new Map(present.map((row) => [row.id, row]));
    for (const { id, classId, code, connection } of this.children.values())
      if (rows.get(id)?.code !== code || rows.get(id)?.classId !== classId)
        connection.refuse('Sign in with a card.');
    for (const id of this.choices.keys()) {
      if (rows.has(id)) continue;
      this.part(id);
      this.choices.delete(id);
    }
    this.refresh();
  }

  beat(): void {
    // No timer runs while the laptop sleeps, and only the wall clock goes on. Nobody was at any bench meanwhile.
    const missed = Math.max(0, Math.round((Date.now() - this.beatenAt) / BEAT_MS) - 1);
    this.beatenAt = Date.now();
    for (const connection of this.connections) connection.beat();
    for (const [id, choices] of this.choices) {
      choices.teacherAway = missed + (this.pagesAt(id).length > 0 ? 0 : choices.teacherAway + 1);
      if (choices.teacherAway > CONSENT_LASTS) this.handBack(id);
    }
    for (const pair of this.pairs) {
      const isInUse = this.children.has(pair.owner) || this.children.has(pair.guest);
      pair.idle = missed + (isInUse ? 0 : pair.idle + 1);
      if (pair.idle > PAIR_LASTS) this.part(pair.owner);
    }
    if (this.copy && (this.copy.age += missed + 1) > COPY_LASTS) this.copy = null;
    this.refresh();
  }

  /** Call it after any change. It tells each link how things now stand, and gives each bench its watchers. */
  refresh(): void {
    const { demonstration } = this;
    const children = [...this.children.values()];
    for (const { id, classId } of children)
      if (this.choicesOf(id).at === DEMONSTRATION && demonstration?.classId !== classId)
        this.choicesOf(id).at = 'own';
    for (const child of children) {
      const guests = this.childrenAt(child.id).filter((other) => other !== child);
      child.feed.showTo([...this.pagesWatching(child.id), ...guests].map(({ connection }) => connection));
    }
    for (const child of children) child.connection.state({ type: 'company', company: this.companyOf(child) });

    const roll: Roll = {
      children: children.map(({ id }) => ({
        id,
        at: this.choicesOf(id).at,
        teacher: this.choicesOf(id).teacher,
      })),
      pairs: this.pairs.map(({ owner, guest }) => ({ owner, guest })),
    };
    for (const page of this.pages)
      if (page !== demonstration?.page) page.connection.state({ type: 'roll', roll });
    if (!demonstration) return;
    const watching = this.childrenAt(DEMONSTRATION);
    demonstration.feed.showTo(watching.map(({ connection }) => connection));
    const audience = {
      watching: watching.length,
      offered: children.filter((child) => this.hasCopyFor(child)).length,
    };
    const company = { ...ALONE, watched: demonstration.feed.watched, audience };
    demonstration.page.connection.state({ type: 'company', company });
  }

  private pagesWatching(bench: string): TeacherPage[] {
    if (!this.isOpenToTeacher(bench)) return [];
    return [...this.pages].filter(({ tiles, visit }) => visit === bench || tiles.includes(bench));
  }

  private companyOf({ id, classId, feed }: Child): Company {
    const doing = this.teachersDoing(id);
    return {
      watched: feed.watched,
      teacher: doing && { name: this.teacherName, doing },
      partner: this.partnerOf(id),
      demonstrator: this.demonstration?.classId === classId ? this.teacherName : null,
      at: this.choicesOf(id).at,
    };
  }

  private teachersDoing(child: string): NonNullable<Company['teacher']>['doing'] | null {
    const bench = this.benchOf(child);
    if (bench === DEMONSTRATION) return null;
    const { teacher } = this.choicesOf(bench);
    const isVisited = this.pagesAt(bench).length > 0;
    // Only the child whose bench it is gets asked.
    if (teacher === 'knocked' && isVisited && bench === child) return 'knocking';
    if (teacher === 'asked' && isVisited && bench === child) return 'asking';
    if (teacher === 'allowed') return isVisited ? 'helping' : 'away';
    if (this.pagesWatching(bench).length === 0) return null;
    return isVisited ? 'visiting' : 'looking';
  }

  private partnerOf(child: string): Company['partner'] {
    const pair = this.pairOf(child);
    if (!pair) return null;
    const here = this.childrenAt(pair.owner).length === 2;
    return child === pair.owner
      ? { id: pair.guest, name: pair.guestName, bench: 'mine', here }
      : { id: pair.owner, name: pair.ownerName, bench: 'theirs', here };
  }
}
