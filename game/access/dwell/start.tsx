// Dwell, for eye gaze and head pointers: a button is pressed by resting the pointer on it.
import './dwell.css';
import { computed, effect } from '@preact/signals';
import { type JSX, render } from 'preact';
import type { Point } from '../../../scene/camera-rig.ts';
import type { AppState } from '../../app-state.ts';
import { settings } from '../../storage/settings.ts';
import { dwellOffer } from '../dwell-starter.ts';
import { lastInput } from '../last-input.ts';
import { createLayer, raise } from '../on-top.ts';
import { isSlider, operate } from '../operate.ts';
import { locked } from '../wipe-lock.tsx';
import { adjusting, DwellDialogs } from './dialogs.tsx';
import { Dweller } from './dweller.ts';
import { HeldFlow } from './held-flow.ts';
import { Countdown, countdown, Rail, resting, scrollable } from './rail.tsx';
import { Scrolling } from './scrolling.ts';
import { controlOf, targetAt } from './targets.ts';

/** Milliseconds between two looks at the pointer. */
const LOOK_EVERY = 50;
/** One look counts for at most this many ms, so that a stalled page chooses nothing. */
const LONGEST_LOOK = 150;
/** The least ms for an answer to the offer, which someone with a mouse may have opened by chance. */
const ANSWER = 2000;
/** ms before the countdown shows, so that it does not flash on all that the eyes pass over. */
const GLANCE = 150;

function awakeTargetAt(point: Point): HTMLElement | null {
  const target = targetAt(point);
  return resting.peek() && !target?.matches('.dwell-rail .rest') ? null : target;
}

class Dwell {
  readonly dweller = new Dweller(awakeTargetAt);
  readonly scrolling = new Scrolling();
  readonly layer = createLayer();
  private flow: HeldFlow | null = null;
  private lookedAt = performance.now();

  constructor(private readonly app: AppState) {}

  followPointer(): void {
    const { dweller, scrolling } = this;
    const now = performance.now();
    const ms = Math.max(0, Math.min(now - this.lookedAt, LONGEST_LOOK));
    this.lookedAt = now;
    raise(this.layer);
    const needed = Math.max(1000 * settings.peek().dwell_s, dwellOffer.peek() ? ANSWER : 0);
    const chosen = dweller.pass(ms, needed);
    this.keepFlow();
    if (chosen) this.choose(controlOf(chosen));
    if (dweller.point) scrolling.look(dweller.point);
    scrollable.value = scrolling.possible().join(' ');
    this.showCountdown(needed);
  }

  lose(): void {
    this.dweller.lose();
    this.keepFlow();
    countdown.value = null;
  }

  private keepFlow(): void {
    if (!this.flow?.keep(this.dweller.held !== null)) this.flow = null;
  }

  private choose(control: HTMLElement): void {
    lastInput.by = 'dwell';
    const controls = this.app.play.peek()?.controls;
    if (control instanceof HTMLSelectElement || isSlider(control)) adjusting.value = control;
    else if (!controls) operate(control);
    else this.flow = HeldFlow.startedBy(() => operate(control), controls, control.dataset.icon === 'pour');
  }

  private showCountdown(needed: number): void {
    const { leader, held } = this.dweller;
    if (this.flow && held) countdown.value = { box: held.getBoundingClientRect(), share: 1, flowing: true };
    else if (!leader || leader.ms < GLANCE || !leader.target.isConnected) countdown.value = null;
    else
      countdown.value = {
        box: leader.target.getBoundingClientRect(),
        share: leader.ms / needed,
        flowing: false,
      };
  }
}

/** Follows the pointer until the function that it returns is called. */
function run(dwell: Dwell): () => void {
  const ending = new AbortController();
  const { signal } = ending;
  const options = { capture: true, passive: true, signal };
  const onMove = ({ pointerType, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerType !== 'touch') dwell.dweller.move({ x, y });
  };
  const lose = (): void => dwell.lose();
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerdown', ({ clientX: x, clientY: y }) => dwell.dweller.spend({ x, y }), options);
  addEventListener('blur', lose, { signal });
  document.addEventListener('visibilitychange', lose, { signal });
  document.documentElement.addEventListener('pointerleave', lose, { signal });
  const timer = setInterval(() => dwell.followPointer(), LOOK_EVERY);
  return () => {
    ending.abort();
    clearInterval(timer);
    lose();
    dwell.layer.remove();
  };
}

export function startDwell(app: AppState): void {
  const dwell = new Dwell(app);
  const wanted = computed(() => settings.value.dwell);
  wanted.subscribe((on) => {
    document.documentElement.toggleAttribute('data-dwell', on);
    resting.value = false;
    // Its own setting, another player's settings or the end of a teacher's assists can each take dwell away.
    if (!on && lastInput.by === 'dwell') dwellOffer.value = true;
  });
  const running = computed(() => (wanted.value || dwellOffer.value) && !locked.value);
  effect(() => (running.value ? run(dwell) : undefined));
  const Marks = (): JSX.Element => (
    <>
      {wanted.value && <Rail scroll={(way) => dwell.scrolling.scroll(way)} />}
      <Countdown />
    </>
  );
  render(<Marks />, dwell.layer);
  render(<DwellDialogs />, document.body.appendChild(document.createElement('div')));
}
