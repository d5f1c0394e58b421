import { Box2, type Camera, type Scene, Vector2, WebGLRenderer } from 'three';
import type { Rect } from '../camera-rig.ts';
import { Culling } from './culling.ts';
import { WHOLE_SCREEN } from './damage.ts';
import { pixelAngle } from './materials.ts';
import { QualityGovernor, type Tier, type TierName, TIERS } from './quality.ts';
import { compileShaders } from './shader-cache.ts';
import { type Area, SoftwareOutput } from './software-output.ts';

/** Pixels redrawn round a change, for rounding. */
const EDGE = 3;
/** The pixels in a picture while the camera glides, when there is no GPU. */
const GLIDE_PIXELS = 200_000;
/** The least share of its usual width that such a picture keeps. */
const COARSEST = 0.4;
/** Frames with nothing to draw after which a bench is at rest, and not just between two pictures of a flame. */
const AT_REST = 12;
const CORNER: Area = { x: 0, y: 0, width: 1, height: 1 };

/** What there is to draw in one frame. */
export interface Picture {
  room: Scene;
  bench: Scene;
  camera: Camera;
  /** Where it differs from the last, unless the camera has moved. */
  changed: readonly Box2[];
  camerawork: 'none' | 'cut' | 'glide';
  /** Whether the bench has new things on it, which may bring new shaders. */
  restocked: boolean;
}

/** The pixels that a patch touches, and a few more. */
function areaOf({ min, max }: Box2, { width, height }: Area): Area {
  const x = Math.max(0, Math.floor(((1 + min.x) * width) / 2) - EDGE);
  const y = Math.max(0, Math.floor(((1 + min.y) * height) / 2) - EDGE);
  const right = Math.min(width, Math.ceil(((1 + max.x) * width) / 2) + EDGE);
  const top = Math.min(height, Math.ceil(((1 + max.y) * height) / 2) + EDGE);
  return { x, y, width: right - x, height: top - y };
}

