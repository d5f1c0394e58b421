// A lab partner's share of an attempt at the other child's bench. It is an attempt of their own, with the notebook and
// the keyframes that they saw. The commands, and the answers, are in the other child's.
import { isAttemptEvent } from '../../events/log.ts';
import { RATE } from '../../lab/clock.ts';
import type { Keyframe } from '../../lab/keyframe/keyframe.ts';
import type { Verdict } from '../../levels/judge/judge.ts';
import {
  MODEL_VERSION,
  type Recording,
  RECORDING_FORMAT,
  RECORDING_VERSION,
} from '../../levels/recording/recording.ts';
import type { Journal, Unstamped } from '../storage/journal.ts';
import type { Layers, SharedPanel } from './layers.ts';

/** ms between two writes, while only the picture changes. */
const WRITE_EVERY = 2000;

export type PartnersJournal = Pick<Journal, 'save' | 'device' | 'events' | 'disk'>;

export class PartnerRecord {
  /** It follows from the bench, the child and the device, so that a page that is reloaded carries the same attempt on. */
  private readonly id: string;
  /** The attempt that this child began at the same bench from another device. */
  private readonly continues: string | undefined;
  private readonly keyframes: Keyframe[] = [];
  private notebook: Layers['notebook'] = { notes: [] };
  private panel: SharedPanel | null = null;
  /** The steps in which the bench took a command of this child's. */
  private readonly worked = new Set<number>();
  private readonly written = { parts: 0, keyframes: 0, verdict: '', at: 0, finished: false };

  constructor(
    private readonly journal: PartnersJournal,
    readonly bench: Layers['lesson'],
    private readonly ids: { learner: string; partner: string },
  ) {
    const stem = `${bench.attempt.slice(0, 32)}-${ids.learner.slice(0, 16)}-`;
    this.id = stem + journal.device.slice(0, 16);
    const earlier = journal.events
      .peek()
      .filter(isAttemptEvent)
      .filter(({ attempt }) => attempt.startsWith(stem));
    this.continues = earlier.filter(({ attempt }) => attempt !== this.id).at(-1)?.attempt;
    for (const event of earlier) {
      if (event.type === 'attempt-started') continue;
      for (const step of event.verdict.partnered ?? []) this.worked.add(step);
      if (event.type === 'attempt-finished') this.written.finished = true;
    }
  }

  get recording(): Recording {
    return {
      format: RECORDING_FORMAT,
      version: RECORDING_VERSION,
      model: MODEL_VERSION,
      rate_hz: RATE,
      lesson: this.bench.lesson,
      ticks: this.ticks,
      verdict: this.verdict(),
      commands: [],
      keyframes: [...this.keyframes],
    };
  }

  noteWork(): void {
    if (!this.panel || this.worked.has(this.panel.step)) return;
    this.worked.add(this.panel.step);
    this.write();
  }

  /** Call it whenever a layer has changed. */
  follow(frame: Keyframe, panel: SharedPanel, notebook: Layers['notebook']): void {
    const isNews = notebook !== this.notebook;
    const last = this.keyframes.at(-1);
    [this.panel, this.notebook] = [panel, notebook];
    if (this.written.finished && last) return;
    if (isNews || !last || frame.tick > last.tick) {
      const { notes } = notebook;
      // Frames may be skipped, so the notes come from their own layer.
      const page = frame.notebook && {
        ...frame.notebook,
        count: notes.length,
        notes: isNews ? notes : undefined,
      };
      const tick = Math.max(frame.tick, last?.tick ?? 0);
      this.keyframes.push({ ...frame, tick, notebook: page, progress: { step: panel.step } });
    }
    if (isNews || panel.status === 'solved' || performance.now() - this.written.at > WRITE_EVERY)
      this.write();
  }

  write(): void {
    const { written, id: attempt, ticks, continues } = this;
    const { lesson } = this.bench;
    const verdict = this.verdict();
    const keyframes = this.keyframes.slice(written.keyframes);
    const changed = JSON.stringify(verdict) !== written.verdict;
    const isWorthKeeping = this.worked.size > 0 || this.notebook.notes.length > 0 || this.notebook.report;
    if (written.finished || !isWorthKeeping || (!changed && keyframes.length === 0)) return;

    written.parts = Math.max(written.parts, this.journal.disk.finalParts(attempt));
    const about = {
      attempt,
      lesson: lesson.id,
      learner: this.ids.learner,
      steps: lesson.steps.length,
      ticks,
    };
    const events: Unstamped[] =
      written.parts === 0
        ? [{ type: 'attempt-started', ...about, title: lesson.title, ...(continues && { continues }) }]
        : [];
    if (verdict.solved) events.push({ type: 'attempt-finished', ...about, verdict, unlocks: lesson.unlocks });
    else if (changed) events.push({ type: 'attempt-progress', ...about, verdict });
    const recording = written.parts === 0 ? this.recording : { ticks, verdict, commands: [], keyframes };
    const parts = [{ attempt, index: written.parts++, recording }];
    this.journal.save(attempt, { events, parts, draft: null, onOvertaken: () => undefined });
    written.keyframes = this.keyframes.length;
    written.verdict = JSON.stringify(verdict);
    written.at = performance.now();
    written.finished = verdict.solved;
  }

  private get ticks(): number {
    return this.keyframes.at(-1)?.tick ?? 0;
  }

  /** Having worked at a lesson that was finished earns the star for finishing. The others go with the answers. */
  private verdict(): Verdict {
    const { panel, worked, notebook } = this;
    const solved = panel?.status === 'solved' && worked.size > 0;
    return {
      solved,
      stepsDone: panel?.step ?? 0,
      stars: Number(solved),
      earned: solved ? this.bench.lesson.stars.map(() => false) : [],
      answers: [],
      hints: 0,
      spilt_mL: 0,
      visited: true,
      partners: [this.ids.partner],
      ...(worked.size > 0 && { partnered: [...worked] }),
      ...(panel?.company.helped && { helped: panel.company.helped }),
      ...(notebook.report && {
        investigation: { level: null, skills: [], assisted: 0, report: notebook.report },
      }),
    };
  }
}
