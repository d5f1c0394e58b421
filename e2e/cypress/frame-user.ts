// Cypress shows the game in a scaled frame, and its own commands only simulate events: none can hold a key or drag a finger.
// So these go by Chromium's DevTools protocol, whose coordinates are the whole tab's.
import { BenchUser, type Page, type Picture, type Point, type PointerAction } from '../bench-user.ts';

export type DevTools = (command: string, params: object) => PromiseLike<unknown>;

// prettier-ignore
const KEY_CODES: Record<string, number> = { Tab: 9, Enter: 13, Escape: 27, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
const MOUSE = { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' };
const TOUCH = { down: 'touchStart', move: 'touchMove', up: 'touchEnd' };

export class FrameUser extends BenchUser {
  constructor(
    /** The frame's window, which stays the same object when the page is reloaded. */
    private readonly page: Page,
    private readonly devTools: DevTools,
    private readonly hasTouch: boolean,
    readonly patience: number,
  ) {
    super();
  }

  async inPage<T>(task: (page: Page) => T | Promise<T>): Promise<T> {
    return task(this.page);
  }

  async pointer(action: PointerAction): Promise<unknown> {
    const at = this.toTab()(this.at);
    if (this.hasTouch) {
      const touchPoints = action === 'up' ? [] : [at];
      return this.devTools('Input.dispatchTouchEvent', { type: TOUCH[action], touchPoints });
    }
    if (action === 'down') await this.devTools('Input.dispatchMouseEvent', { type: MOUSE.move, ...at });
    const buttons = {
      button: 'left',
      buttons: action === 'up' ? 0 : 1,
      clickCount: action === 'move' ? 0 : 1,
    };
    return this.devTools('Input.dispatchMouseEvent', { type: MOUSE[action], ...at, ...buttons });
  }

  async key(action: 'down' | 'up', key: string): Promise<unknown> {
    if (!(key in KEY_CODES)) throw new Error(`Add the key "${key}" to KEY_CODES.`);
    // Tab leads out of the frame at its end, and into Cypress's own page.
    if (!this.page.document.hasFocus()) this.page.focus();
    return this.devTools('Input.dispatchKeyEvent', {
      type: action === 'down' ? 'keyDown' : 'keyUp',
      key,
      code: key,
      windowsVirtualKeyCode: KEY_CODES[key],
      text: key === 'Enter' && action === 'down' ? '\r' : '',
    });
  }

  async picture(): Promise<Picture> {
    const { data: png } = (await this.devTools('Page.captureScreenshot', {})) as { data: string };
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]),
    );
    const { width, height } = image;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    if (!pen) throw new Error('There is no 2-D canvas to read the screenshot with.');
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, width, height);
    const toTab = this.toTab(this.page.devicePixelRatio);
    return {
      at(x, y) {
        const pixel = toTab({ x, y });
        const start = 4 * (Math.round(pixel.y) * width + Math.round(pixel.x));
        return data.slice(start, start + 3);
      },
    };
  }

  async tag(name: string): Promise<Point> {
    const tag = await this.until(`the tag "${name}"`, async () =>
      [...this.page.document.querySelectorAll('.tag')].find(({ textContent }) =>
        textContent.toLowerCase().includes(name.toLowerCase()),
      ),
    );
    const { x, y, width } = tag.getBoundingClientRect();
    return { x: x + width / 2, y };
  }

  private toTab(zoom = 1): (point: Point) => Point {
    const frame = this.page.frameElement as HTMLIFrameElement;
    const { left, top, width } = frame.getBoundingClientRect();
    const scale = width / frame.offsetWidth;
    return ({ x, y }) => ({ x: zoom * (left + x * scale), y: zoom * (top + y * scale) });
  }
}
