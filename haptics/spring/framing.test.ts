import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { record } from '../../test/haptics.ts';
import { Framer, ProtocolError } from './framing.ts';
import { FORCE_COUNTS, readForce, readPose } from './messages.ts';

const SEEDED = { seed: 3, numRuns: 400 };

/** A C sender's one buffer, in which each message leaves the end of the last behind. */
function stale() {
  const buffer = Buffer.alloc(300);
  return (text) => (buffer.write(`${text}\0`), Buffer.from(buffer));
}
const FRAMINGS = {
  'NUL-padded records': () => record,
  'records with a newline before the padding': () => (text) => record(`${text}\n`),
  'records with old bytes after the NUL': stale,
  'records with uninitialised memory': () => (text) =>
    record(`${text}\0`).fill(Buffer.from('\x7f\xf0\n1 2 3\0', 'latin1'), text.length + 1),
  'records padded with spaces': () => (text) => Buffer.from(text.padEnd(300)),
  'one NUL': () => (text) => Buffer.from(`${text}\0`),
  'a newline': () => (text) => Buffer.from(`${text}\n`),
  'CR and LF': () => (text) => Buffer.from(`${text}\r\n`),
  'a newline and a NUL': () => (text) => Buffer.from(`${text}\n\0`),
  'no ending at all': () => (text) => Buffer.from(text),
};

const value = fc
  .oneof(fc.integer({ min: -9, max: 9 }), fc.integer({ min: -1e9, max: 1e9 }))
  .map((n) => (n / 7).toFixed(6));
const forces = fc.constantFrom(3, 5).chain((count) =>
  fc.array(
    fc.array(value, { minLength: count, maxLength: count }).map((all) => all.join(' ')),
    { maxLength: 20 },
  ),
);
const cuts = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });

function feed(framer, bytes, sizes) {
  const heard = [];
  for (let at = 0, i = 0; at < bytes.length;)
    heard.push(...framer.push(bytes.subarray(at, (at += sizes[i++ % sizes.length]))));
  return [...heard, ...framer.settle()];
}

describe('a stream gives the same messages, however it is cut up', () => {
  it.each(Object.keys(FRAMINGS))('with %s, after a greeting in any framing', (name) => {
    const greetings = fc.constantFrom(...Object.values(FRAMINGS));
    fc.assert(
      fc.property(greetings, forces, cuts, fc.boolean(), (greeting, messages, sizes, pauses) => {
        const framer = new Framer(FORCE_COUNTS);
        expect(feed(framer, greeting()('haptic v1.0'), sizes)).toEqual(['haptic v1.0']);
        const sent = [...messages, 'quit'];
        const packets = sent.map(FRAMINGS[name]());
        const bursts = pauses ? packets : [Buffer.concat(packets)];
        expect(bursts.flatMap((bytes) => feed(framer, bytes, sizes))).toEqual(sent);
      }),
      SEEDED,
    );
  });
});

it('any bytes at all give finite numbers or a protocol error', () => {
  const scraps = [
    '\0',
    '\n',
    ' ',
    '-',
    '.',
    'e',
    '1',
    '1e999',
    '0.000000',
    '1 2 3',
    'nan',
    'inf',
    'ACK',
    '0x10',
    '\xff',
    '\0'.repeat(290),
    '1 '.repeat(12),
    '9'.repeat(200),
  ];
  const scrap = fc.oneof(fc.constantFrom(...scraps), fc.string({ unit: 'binary-ascii' }));
  let read = 0;
  const attempt = (work) => {
    try {
      work();
    } catch (error) {
      expect(error).toBeInstanceOf(ProtocolError);
    }
  };
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 60, size: 'max' }), cuts, (parts, sizes) =>
      attempt(() => {
        for (const message of feed(new Framer(FORCE_COUNTS), Buffer.from(parts.join(''), 'latin1'), sizes)) {
          expect(message.length).toBeLessThanOrEqual(300);
          attempt(() => (expect(readForce(message).filter(Number.isFinite)).toHaveLength(3), read++));
          attempt(
            () => (
              expect(Object.values(readPose(message, 'cm')).flat().every(Number.isFinite)).toBe(true),
              read++
            ),
          );
        }
      }),
    ),
    { ...SEEDED, numRuns: 5000 },
  );
  expect(read).toBeGreaterThan(20);
});

it('five values with a space after each, and no other ending, are one force', () => {
  const force = '1.000000 -2.000000 3.000000 0.000000 0.000000';
  expect(feed(new Framer(FORCE_COUNTS), Buffer.from(`${force} `.repeat(20)), [100])).toEqual(
    Array(20).fill(force),
  );
});

it('names what is wrong with a message', () => {
  expect(() => [...new Framer(FORCE_COUNTS).push(Buffer.alloc(5000, 'x'))]).toThrow('past 300 bytes');
  expect(() => readForce('1 -nan 3')).toThrow('"-nan" is not a finite number');
  expect(() => readForce('1 2 3 4')).toThrow('3 or 5 numbers, and not 4');
  expect(() => readPose('1 2 3', 'm')).toThrow('13 numbers, and not 3');
  expect(() => readPose('40 0 0 1 0 0 0 1 0 0 0 1 0', 'm')).toThrow('is it really in m?');
  expect(readPose('40 0 0 1 0 0 0 1 0 0 0 1 0.25 1', 'mm')).toMatchObject({
    position: [0.04, 0, 0],
    activations: [0.25, 1],
  });
});
