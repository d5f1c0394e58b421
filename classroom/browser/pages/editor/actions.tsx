import { type LucideIcon, Plus, Trash2, X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/controls/button.tsx';
import { t } from '../../../../text/text.ts';
import type { Binding } from './binding.ts';
import { Dialog } from '../../../../ui/controls/dialog.tsx';

interface ActionProps {
  label: string;
  /** A screen reader says this in place of the label, since its user cannot see what the button is beside. */
  spoken?: string;
  icon?: LucideIcon;
  main?: boolean;
  disabled?: boolean;
  onClick: () => void;
}

/** Most of the editor's buttons add something, so the icon is a plus unless another is given. */
export function Action({ label, spoken, icon = Plus, main, disabled, onClick }: ActionProps): JSX.Element {
  return (
    <Button
      icon={icon}
      label={label}
      variant={main ? 'primary' : 'link'}
      aria-label={spoken}
      unavailable={disabled}
      onClick={onClick}
    />
  );
}

export function Remove({ of, binding }: { of: string; binding: Binding<unknown> }): JSX.Element {
  return (
    <Action
      label={t('desk.editor.common.remove')}
      spoken={t('desk.editor.common.removeName', { name: of })}
      icon={Trash2}
      onClick={() => binding.remove()}
    />
  );
}

interface ConfirmProps {
  title: string;
  /** What would be lost. */
  warning: string;
  /** The label of the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before work is thrown away. The main button keeps it. */
export function ConfirmLoss({ title, warning, action, onConfirm, onClose }: ConfirmProps): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="row">
        <Action main label={t('desk.editor.common.keepIt')} icon={X} onClick={onClose} />
        <Action label={action} icon={Trash2} onClick={onConfirm} />
      </div>
    </Dialog>
  );
}

export function More({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const details = useRef<HTMLDetailsElement>(null);
  // A fault is never left folded away.
  useLayoutEffect(() => {
    if (details.current?.querySelector('.fault')) details.current.open = true;
  });
  return (
    <details ref={details}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
