import { Box2, type Camera, type Scene, Vector2, WebGLRenderer } from 'three';
import type { Rect } from './camera-rig.ts';
import { pixelAngle } from './materials.ts';
import { QualityGovernor, type TierName, TIERS } from './quality.ts';

const WHOLE_SCREEN = new Box2(new Vector2(-1, -1), new Vector2(1, 1));
/** Pixels redrawn round a change, for rounding. */
const EDGE = 3;

/** Whether WebGL would be drawn by the processor. */
function hasNoGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = gl && info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return !gl || /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/** The WebGL canvas, at the quality that the device affords. */
export class Screen {
  /** Whether the next frame must be drawn, and drawn whole. */
  stale = true;
  private renderer: WebGLRenderer | null = null;
  private antialias = false;
  private readonly governor = new QualityGovernor(hasNoGpu() ? 'low' : 'high');
  private chosen: TierName | 'auto' = 'auto';
  private size = { width: 1, height: 1 };

  constructor(private readonly parent: HTMLElement) {}

  choose(quality: TierName | 'auto'): void {
    this.chosen = quality;
    this.fit();
  }

  resize({ width, height }: Rect): void {
    this.size = { width, height };
    this.fit();
  }

  /** `changed` is where the picture differs. `sinceLast` is the time since the frame before, if that was drawn. */
  draw(scene: Scene, camera: Camera, changed: Box2, sinceLast: number | null): void {
    if (sinceLast !== null && this.chosen === 'auto' && this.governor.measure(sinceLast)) this.fit();
    if (!this.renderer) return;
    pixelAngle.value = 2 / (camera.projectionMatrix.elements[5] * this.renderer.domElement.height);
    const partly = !this.stale && !this.antialias;
    if (partly && changed.intersect(WHOLE_SCREEN).isEmpty()) return;
    this.renderer.setScissorTest(partly);
    if (partly) {
      const { width, height } = this.size;
      const { min, max } = changed;
      const [left, bottom] = [((1 + min.x) * width) / 2 - EDGE, ((1 + min.y) * height) / 2 - EDGE];
      const [across, up] = [((max.x - min.x) * width) / 2, ((max.y - min.y) * height) / 2];
      this.renderer.setScissor(left, bottom, across + 2 * EDGE, up + 2 * EDGE);
    }
    this.renderer.render(scene, camera);
    this.stale = false;
  }

  private fit(): void {
    const { antialias, pixelRatio } = TIERS[this.chosen === 'auto' ? this.governor.tier : this.chosen];
    // These are fixed when a context is made. A slow device keeps its picture and redraws only what changes.
    if (!this.renderer || antialias !== this.antialias) {
      this.renderer?.dispose();
      this.renderer?.forceContextLoss();
      this.renderer = new WebGLRenderer({ antialias, preserveDrawingBuffer: !antialias });
      this.renderer.autoClearColor = false;
      this.renderer.domElement.addEventListener('webglcontextrestored', () => (this.stale = true));
      this.parent.replaceChildren(this.renderer.domElement);
      this.antialias = antialias;
    }
    this.renderer.setDrawingBufferSize(
      this.size.width,
      this.size.height,
      Math.min(pixelRatio, devicePixelRatio),
    );
    this.stale = true;
  }
}
