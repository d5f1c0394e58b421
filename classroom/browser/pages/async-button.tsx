// Buttons whose work may take time and may fail. Each does one piece of work at a time, and says why it failed.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, type ButtonLook } from '../../../ui/controls/button.tsx';
import { FileButton, type FileButtonProps } from '../../../ui/controls/file-button.tsx';
import { notifyIfFails } from './notifications.tsx';
import { t } from '../../../text/text.ts';

function useWork(): [busy: boolean, run: (work: () => unknown) => void] {
  const [busy, setBusy] = useState(false);
  const run = (work: () => unknown): void => {
    if (busy) return;
    setBusy(true);
    void notifyIfFails(work).then(() => setBusy(false));
  };
  return [busy, run];
}

export function AsyncButton({ onPress, ...look }: ButtonLook & { onPress: () => unknown }): JSX.Element {
  const [busy, run] = useWork();
  return <Button {...look} unavailable={busy} onClick={() => run(onPress)} />;
}

export function AsyncFileButton({ label, onFile, ...rest }: FileButtonProps): JSX.Element {
  const [busy, run] = useWork();
  return (
    <FileButton
      {...rest}
      label={busy ? t('desk.common.loading') : label}
      onFile={(file) => run(() => onFile(file))}
    />
  );
}