/** The patch within which a mesh may touch some pixels. */
function reachOf({ x, y, width, height }: Area, whole: Area): Box2 {
  const point = (across: number, up: number): Vector2 =>
    new Vector2((2 * across) / whole.width - 1, (2 * up) / whole.height - 1);
  return new Box2(point(x - EDGE, y - EDGE), point(x + width + EDGE, y + height + EDGE));
}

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
  /** Null until a context has been asked for. */
  private antialias: boolean | null = null;
  private lost = false;
  private readonly noGpu = hasNoGpu();
  private readonly governor = new QualityGovernor(this.noGpu ? 'low' : 'high');
  /** Null where the browser shows the WebGL canvas itself. */
  private output: SoftwareOutput | null = null;
  private readonly culling = new Culling();
  /** Whether the last picture had fewer pixels than the canvas. */
  private coarse = false;
  /** Frames since anything was drawn. */
  private rested = Infinity;
  private chosen: TierName | 'auto' = 'auto';
  private size = { width: 1, height: 1 };

  /** `onRestored` is called when a lost context has come back, with nothing in it. */
  constructor(private readonly onRestored: () => void) {}

  /** Null while there is no WebGL 2 to draw with. */
  get canvas(): HTMLCanvasElement | null {
    return this.renderer && !this.lost && !this.renderer.getContext().isContextLost()
      ? this.renderer.domElement
      : null;
  }

  get tier(): Tier {
    return TIERS[this.chosen === 'auto' ? this.governor.tier : this.chosen];
  }

  /** Whether it must be drawn again, though nothing has changed. */
  get owed(): boolean {
    return this.stale || this.coarse;
  }

  /** Asks for a new context, if the last was refused or has not come back. */
  retry(): void {
    if (this.canvas) return;
    this.release();
    this.fit();
  }

  choose(quality: TierName | 'auto'): void {
    this.chosen = quality;
    this.fit();
  }

  resize({ width, height }: Rect): void {
    this.size = { width, height };
    this.fit();
  }

  /** Call in place of `draw`, in a frame in which nothing has changed. */
  rest(): void {
    this.output?.show();
    this.rested++;
  }

  /** `sinceLast` is the time since the frame before, if that was drawn. */
  draw(picture: Picture, sinceLast: number | null): void {
    const { bench, camera, changed, camerawork, restocked } = picture;
    this.output?.show();
    if (sinceLast !== null && this.chosen === 'auto' && this.governor.measure(sinceLast)) this.fit();
    const { renderer, output } = this;
    const moved = this.owed || restocked || camerawork !== 'none';
    if (!renderer || (!moved && changed.length === 0)) return this.rest();

    const { width, height } = renderer.domElement;
    const gliding = output !== null && camerawork === 'glide' && (this.coarse || !this.stale);
    const share = gliding ? Math.max(COARSEST, Math.min(1, Math.sqrt(GLIDE_PIXELS / (width * height)))) : 1;
    const whole = { x: 0, y: 0, width: Math.ceil(share * width), height: Math.ceil(share * height) };
    this.coarse = share < 1;
    pixelAngle.value = 2 / (camera.projectionMatrix.elements[5] * whole.height);
    renderer.setViewport(0, 0, whole.width, whole.height);
    bench.updateMatrixWorld();

    const areas = (moved || this.antialias ? [WHOLE_SCREEN] : changed).map((patch) => areaOf(patch, whole));
    if (restocked && !output) this.compile(renderer, picture);
    // The shaders of the better tiers move their meshes, and their GPU has no need of culling.
    if (!this.antialias) this.culling.survey(bench, camera);
    for (const area of areas) this.drawArea(renderer, picture, area, whole, moved);
    this.culling.finish();
    output?.send(areas, whole);
    // The answer to a press is shown at once. Only what goes on moving is shown a frame late.
    if (this.rested > AT_REST || restocked) output?.show();
    if (restocked && output) this.compile(renderer, picture);
    this.rested = 0;
    this.stale = false;
  }

  private drawArea(
    renderer: WebGLRenderer,
    { room, bench, camera }: Picture,
    area: Area,
    whole: Area,
    roomMoved: boolean,
  ): void {
    const { output } = this;
    renderer.setScissor(area.x, area.y, area.width, area.height);
    if (output && !roomMoved) output.restoreRoom(area);
    else renderer.render(room, camera);
    if (roomMoved && !this.coarse) output?.saveRoom(whole);
    this.culling.keep(reachOf(area, whole));
    renderer.clearDepth();
    renderer.render(bench, camera);
  }

  /** It spoils one pixel, so it comes before the picture is drawn, or after that has been copied out. */
  private compile(renderer: WebGLRenderer, { bench, camera }: Picture): void {
    renderer.setScissor(CORNER.x, CORNER.y, CORNER.width, CORNER.height);
    compileShaders(renderer, bench, camera);
    renderer.getContext().flush();
  }

  private fit(): void {
    const { antialias, pixelRatio } = this.tier;
    // These are fixed when a context is made. A slow device keeps its picture and redraws only what changes.
    if (antialias !== this.antialias) this.remake(antialias);
    const ratio = Math.min(pixelRatio, devicePixelRatio);
    const [width, height] = [this.size.width, this.size.height].map((side) =>
      Math.max(1, Math.floor(ratio * side)),
    );
    this.renderer?.setDrawingBufferSize(width, height, 1);
    this.output?.reset();
    this.stale = true;
  }

  private release(): void {
    const { renderer } = this;
    this.renderer = this.antialias = this.output = null;
    renderer?.dispose();
    if (renderer?.getContext().isContextLost() === false) renderer.forceContextLoss();
  }

  private remake(antialias: boolean): void {
    this.release();
    this.antialias = antialias;
    this.lost = false;
    const canvas = document.createElement('canvas');
    // With no alpha it is copied to the page and not blended. Copies within WebGL need all four channels.
    const options = { antialias, alpha: antialias || this.noGpu, preserveDrawingBuffer: !antialias };
    // Asked for here first, because three reports a refusal as an error.
    if (!canvas.getContext('webgl2', options)) return;
    const renderer = (this.renderer = new WebGLRenderer({ canvas, ...options }));
    renderer.autoClear = false;
    renderer.setScissorTest(true);
    if (this.noGpu && !antialias) this.output = new SoftwareOutput(renderer, () => (this.stale = true));
    canvas.addEventListener('webglcontextlost', () => (this.lost ||= renderer === this.renderer));
    canvas.addEventListener('webglcontextrestored', () => {
      if (renderer !== this.renderer) return renderer.forceContextLoss();
      this.lost = false;
      renderer.setScissorTest(true);
      this.output?.reset(true);
      this.onRestored();
    });
  }
}
