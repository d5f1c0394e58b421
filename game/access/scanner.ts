// Switches work every screen: a highlight moves among groups of buttons, and then among the buttons of the one chosen.
import { controlsInReach } from '../input/focus.ts';
import { settings } from '../storage/settings.ts';
import { lastInput } from './last-input.ts';
import { isUsable, nameOf, operate } from './operate.ts';
import { hushSpeech, isSpeaking, readAloud } from './speech.ts';

/** Controls that share the nearest of these are offered together. */
const GROUPS =
  '[role=group], fieldset, form, header, nav, ol, ul, .tools, .choices, .fields, .buttons, dialog, main';
/** Controls that share no box are split into at most this many parts. */
const MOST_PARTS = 7;
/** The first of a round, and a button that may be pressed again, stay lit this many times as long as the rest. */
const LINGER = 1.5;
/** A button on the bench, while the lab is taking its turn and nothing else has the screen. */
const AT_WORK =
  'body:not(:has(dialog[open])) [data-turn=lab]:not(:has(.paused)) :is([role=group] > .in-hand, .dial) button';
/** ms for which it will wait for a voice to finish. */
const LONGEST_SPEECH = 20_000;
/** ms between looks at whether a frame that never moves by itself has lost its button. */
const LOOK_EVERY = 200;

type Group = HTMLElement[];

/** Splits controls into the parts to be scanned: by the box that they sit in, or failing that evenly. */
function split(controls: Group): Group[] {
  const boxes = controls.map((control) => control.closest(GROUPS));
  const parts: Group[] = [];
  for (const [i, control] of controls.entries()) {
    if (i > 0 && boxes[i] === boxes[i - 1]) parts[parts.length - 1].push(control);
    else parts.push([control]);
  }
  if (parts.length > 1 && controls.length > 4) return parts;
  const size = Math.max(1, Math.ceil(controls.length / MOST_PARTS));
  return Array.from({ length: Math.ceil(controls.length / size) }, (_, i) =>
    controls.slice(i * size, (i + 1) * size),
  );
}

const usable = (): Group => controlsInReach().filter(isUsable);

function inSight(control: HTMLElement): boolean {
  const { left, top, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/** While someone is using a pointer or the keys, the frame keeps to what they have in sight, and scrolls nothing. */
const onOffer = (): Group => (lastInput.by === 'other' ? usable().filter(inSight) : usable());

export class Scanner {
  /** The controls of the group that has been entered; with null, all of them. */
  private within: Group | null = null;
  private lit: Group = [];
  /** How many of its parts have been passed over since then. */
  private passed = 0;
  private timer = 0;
  private litAt = 0;
  /** Whether the lit button has just been pressed, and whether the lab has been seen to work on that press. */
  private pressed: 'now' | 'working' | null = null;
  private running = false;
  /** Whether a switch is down and waiting for its hold time. */
  private held = false;
  /** s that the repeat guard takes from the frame's next stay, and which are added to it. */
  private guarded = 0;
  private watcher = 0;

  /** If it is not `timed`, the frame moves only when it is told to `step`. */
  constructor(private readonly timed: boolean) {}

  start(): void {
    this.running = true;
    if (!this.timed) this.watcher = window.setInterval(() => this.keepLit(), LOOK_EVERY);
    this.enter(null);
    // The dialog that started it may be about to close.
    requestAnimationFrame(() => this.running && !this.lit.at(0)?.isConnected && this.enter(null));
  }

  stop(): void {
    this.running = false;
    clearTimeout(this.timer);
    clearInterval(this.watcher);
    this.light([]);
  }

  /** The frame stays where it was when the switch went down, and shows that it is being held. */
  hold(on: boolean): void {
    this.held = on;
    document.documentElement.toggleAttribute('data-switch-held', on);
  }

  step(): void {
    lastInput.by = 'switch-key';
    hushSpeech();
    this.moveOn();
  }

  press(by: 'switch-key' | 'switch-tap'): void {
    // A pointer may have scrolled the frame out of sight, and nothing is pressed unseen.
    const there = onOffer();
    lastInput.by = by;
    const { repeatGuard, guard_s } = settings.peek();
    this.guarded = repeatGuard ? guard_s : 0;
    const lit = this.lit.filter((control) => there.includes(control));
    // What was lit has gone, and the press was not meant for whatever comes next.
    if (lit.length === 0) return this.enter(null);
    if (lit.length > 1) return this.enter(lit);
    operate(lit[0]);
    // That may have been the setting that ends scanning.
    if (!this.running) return;
    this.pressed = 'now';
    this.passed = 0;
    this.rest(LINGER);
  }

  private parts(): Group[] {
    const there = onOffer();
    const inside = there.filter((control) => this.within?.includes(control));
    if (inside.length === 0) this.within = null;
    return split(this.within ? inside : there);
  }

  private enter(group: Group | null): void {
    this.within = group;
    this.passed = 0;
    // A new card or dialog gives the focus to its likeliest button.
    const parts = this.parts();
    const focused = parts.find((part) => part.some((control) => control.matches('.primary:focus')));
    this.light(focused ?? parts.at(0) ?? []);
    this.rest(LINGER);
  }

  private keepLit(): void {
    const there = onOffer();
    if (!this.lit.some((control) => there.includes(control))) this.enter(null);
  }

  private advance(): void {
    if (this.held) return this.rest(0.5);
    // One who scans by ear must hear each name, and any instruction, before the frame moves on.
    if (isSpeaking() && performance.now() - this.litAt < LONGEST_SPEECH) return this.rest(0.5);
    // A dose or a drop is often wanted again, so the frame stays until the last one has been seen to land.
    if (this.pressed && this.lit.at(0)?.matches(AT_WORK)) {
      this.pressed = 'working';
      return this.rest(0.5);
    }
    if (this.pressed === 'working') {
      this.pressed = null;
      return this.rest(LINGER);
    }
    this.moveOn();
  }

  private moveOn(): void {
    const parts = this.parts();
    const at = parts.findIndex((part) => part.some((control) => this.lit.includes(control)));
    // After one round with nothing chosen, the group was the wrong one.
    if (at < 0 || (this.within && ++this.passed >= parts.length)) return this.enter(null);
    this.light(parts[(at + 1) % parts.length]);
    this.rest(1);
  }

  /** Keeps the frame where it is for so many times the learner's scan time. */
  private rest(times: number): void {
    clearTimeout(this.timer);
    const seconds = times * settings.peek().scan_s + this.guarded;
    this.guarded = 0;
    if (this.timed) this.timer = window.setTimeout(() => this.advance(), 1000 * seconds);
  }

  private light(group: Group): void {
    for (const control of this.lit) delete control.dataset.lit;
    for (const control of group) control.dataset.lit = group.length > 1 ? 'group' : 'one';
    this.lit = group;
    this.litAt = performance.now();
    this.pressed = null;
    if (group.length === 0) return;
    const ends = [...new Set([group[0], group[group.length - 1]])];
    if (lastInput.by !== 'other')
      for (const end of ends.toReversed()) end.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    readAloud(ends.map(nameOf).join(' … '), true);
  }
}
