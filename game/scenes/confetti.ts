import Phaser from 'phaser';
import { settings } from '../storage/settings.ts';

const COLOURS = [0x2fb5ac, 0xffc94d, 0xf0655a, 0x3d8fe0, 0x8fcb5a, 0xa879d6];
const DROPS = 90;

/** Two fountains of coloured drops. Each removes itself when it has fallen. */
export function celebrate(scene: Phaser.Scene): Phaser.GameObjects.GameObject[] {
  if (settings.peek().picture === 'off') return [];
  const { width, height } = scene.scale;
  const { FloatBetween } = Phaser.Math;
  return Array.from({ length: DROPS }, (_, i) => {
    const side = i % 2 ? 1 : -1;
    const drop = scene.add.circle(
      width * (0.5 + 0.42 * side),
      height + 20,
      FloatBetween(4, 11),
      COLOURS[(i >> 1) % COLOURS.length],
    );
    const [duration, delay] = [FloatBetween(700, 1100), FloatBetween(0, 600)];
    scene.tweens.add({
      targets: drop,
      x: width * (0.5 + side * FloatBetween(-0.3, 0.5)),
      duration: 2 * duration,
      delay,
    });
    scene.tweens.add({
      targets: drop,
      y: height * FloatBetween(0.02, 0.5),
      ease: 'Quad.easeOut',
      yoyo: true,
      duration,
      delay,
      onComplete: () => drop.destroy(),
    });
    return drop;
  });
}
