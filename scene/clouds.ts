// The sums that both views use to shade a cloud of liquid that has not yet mixed in.

/** A reacting drop's cloud is drawn this many times stronger than it is, so that the flash before an end point shows. */
export const REACTING_CLOUD_GAIN = 3;

/**
 * The area, in m², over which a cloud's colour is spread as the eye sees it. `layerVolume` is in m³, and the lengths are in
 * metres. A cloud that has outgrown its layer is folded back by the walls, so it thins no further.
 */
export const cloudSection = (spread: number, layerVolume: number, radius: number): number =>
  Math.min(2 * Math.PI * spread ** 2, layerVolume / (1.6 * radius));
