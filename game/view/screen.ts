import { type Camera, type Scene, WebGLRenderer } from 'three';
import type { Rect } from './camera-rig.ts';
import { pixelAngle } from './materials.ts';
import { QualityGovernor, type TierName, TIERS } from './quality.ts';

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
  /** Whether the canvas has been cleared, so that the next frame must be drawn even if nothing has moved. */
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

  /** `sinceLast` is the time since the frame before, if that was drawn too. */
  draw(scene: Scene, camera: Camera, sinceLast: number | null): void {
    if (sinceLast !== null && this.chosen === 'auto' && this.governor.measure(sinceLast)) this.fit();
    if (!this.renderer) return;
    pixelAngle.value = 2 / (camera.projectionMatrix.elements[5] * this.renderer.domElement.height);
    this.renderer.render(scene, camera);
    this.stale = false;
  }

  private fit(): void {
    const { antialias, pixelRatio } = TIERS[this.chosen === 'auto' ? this.governor.tier : this.chosen];
    // A context's antialiasing is fixed when it is made.
    if (!this.renderer || antialias !== this.antialias) {
      this.renderer?.dispose();
      this.renderer?.forceContextLoss();
      this.renderer = new WebGLRenderer({ antialias });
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
