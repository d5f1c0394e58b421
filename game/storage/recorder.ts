import { type Assists, NO_ASSISTS } from '../../events/assists.ts';
import type { Attempt } from '../../levels/attempt.ts';
import { bringToRest, checkpointOf, recentUndos } from '../../levels/recording/checkpoint.ts';
import { recordingOf } from '../../levels/recording/recording.ts';
import type { Draft, RecordingPart } from './database.ts';
import { type Journal, randomId, type Unstamped } from './journal.ts';
import { BUILD, type Resumed } from './resume.ts';
import { settings } from './settings.ts';

/** The recorder writes at this interval in ms. That is real time, since the lab's time may be slowed or hurried. */
const WRITE_EVERY = 1000;
/** Within a long step, an act is logged after this many ms, so that the teacher's time, spill and last activity keep up. */
const LOG_EVERY = 60_000;

/** The game sends these by itself when a pour is cut off, so they do not show that the learner has gone on. */
const UNASKED: readonly string[] = ['stop', 'release', 'look'];

export interface RecorderOptions {
  seed?: number;
  /** The id of the assignment that the attempt counts towards. One may arrive while it is under way. */
  assignment?: () => string | undefined;
  resumed?: Resumed;
  /** Whether Fine is on. It is no part of the lab, but must be as it was left. */
  fine?: () => boolean;
  /** Another tab has carried the attempt on, and this recorder has stopped. */
  onOvertaken?: () => void;
}

function assistsInUse(): Partial<Assists> {
  const names = Object.keys(NO_ASSISTS) as (keyof Assists)[];
  const now = settings.peek();
  return Object.fromEntries(
    names.filter((name) => now[name] !== NO_ASSISTS[name]).map((name) => [name, now[name]]),
  );
}

/**
 * Writes one attempt into the journal as it happens, from the learner's first command. An attempt from another device
 * is written as a new one, from the learner's first act here, since that device may yet go on with its own.
 */
export class AttemptRecorder {
  readonly id: string;
  private readonly learner: string | null;
  private parts: number;
  /** How many acts there have been, and how many of the tape's commands have been looked through for them. */
  private readonly acts: { count: number; among: number };
  /** The other device's attempt, until this one has begun to carry it on. */
  private source?: Resumed;
  /** How much of the tape, and of the judge's mistakes, has been written. */
  private readonly written = { commands: 0, keyframes: 0, mistakes: 0 };
  /** How things stood at the last write. */
  private seen: { tick: number; commands: number; standing: string; undo?: object | null };
  private readonly firstStep: number;
  private loggedTick: number;
  private loggedAt = performance.now();
  private wroteAt = performance.now();
  private finished = false;
  private stopped = false;

  constructor(
    private readonly journal: Journal,
    private readonly attempt: Attempt,
    private readonly options: RecorderOptions = {},
  ) {
    const { resumed } = options;
    const { tape, tick } = attempt;
    this.source = resumed?.inherited && resumed;
    this.id = resumed && !this.source ? resumed.id : randomId();
    this.parts = resumed?.parts ?? 0;
    this.learner = journal.learner.peek();
    this.loggedTick = tick;
    this.firstStep = attempt.judge.index;
    if (resumed) {
      Object.assign(this.written, { commands: tape.commands.length, keyframes: tape.keyframes.length });
      this.written.mistakes = attempt.judge.mistakes.length;
      bringToRest(attempt);
    }
    this.acts = { count: resumed?.acts ?? 0, among: tape.commands.length };
    // The state is noted now, so that only looking at an attempt in a second tab does not take it over.
    this.seen = { tick, commands: tape.commands.length, standing: this.standing(), undo: null };
  }

  afterStep(): void {
    const urgent = this.standing() !== this.seen.standing;
    if (urgent || performance.now() - this.wroteAt >= WRITE_EVERY) this.write();
  }

  write(): void {
    const { tick, tape } = this.attempt;
    this.wroteAt = performance.now();
    if (tick !== this.seen.tick || tape.commands.length !== this.seen.commands) this.save(false);
  }

  /** Call it when the learner leaves. With `giveUp`, the attempt will not be carried on. */
  close(giveUp = false): void {
    if (giveUp || this.attempt.tick !== this.loggedTick) this.save(true, giveUp);
    else this.write();
    if (giveUp && this.source && !this.stopped) this.journal.dropDraft(this.source.id);
    this.stopped = true;
  }

  /** The attempt whose draft is on the bench: this one, or another device's that has not been touched here. */
  get shown(): string {
    return this.source?.id ?? this.id;
  }

