// The judge of an investigation. Its steps are the stages; and during a run it speaks for that run's own judge.
import type { Lab } from '../../lab/lab.ts';
import { inEnglish } from '../../text/message.ts';
import { type Feedback, Judge, type JudgeState, type Standing, type Verdict } from '../judge/judge.ts';
import type { PredictionOutcome } from '../judge/predictions.ts';
import type { Lesson, Step } from '../schema/fields.ts';
import type { Question } from '../schema/questions.ts';
import { sentenceOf } from './blanks.ts';
import type { StageCommand } from './commands.ts';
import { isTrue } from './formula.ts';
import { REMARKS } from './remarks.ts';
import type { Report } from './report.ts';
import type { Run, RunState } from './run.ts';
import type { Investigation } from './schema.ts';
import { dueReading } from './stages/reading.ts';
import type { Sentence } from './terms.ts';
import type { WorkbookView } from './view.ts';
import type { Work } from './work.ts';
import { Workbook } from './workbook.ts';
import { reportOf, skillsIn } from './write-up.ts';

/** The share of a star's marks that must be right. */
const STAR_SHARE = 0.75;

type Listener = (met: Pick<Lesson, 'messages'>) => unknown;

/** What only the same build can read. */
interface RunInProgress {
  run: RunState | null;
  lastWrong: number | null;
}

export class InvestigationJudge extends Judge {
  readonly workbook: Workbook;
  /** Each sentence with blanks that has been said, by its English. */
  private readonly messages: NonNullable<Lesson['messages']> = {};
  private listener: Listener | null = null;
  private followed: { run: Run | null; step: number } = { run: null, step: 0 };
  private worded: { work: Work; index: number; step: Step | undefined } | null = null;

  constructor(lesson: Lesson, investigation: Investigation, lab: Lab) {
    super(lesson, lab);
    const indexNow = (): number => this.index;
    this.workbook = new Workbook(investigation, lab, {
      get index() {
        return indexNow();
      },
      goTo: (index) => this.goTo(index),
      tell: (say, right) => (this.remark = { kind: 'reply', right, text: this.inEnglish(say) || undefined }),
      correct: (say, answer) => {
        this.remark = { kind: 'reply', right: false, text: this.inEnglish(say) };
        this.noteMistake(this.remark, answer === undefined ? {} : { answer });
      },
      answered: (value, correct) => this.noteAnswer(value, correct),
      isTeachers: (skill) =>
        this.company.teacherActedLast || (skill === 'practical' && this.company.helped.includes(this.index)),
      follow: (run) => this.follow(run),
    });
  }

  /** During a run, this is the step of its method. */
  override get step(): Step | undefined {
    const { run, work } = this.workbook;
    if (run) return run.judge.step;
    if (this.worded?.work !== work || this.worded.index !== this.index)
      this.worded = { work, index: this.index, step: this.stepInWords() };
    return this.worded.step;
  }

  override get feedback(): Feedback | null {
    const { run } = this.workbook;
    if (run?.due && !this.remark && !dueReading(this.workbook, run))
      return { kind: 'reply', right: false, text: REMARKS.nothingToRead };
    return this.slip ?? this.remark ?? run?.judge.feedback ?? null;
  }

  override get predictions(): PredictionOutcome[] {
    const { stages, results } = this.workbook;
    return stages.flatMap((stage, at) => {
      const answer = this.answers.findLast(({ step }) => step === at);
      const toldAt = stages.findIndex(({ type }, i) => i > at && type === 'runs') + 1;
      if (stage.type !== 'predict' || !answer || this.index < toldAt) return [];
      const scope = results.scope(stage.part);
      const words = (text: string): string => this.inEnglish(sentenceOf(text, scope));
      const happened = stage.choices.find(({ happens }) => isTrue(happens, scope));
      return {
        toldAt,
        chosen: words(stage.choices[answer.value].text),
        happened: happened ? words(happened.text) : null,
      };
    });
  }

  override get deciding(): boolean {
    const { run } = this.workbook;
    return run !== null && (run.hurrying || run.judge.deciding);
  }

  view(): WorkbookView {
    return this.workbook.view();
  }

  /** The write-up of as much as has been done. */
  report(): Report {
    const { investigation, stages, standing, results } = this.workbook;
    const progress = {
      investigation,
      stages: stages.slice(0, this.index),
      standing,
      results,
      answers: this.answers,
    };
    return reportOf(this.lesson.title, progress);
  }

  /** Tells the listener of every sentence with blanks, before it is shown, so that it can be translated. */
  listen(listener: Listener): void {
    this.listener = listener;
    listener({ messages: this.messages });
  }

  /** The key and values of a sentence that has been said, if it had blanks. */
  messageOf(english: string): NonNullable<Lesson['messages']>[string] | undefined {
    return Object.hasOwn(this.messages, english) ? this.messages[english] : undefined;
  }

  /** Steps the lab, in place of the attempt. Between runs, time passes only while something is being moved. */
  advance(): void {
    const { run } = this.workbook;
    if (run) run.advance();
    else if (!this.lab.still) this.lab.step();
  }

