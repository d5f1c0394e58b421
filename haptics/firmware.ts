// Novint's firmware is not ours to ship, so the user supplies it, and this checks what they supplied.
import { createHash } from 'node:crypto';

/** The files in libnifalcon's firmware folder, by SHA-256. */
const KNOWN = new Map([
  ['1119e39c39fab1f37678ea62dfc715b23dd86ee7f13d78f88f707d9f09b896a1', 'nvent_firmware.bin'],
  ['b2700d5cd5ca217e48565fb4de5a502a636c53f6e01ebd0cad193e9f84856c6a', 'test_firmware.bin'],
  ['ae838730af34b5822c9c3949859b446614af0410730b832cc17a6ad627ea64a4', 'novint_T0.bin'],
  ['e0ae3598670fa1c8d9277bd6943c99b3152b97c400c46c1c42c60de77ff4e816', 'novint_T2.bin'],
]);
/** The first 16-bit word of every image. */
const MAGIC = 0x08aa;
const HEADER_BYTES = 22;

/** Says which published file these bytes are, or gives null if they are none of them. */
export function knownFirmware(bytes: Uint8Array): string | null {
  return KNOWN.get(createHash('sha256').update(bytes).digest('hex')) ?? null;
}

/** Why the Falcon's boot loader could not take these bytes; or null, if it could. */
export function firmwareFault(bytes: Uint8Array): string | null {
  const word = (at: number): number => bytes[at] + 256 * bytes[at + 1];
  if (word(0) !== MAGIC)
    return 'is not Falcon firmware. If it was saved from a web page, download the raw file';
  // Each block is a count, a two-word address, and that many words. A count of zero ends them.
  let at = HEADER_BYTES;
  while (word(at) > 0) at += 2 * (3 + word(at));
  if (at + 2 > bytes.length) return 'is Falcon firmware, but it is cut short';
  return at + 2 < bytes.length ? 'is Falcon firmware, but it has been changed or has extra bytes' : null;
}
