import { expect, it } from 'vitest';
import { madeUpFirmware } from '../test/haptics.ts';
import { firmwareFault, knownFirmware } from './firmware.ts';

it('firmware is checked by walking its blocks', () => {
  const image = madeUpFirmware();
  expect([firmwareFault(image), knownFirmware(image)]).toEqual([null, null]);
  for (let size = 2; size < image.length; size++)
    expect(firmwareFault(image.subarray(0, size))).toContain('cut short');
  expect(firmwareFault(Buffer.concat([image, Buffer.from('\n')]))).toContain('extra bytes');
  for (const other of ['', '<!DOCTYPE html>'])
    expect(firmwareFault(Buffer.from(other))).toContain('is not Falcon firmware');
});
