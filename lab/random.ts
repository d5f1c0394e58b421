/** A seeded source of numbers from 0 up to 1, the same on every engine. It uses Park and Miller's generator. */
export function seededRandom(seed: number): () => number {
  const MODULUS = 2 ** 31 - 1;
  // Neighbouring seeds would start alike, so their bits are spread first.
  const spread = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d);
  let state = (((spread ^ (spread >>> 12)) >>> 0) % (MODULUS - 1)) + 1;
  return () => {
    state = (state * 48271) % MODULUS;
    return (state - 1) / (MODULUS - 1);
  };
}