  /** Writes nothing more, because the attempt has gone on elsewhere. */
  abandon(): void {
    this.stopped = true;
  }

  /** Gives a string that changes whenever something happens that a teacher would want to know. */
  private standing(): string {
    const { index, hintsShown, shown, mistakes } = this.attempt.judge;
    return `${index} ${hintsShown} ${shown.length} ${mistakes.length}`;
  }

  private save(leaving: boolean, giveUp = false): void {
    const { attempt } = this;
    const { tape, tick, judge, history } = attempt;
    if (this.stopped || (this.parts === 0 && tape.commands.length === 0)) return;
    const { acts, source } = this;
    const actsBefore = acts.count;
    acts.count += tape.commands
      .slice(acts.among)
      .filter(({ command }) => !UNASKED.includes(command.type)).length;
    acts.among = tape.commands.length;
    if (source && acts.count === source.acts && judge.index === this.firstStep) return;
    const isDue = acts.count > actsBefore && performance.now() - this.loggedAt >= LOG_EVERY;
    const events = this.finished ? [] : this.news(leaving || (isDue && this.parts > 0));
    const copied = (source?.inherited ?? []).map((part) => ({ ...part, attempt: this.id }));
    const parts = [...copied, ...this.nextPart(events.length > 0)];
    this.source = undefined;
    this.finished = judge.solved;
    if (events.length > 0) [this.loggedTick, this.loggedAt] = [tick, performance.now()];
    const draft = this.finished || giveUp ? null : this.draft();
    const undos = draft && history.at(-1) !== this.seen.undo ? recentUndos(attempt) : undefined;
    this.seen = { tick, commands: tape.commands.length, standing: this.standing(), undo: history.at(-1) };
    if (!draft && !giveUp && parts.length === 0) return;
    const onOvertaken = (): void => {
      if (!this.stopped) this.options.onOvertaken?.();
      this.stopped = true;
    };
    this.journal.save(this.id, { events, parts, draft, undos, onOvertaken });
    if (source) void this.journal.saved().then((safe) => safe && this.journal.dropDraft(source.id));
  }

  private news(isDue: boolean): Unstamped[] {
    const { lesson, judge, tick } = this.attempt;
    const { seed } = this.options;
    const assignment = this.options.assignment?.();
    const about = {
      attempt: this.id,
      lesson: lesson.id,
      ...(seed !== undefined && { seed }),
      ...(this.learner && { learner: this.learner }),
      ...(assignment && { assignment }),
      steps: lesson.steps.length,
      ticks: tick,
      assists: assistsInUse(),
    };
    const verdict = judge.verdict();
    const { source } = this;
    const start = { ...about, title: lesson.title, ...(source && { continues: source.id }) };
    const events: Unstamped[] = this.parts === 0 || source ? [{ type: 'attempt-started', ...start }] : [];
    const mistakes = judge.mistakes.slice(this.written.mistakes);
    this.written.mistakes = judge.mistakes.length;
    for (const mistake of mistakes) events.push({ type: 'attempt-progress', ...about, verdict, mistake });
    if (judge.solved) events.push({ type: 'attempt-finished', ...about, verdict, unlocks: lesson.unlocks });
    else if (mistakes.length === 0 && (isDue || source || this.standing() !== this.seen.standing))
      events.push({ type: 'attempt-progress', ...about, verdict });
    return events;
  }

  /**
   * Makes the recording's next part. It makes none if the bench has not changed and the verdict need not be brought up
   * to date.
   */
  private nextPart(needed: boolean): RecordingPart[] {
    const { attempt, written } = this;
    const { tape, tick, judge } = attempt;
    const { idealUntil } = tape;
    const commands = tape.commands.slice(written.commands);
    const keyframes = tape.keyframes.slice(written.keyframes);
    if (!needed && commands.length === 0 && keyframes.length === 0) return [];
    Object.assign(written, { commands: tape.commands.length, keyframes: tape.keyframes.length });
    const recording =
      this.parts === 0
        ? recordingOf(attempt)
        : {
            ticks: tick,
            verdict: judge.verdict(),
            commands,
            keyframes,
            ...(idealUntil > 0 && { idealUntil }),
          };
    return [{ attempt: this.id, index: this.parts++, recording }];
  }

  private draft(): Draft {
    const checkpoint = checkpointOf(this.attempt);
    const { tick: ticks, judge: standing } = checkpoint;
    return {
      version: 1,
      stamp: randomId(),
      parts: this.parts,
      ticks,
      acts: this.acts.count,
      standing,
      fine: this.options.fine?.(),
      build: BUILD,
      checkpoint,
    };
  }
}
