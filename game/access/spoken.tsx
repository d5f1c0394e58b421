import type { HTMLAttributes, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { announce } from './announcer.ts';

interface Props extends HTMLAttributes<HTMLParagraphElement> {
  /** What is said. It is also what is shown, unless there are children. */
  text: string;
  quiet?: boolean;
}

/** A paragraph that a screen reader says when it appears or changes. A new `key` has the same words said again. */
export function Spoken({ text, quiet, children = text, ...attributes }: Props): JSX.Element {
  const own = useRef<HTMLParagraphElement>(null);
  useEffect(() => (quiet || !own.current ? undefined : announce(text, own.current)), [text, quiet]);
  return (
    <p ref={own} {...attributes}>
      {children}
    </p>
  );
}

/** Has a screen reader say something that no one paragraph shows. */
export function useAnnouncement(text: string): void {
  useEffect(() => announce(text), [text]);
}
