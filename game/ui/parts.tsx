// The small pieces that every screen is made of.
import { Joystick, Keyboard, type LucideIcon, Settings, Star, Volume2, VolumeX, X } from 'lucide-preact';
import type { ButtonHTMLAttributes, ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { App } from '../app.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { t } from '../text/text.ts';
import { MoreBelow } from './more-below.tsx';

interface ToolProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  label: string;
}

/** A button with an icon and a word. */
export function Tool({ icon: Icon, label, ...rest }: ToolProps): JSX.Element {
  return (
    <button type="button" class="tool" {...rest}>
      <Icon aria-hidden />
      <span>{label}</span>
    </button>
  );
}

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t('map.starsOfThree', { count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} class={star <= count ? 'earned' : ''} />
      ))}
    </span>
  );
}

export function CommonTools({ app }: { app: App }): JSX.Element {
  const { sound } = settings.value;
  return (
    <>
      <Tool
        icon={sound ? Volume2 : VolumeX}
        label={t(sound ? 'app.soundOn' : 'app.soundOff')}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <Tool
        icon={Settings}
        label={t('app.settings')}
        data-frees-taps
        onClick={() => (app.dialog.value = 'settings')}
      />
    </>
  );
}

export function HelpTool({ app }: { app: App }): JSX.Element {
  return <Tool icon={Keyboard} label={t('app.help')} onClick={() => (app.dialog.value = 'help')} />;
}

export function DevicesTool({ app, class: name = 'tool' }: { app: App; class?: string }): JSX.Element {
  return (
    <Tool
      class={name}
      icon={Joystick}
      label={t('devices.title')}
      onClick={() => (app.dialog.value = 'devices')}
    />
  );
}

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children, class: name = '' }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    // If its first button is far down, it must still be read from the top.
    if (dialog.current?.scrollTop) {
      dialog.current.querySelector('h2')?.focus();
      dialog.current.scrollTop = 0;
    }
    return () => void (opener instanceof HTMLElement && queueMicrotask(() => opener.focus()));
  }, []);
  return (
    <dialog ref={dialog} class={`card ${name}`} aria-label={title} onClose={onClose}>
      <h2 tabIndex={-1}>{title}</h2>
      {children}
      <button class="close" aria-label={t('app.close')} onClick={onClose}>
        <X />
      </button>
      <MoreBelow screen={dialog} />
    </dialog>
  );
}
