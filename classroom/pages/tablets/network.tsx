import { Check, Wifi, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Network } from '../../api.ts';
import { change } from '../client.ts';
import { Button, Section } from '../parts.tsx';
import { QrCode } from '../qr-code.tsx';

export function LetJoin(): JSX.Element {
  return (
    <Button main icon={Wifi} label="Let tablets join" onPress={() => change('setNetwork', { open: true })} />
  );
}

export function AddressChanged({ network: { changedFrom, open } }: { network: Network }): JSX.Element | null {
  if (!changedFrom) return null;
  return (
    <div class="caution no-print" role="alert">
      <p>
        <strong>This laptop’s address has changed.</strong> It was {changedFrom}
      </p>
      <p>
        Work that a tablet has not sent yet belongs to that old address.{' '}
        <strong>Do not close or reload the lab on it</strong> until you have used “Send work as a file” there,
        and taken that file in under Tablets. Then print new cards. The codes stay the same.
      </p>
      <Button
        icon={Check}
        label="I have dealt with it"
        onPress={() => change('setNetwork', { open, addressSeen: true })}
      />
    </div>
  );
}

export function Joining({ network: { open, secure, addresses } }: { network: Network }): JSX.Element {
  const [address, ...others] = addresses;
  return (
    <Section
      title={open ? 'Tablets can join' : 'Only this laptop can open the lab'}
      tools={
        <Button
          main={!open}
          icon={open ? WifiOff : Wifi}
          label={open ? 'Stop tablets joining' : 'Let tablets join'}
          onPress={() => change('setNetwork', { open: !open })}
        />
      }
    >
      {!address && (
        <p class="caution">This laptop is not on a network. Connect it to the same Wi-Fi as the tablets.</p>
      )}
      {!open && (
        <p>
          Let tablets join, and any device on the same network can open the lab. If the laptop asks about its
          firewall, allow it.
        </p>
      )}
      {open && address && (
        <div class="joining">
          <QrCode text={address} label="QR code of the lab’s address" />
          <div class="stack">
            <p>On a tablet on the same Wi-Fi, point the camera at the square, or go to</p>
            <p class="code">{address}</p>
            {others.length > 0 && <p class="soft">If that does not open, try {others.join(' or ')}</p>}
            <p class="soft">
              Some hospital networks keep devices apart. If no address opens, use the laptop’s own hotspot.
            </p>
          </div>
        </div>
      )}
      {!secure && (
        <p class="aside">
          Ask children to leave the lab’s page open. If the Wi-Fi drops, it carries on, and sends its work
          later. It cannot be reloaded until the Wi-Fi is back: that needs https, and this laptop’s address is
          plain http.
        </p>
      )}
    </Section>
  );
}
