// Takes the keys and taps that switches send, and passes those that were meant to the scanner.
import { t } from '../../text/text.ts';
import { changeSettings, HOLD_TIMES, settings, stepKey } from '../storage/settings.ts';
import { fadeHint, showHint } from './hint.ts';
import { isSwitchKey } from './last-input.ts';
import { PressFilter, type PressTimes } from './press-filter.ts';
import { Scanner } from './scanner.ts';
import { swallow } from './swallow.ts';
import { takeTaps } from './tap-switch.ts';

function pressTimes(): PressTimes {
  const { holdTime, hold_s, repeatGuard, guard_s } = settings.peek();
  return { hold: holdTime ? 1000 * hold_s : 0, guard: repeatGuard ? 1000 * guard_s : 0 };
}

/** Nobody can change a hold time that they cannot reach, so it changes by itself. */
function shortenHold(): void {
  const shorter = HOLD_TIMES.findLast((seconds) => seconds < settings.peek().hold_s);
  changeSettings(shorter ? { hold_s: shorter } : { holdTime: false });
  showHint(t(shorter ? 'switches.holdShortened' : 'switches.holdEnded'));
  fadeHint();
}

/** Scans until the function that it returns is called. A switch is the space bar or Enter, or a tap if that is set. */
export function startScanning(switches: 1 | 2): () => void {
  const scanner = new Scanner(switches === 1);
  const filter = new PressFilter(pressTimes, {
    pressed(name) {
      if (switches === 2 && name === stepKey()) scanner.step();
      else scanner.press(name === 'tap' ? 'switch-tap' : 'switch-key');
    },
    holding: (on) => scanner.hold(on),
    neverHeld: shortenHold,
  });
  const ending = new AbortController();
  const options = { capture: true, signal: ending.signal, passive: false };
  const onKey = (event: KeyboardEvent): void => {
    if (!isSwitchKey(event)) return;
    swallow(event);
    if (event.type === 'keyup') filter.up(event.key, event.timeStamp);
    else if (!event.repeat) filter.down(event.key, event.timeStamp);
  };
  addEventListener('keydown', onKey, options);
  addEventListener('keyup', onKey, options);
  addEventListener('blur', () => filter.cancel(), { signal: ending.signal });
  takeTaps({ down: (at) => filter.down('tap', at), up: (at) => filter.up('tap', at) }, ending.signal);
  scanner.start();
  return () => {
    ending.abort();
    filter.cancel();
    scanner.stop();
  };
}
