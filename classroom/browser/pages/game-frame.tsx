import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isFrom, type ToEditor, type ToGame, TRIAL_QUERY } from '../../../game/author/messages.ts';
import { language } from '../../../text/text.ts';
import './game-frame.css';

interface Props {
  lesson: unknown;
  /** The names of the dialog and of the frame in it, for a screen reader. */
  label: string;
  frameTitle: string;
  /** More parameters for the game's address. */
  query?: Record<string, string>;
  /** This is called whenever the play moves to another step, counted from 0. */
  onStep?: (step: number) => void;
  onSolved?: (play: Extract<ToEditor, { type: 'solved' }>) => void;
  onClose: () => void;
  /** The bar above the game. */
  children: ComponentChildren;
}

/** Plays a lesson in the real game, in a frame that covers the whole window. */
export function GameFrame({
  lesson,
  label,
  frameTitle,
  query,
  onStep,
  onSolved,
  onClose,
  children,
}: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const hear = (event: MessageEvent<ToEditor>): void => {
      const game = frame.current?.contentWindow;
      if (!isFrom(event, game)) return;
      const { data } = event;
      if (data.type === 'step') onStep?.(data.step);
      if (data.type === 'solved') onSolved?.(data);
      if (data.type === 'leave') onClose();
      if (data.type !== 'ready') return;
      game?.postMessage({ type: 'play', lesson } satisfies ToGame, location.origin);
      game?.focus();
    };
    addEventListener('message', hear);
    dialog.current?.showModal();
    return () => removeEventListener('message', hear);
  }, []);
  const search = new URLSearchParams({ [TRIAL_QUERY]: '', ...query, lang: language.peek() });
  return (
    <dialog ref={dialog} class="game-frame" aria-label={label} onClose={onClose}>
      {children}
      <iframe ref={frame} title={frameTitle} src={`./?${search.toString()}`} allow="gamepad; autoplay" />
    </dialog>
  );
}