  apply(command: StageCommand): boolean {
    const { remark } = this;
    if (command.type !== 'write') this.remark = null;
    const taken = command.type === 'answer' ? this.choose(command.value) : this.workbook.apply(command);
    if (!taken) this.remark = remark;
    return taken;
  }

  /** A run's own judge does the watching, as the lab steps. */
  override watch(): void {}

  override lookForSlips(): boolean {
    const { run } = this.workbook;
    run?.judge.lookForSlips();
    if (run) this.follow(run);
    return this.slip !== null;
  }

  override dismiss(): void {
    this.remark = null;
    this.workbook.run?.judge.dismiss();
  }

  override goTo(index: number): void {
    const forwards = index > this.index;
    super.goTo(index);
    if (!this.solved) return forwards ? this.workbook.enter() : undefined;
    const skills = skillsIn(this.workbook.standing);
    this.earned = this.lesson.stars.map(({ skills: wanted }, i) => {
      const own = skills.filter(({ skill }) => wanted?.includes(skill));
      if (this.company.isHelped && own.length === 0) return false;
      return this.earned[i] && own.reduce((sum, { right, of }) => sum + right - STAR_SHARE * of, 0) >= 0;
    });
  }

  /** For an undo, once the lab is back as it was. */
  returnTo(index: number, work: Work): void {
    super.goTo(index);
    this.workbook.change(work);
    this.workbook.lastWrong = null;
    this.workbook.resume();
  }

  override save(): JudgeState {
    const { standing, run, lastWrong } = this.workbook;
    const passing: RunInProgress = { run: run?.save() ?? null, lastWrong };
    return { ...super.save(), investigation: standing, passing };
  }

  override restore(state: Standing & Partial<JudgeState>): void {
    const { workbook } = this;
    const passing = state.passing as RunInProgress | undefined;
    super.restore(state);
    workbook.standing = state.investigation ?? workbook.standing;
    workbook.lastWrong = passing?.lastWrong ?? null;
    const { current } = workbook.work;
    // Without the bench that a run had reached, it starts again. All the finished runs are kept.
    if (current && !passing?.run) {
      workbook.change({ current: { ...current, cells: {}, points: [], entered: [0], started: null } });
      if (!workbook.setOut()) workbook.change({ current: null });
      return;
    }
    workbook.resume();
    if (passing?.run) workbook.run?.restore(passing.run);
    super.restore(state);
    if (workbook.run) this.lab.observations.step = workbook.run.judge.index;
  }

  override verdict(): Verdict {
    const { standing } = this.workbook;
    const outcome = {
      level: standing.work.level,
      skills: skillsIn(standing),
      assisted: standing.assisted.length,
    };
    return {
      ...super.verdict(),
      investigation: { ...outcome, ...(this.solved && { report: this.report() }) },
    };
  }

  private choose(value: number): boolean {
    const { workbook, question } = this;
    const { stage } = workbook;
    const chosen = question?.type === 'choice' ? question.choices[value] : undefined;
    if (chosen && stage.type === 'choice') workbook.mark([stage.skill, 'value'], chosen.correct);
    return this.answer(value);
  }

  private inEnglish({ key, values }: Sentence): string {
    const english = inEnglish({ key, values });
    if (values && english !== key) this.meet({ [english]: { key, values } });
    return english;
  }

  private meet(messages: Lesson['messages']): void {
    Object.assign(this.messages, messages);
    this.listener?.({ messages });
  }

  /** The stage's step, with the learner's own numbers in its blanks, and its choices judged by their results. */
  private stepInWords(): Step | undefined {
    const step = this.lesson.steps.at(this.index);
    const { stage, results, level, say } = this.workbook;
    if (!step) return undefined;
    const scope = results.scope(stage.part);
    const words = (text: string): string => this.inEnglish(sentenceOf(text, scope));
    let question: Question | undefined;
    if (stage.type === 'predict')
      question = { type: 'prediction', choices: stage.choices.map(({ text }) => ({ text: words(text) })) };
    if (stage.type === 'choice') {
      const truths = stage.choices.map(({ correct }) => isTrue(correct, scope));
      // Results so poor that no choice is true of them must not trap the learner.
      const choices = stage.choices.map(({ text, reply }, i) => ({
        text: words(text),
        correct: truths[i] || !truths.includes(true),
        reply: reply && words(reply),
      }));
      question = { type: 'choice', choices };
    }
    // A guided learner is shown how to do a sum without asking.
    if (level === 'guided' && stage.type === 'calculate') this.hintsShown ||= Math.min(1, step.hints.length);
    return {
      ...step,
      say: say ? this.inEnglish(say) : words(step.say),
      hints: step.hints.map(words),
      question,
    };
  }

  /** Takes over what a run's judge has found. */
  private follow(run: Run): void {
    const { judge, script } = run;
    const { followed } = this;
    if (run !== followed.run) this.meet(script.lesson.messages);
    if (run !== followed.run || judge.index !== followed.step) {
      this.followed = { run, step: judge.index };
      this.hintsShown = 0;
    }
    this.slip = judge.slip;
    while (judge.mistakes.length > 0) {
      const [mistake] = judge.mistakes.splice(0, 1);
      if (!this.teacherAtWork) this.mistakes.push({ ...mistake, step: this.index });
    }
  }
}
