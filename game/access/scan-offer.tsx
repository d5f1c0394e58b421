// How a child who has only a switch, or two, starts scanning, and gets it back if a press has turned it off.
import { computed, signal } from '@preact/signals';
import { ToggleRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { dialogIsOpen } from '../input/focus.ts';
import { changeSettings, settings, switchesWanted, tapIsSwitch } from '../storage/settings.ts';
import { t } from '../../text/text.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { FixedPointer } from './fixed-pointer.ts';
import { isSwitchKey, lastInput } from './last-input.ts';
import { readAloud } from './speech.ts';
import { swallow } from './swallow.ts';

/** Presses in a row, with nothing else used since the page opened, that show there is only a switch. */
const PRESSES = 3;
/** Presses of one of two switches, and none of the other, that show the same. */
const ONLY_ONE = 30;
/** ms for which a switch is held to ask for scanning, on any screen and at any time. */
const HOLD = 2000;
/** A switch that goes down again within so many ms of coming up has bounced. */
const BOUNCE = 200;

/** Which kind of switch the offer is open for. With "fixed-pointer", that the taps come from a switch is only a guess. */
export const scanOffer = signal<'key' | 'tap' | 'fixed-pointer' | null>(null);
let declined = false;
/** Whether a press has bounced on the offer, so that the child will need the repeat guard to get anywhere. */
let shaky = false;

function accept(twoSwitches = false): void {
  const byTap = scanOffer.peek() !== 'key';
  lastInput.by = byTap ? 'switch-tap' : 'switch-key';
  changeSettings({
    scanning: !twoSwitches,
    twoSwitches,
    ...(byTap && { scanByTap: true }),
    ...(shaky && { repeatGuard: true }),
  });
  scanOffer.value = null;
  shaky = false;
}

function decline(): void {
  declined ||= scanOffer.peek() !== null;
  scanOffer.value = null;
}

/** Call before the scanner and the bench add their listeners to the keys. */
export function offerScanning(): void {
  let presses = 0;
  let pressesOfOne = 0;
  let holding = 0;
  /** Whether the touch began after the offer opened. The one that opened it ends in a click too. */
  let fresh = false;
  /** The switch keys that have been pressed on this page, and the one that was pressed last. */
  const keys = new Set<string>();
  const last = { key: '', upAt: -Infinity };
  const pointer = new FixedPointer();
  const offer = (): void => void (scanOffer.value = 'key');
  const onKeyDown = (event: KeyboardEvent): void => {
    pointer.ruleOut();
    if (!isSwitchKey(event)) return;
    const isOther = keys.size > 0 && event.key !== last.key;
    keys.add(event.key);
    last.key = event.key;
    if (scanOffer.peek()) {
      if (scanOffer.peek() === 'fixed-pointer') scanOffer.value = 'key';
      if (document.activeElement?.matches('.scan-offer :is(.link, .close)') && lastInput.by === 'other')
        return;
      swallow(event);
      if (event.repeat) return;
      if (!isOther && event.timeStamp - last.upAt < BOUNCE) return void (shaky = true);
      return accept(isOther);
    }
    if (event.repeat) return;
    // A teacher, or the last player, may have chosen two switches for a child who has one.
    if (settings.peek().twoSwitches && keys.size < 2 && ++pressesOfOne === ONLY_ONE) {
      swallow(event);
      return offer();
    }
    if (switchesWanted()) return;
    clearTimeout(holding);
    // On a button of the bench the key may be down for a long time and mean only that button.
    if (!document.activeElement?.matches('.in-hand *, input, textarea'))
      holding = window.setTimeout(offer, HOLD);
    // The map is the one screen on which these keys have nothing else to do.
    const idle =
      document.activeElement === document.body && !dialogIsOpen() && document.querySelector('.map');
    if (declined || !(idle || (lastInput.by === null && ++presses >= PRESSES))) return;
    swallow(event);
    offer();
  };
  const onPointerDown = (event: PointerEvent): void => {
    pointer.note(event);
    fresh = scanOffer.peek() !== null;
    if (fresh || declined || switchesWanted() || !pointer.isSwitch) return;
    event.stopImmediatePropagation();
    scanOffer.value = 'fixed-pointer';
  };
  // The click comes last, so that it cannot land on whatever the offer was covering.
  const onClick = (event: MouseEvent): void => {
    // Such a switch cannot aim, so it counts the same on any part of the offer, even on "No, thanks".
    if (scanOffer.peek() === 'fixed-pointer' && pointer.isSwitch) {
      swallow(event);
      return fresh && pointer.isDeliberate ? accept() : undefined;
    }
    const refusing =
      event.target instanceof Element && event.target.closest('.scan-offer :is(.link, .close)');
    if (scanOffer.peek() !== 'tap' || refusing || !fresh) return;
    swallow(event);
    accept();
  };
  const onKeyUp = ({ key, timeStamp }: KeyboardEvent): void => {
    clearTimeout(holding);
    if (key === last.key) last.upAt = timeStamp;
  };
  const capture = true;
  addEventListener('keydown', onKeyDown, { capture });
  addEventListener('pointerdown', onPointerDown, { capture });
  addEventListener('pointermove', (event) => pointer.note(event), { capture, passive: true });
  addEventListener('wheel', () => pointer.ruleOut(), { capture, passive: true });
  addEventListener('click', onClick, { capture });
  addEventListener('keyup', onKeyUp, { capture });
  addEventListener('blur', () => clearTimeout(holding));

  // Its own setting, another player's settings or the end of a teacher's assists can each take the switch away.
  const way = computed(() => {
    if (settings.value.twoSwitches) return 'two';
    return tapIsSwitch() ? 'tap' : settings.value.scanning ? 'key' : 'off';
  });
  way.subscribe((now) => {
    if (lastInput.by === 'switch-tap' && now !== 'tap') scanOffer.value = 'tap';
    // Nobody is left with two switches' ways until they have shown that they have two.
    else if (lastInput.by === 'switch-key' && (now === 'off' || (now === 'two' && keys.size < 2))) offer();
  });
}

export function ScanOffer(): JSX.Element {
  const about = t('access.offer.about');
  const second = scanOffer.value === 'key' ? t('switches.offer') : '';
  useEffect(() => readAloud(`${about}\n${second}`.trim()), []);
  return (
    <Dialog title={t('access.offer.title')} class="scan-offer" onClose={decline}>
      <p>{about}</p>
      {second && <p>{second}</p>}
      <div class="buttons">
        <Button
          variant="primary"
          icon={ToggleRight}
          label={t('access.offer.start')}
          onClick={() => accept()}
        />
        <button class="link" onClick={decline}>
          {t('access.offer.no')}
        </button>
      </div>
    </Dialog>
  );
}
