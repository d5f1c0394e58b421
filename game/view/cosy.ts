import { DoubleSide, LatheGeometry, type Mesh, type Texture, Vector2 } from 'three';
import type { Item } from '../../lab/item.ts';
import { FONT, paintTexture } from './canvas.ts';
import { outerProfile } from './glass-geometry.ts';
import { opaque, ORDER, type Shader } from './materials.ts';

/** m of wool, and of bare glass below the rim. */
const THICKNESS = 0.0022;
const COLLAR = 0.005;
/** Pixels in a metre. */
const DETAIL = 4500;
const STITCH = 17;

const WOOL: Shader = {
  vertex: /* glsl */ `
    varying vec2 vUv;
    varying vec3 vNormal;
    void main() {
      vUv = uv;
      vNormal = normalMatrix * normal;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }
  `,
  fragment: /* glsl */ `
    uniform sampler2D map;
    varying vec2 vUv;
    varying vec3 vNormal;
    void main() {
      float light = 0.66 + 0.4 * max(0.0, dot(normalize(vNormal), vec3(-0.4, 0.3, 0.87)));
      // The inside is in shadow, and shows neither the pattern nor the liquid.
      vec3 inside = texture2D(map, vec2(0.02, 0.5)).rgb * (0.2 + 0.3 * vUv.y * vUv.y);
      gl_FragColor = vec4(gl_FrontFacing ? texture2D(map, vUv).rgb * light : inside, 1.0);
    }
  `,
};

/** A hue that depends on its place, and so gives nothing away about what is in it. */
export const cosyHue = (x_m: number): number => Math.round(200 + 900 * x_m + 720) % 360;

function knit(pen: CanvasRenderingContext2D, width: number, height: number, hue: number): void {
  const rows = Math.round(height / (0.8 * STITCH));
  const columns = 4 * Math.round(width / STITCH / 4);
  const [across, down] = [width / columns, height / rows];
  pen.fillStyle = `hsl(${hue} 42% 38%)`;
  pen.fillRect(0, 0, width, height);
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column < columns; column++) {
      const fromEdge = Math.min(row, rows - row);
      const zigzag = fromEdge === 3 + Math.abs((column % 4) - 2) || fromEdge < 2;
      pen.fillStyle = zigzag ? '#fbf1dc' : `hsl(${hue} 55% ${56 + ((row * 7 + column * 3) % 5)}%)`;
      for (const side of [-1, 1]) {
        pen.beginPath();
        pen.ellipse(
          (column + 0.5 + 0.24 * side) * across,
          row * down,
          0.22 * across,
          0.66 * down,
          0.45 * side,
          0,
          7,
        );
        pen.fill();
      }
    }
  }
}

/** A knitted cover, with the item's name on it, for a vessel whose liquid must be felt and not seen. */
export function buildCosy({ glass, plan }: Item, label: string): { mesh: Mesh; texture: Texture } {
  const top = glass.shape.height - COLLAR;
  const side = outerProfile(glass).filter(({ y }) => y < top);
  side.push(new Vector2(glass.shape.radiusAt(top) + glass.wall, top));
  const points = [new Vector2(0, side[0].y), ...side.map(({ x, y }) => new Vector2(x + THICKNESS, y))];
  const geometry = new LatheGeometry(points, 40, Math.PI);
  const { uv, position } = geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setY(i, (position.getY(i) - side[0].y) / (top - side[0].y));

  const round = 2 * Math.PI * (glass.shape.maxRadius + THICKNESS);
  const detail = Math.min(DETAIL, 2048 / Math.max(round, top));
  const [width, height] = [round, top].map((metres) => Math.ceil(metres * detail));
  const paint = (pen: CanvasRenderingContext2D): void => {
    knit(pen, width, height, cosyHue(plan.x_m));
    const [wide, tall] = [0.2 * width, Math.min(0.3 * height, 0.12 * width)];
    pen.fillStyle = '#fffaf0';
    pen.beginPath();
    pen.roundRect((width - wide) / 2, (height - tall) / 2, wide, tall, 0.3 * tall);
    pen.fill();
    pen.fillStyle = '#21363f';
    pen.font = `600 ${0.6 * tall}px ${FONT}`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    pen.fillText(label, width / 2, 0.51 * height, 0.86 * wide);
  };
  const texture = paintTexture(width, height, paint, true);
  const mesh = opaque(geometry, WOOL, { map: { value: texture } }, ORDER.solid);
  mesh.material.side = DoubleSide;
  return { mesh, texture };
}
