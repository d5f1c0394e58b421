// Someone at the bench, who goes by the picture and uses real input events. Playwright and Cypress each supply the senses.

export interface Point {
  x: number;
  y: number;
}
export interface Picture {
  /** Red, green and blue. */
  at(x: number, y: number): Uint8Array | Uint8ClampedArray;
}
/** Two tags, and the metres between them. */
export type Ruler = [left: string, right: string, metres: number];
export type PointerAction = 'down' | 'move' | 'up';
export type Page = typeof window & { draws: number };

/** Runs in the page before the game does, so that `stillness` can tell. */
export function countDraws(page = window as Page): void {
  const [deep, flat] = [page.WebGL2RenderingContext.prototype, page.CanvasRenderingContext2D.prototype];
  const [draw, copy] = [deep.drawElements, flat.drawImage];
  page.draws = 0;
  deep.drawElements = function (...parts) {
    page.draws++;
    draw.apply(this, parts);
  };
  // The flat picture copies its backdrop once in each frame that it draws.
  flat.drawImage = function (...parts: unknown[]) {
    if (parts.length === 3 && this.canvas.parentElement?.id === 'bench') page.draws++;
    Reflect.apply(copy, this, parts);
  };
}

export abstract class BenchUser {
  /** Where the pointer is. */
  at: Point = { x: 0, y: 0 };
  /** ms for which to wait for anything. */
  abstract readonly patience: number;

  /** `task` may be sent to the page as text, so it can use nothing from outside itself. */
  abstract inPage<T>(task: (page: Page) => T | Promise<T>): Promise<T>;
  /** With the mouse, or on a touch screen with a finger, at `at`. */
  abstract pointer(action: PointerAction): Promise<unknown>;
  abstract key(action: 'down' | 'up', key: string): Promise<unknown>;
  abstract picture(): Promise<Picture>;
  /** Where the top middle of a name tag is: on the bench, just in front of its item. */
  abstract tag(name: string): Promise<Point>;

  /** Looks until it finds something. */
  async until<T>(wanted: string, look: () => Promise<T | false | undefined>): Promise<T> {
    for (const end = Date.now() + this.patience; Date.now() < end;) {
      const found = await look();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    throw new Error(`Waited in vain for ${wanted}.`);
  }

  /** Waits until the bench has been drawn, and then has not been for a run of frames. */
  stillness(): Promise<void> {
    return this.inPage(async (page) => {
      for (let quiet = 0, seen = 0; quiet < 20; seen = page.draws) {
        await new Promise((resolve) => page.requestAnimationFrame(resolve));
        quiet = page.draws > 0 && page.draws === seen ? quiet + 1 : 0;
      }
    });
  }

  async hold(name: string): Promise<void> {
    await this.stillness();
    const { x, y } = await this.tag(name);
    this.at = { x, y: y - 40 };
    await this.pointer('down');
  }

  async dragBy(dx: number, dy: number, stride = 12): Promise<void> {
    const steps = Math.ceil(Math.hypot(dx, dy) / stride);
    for (let step = 0; step < steps; step++) {
      this.at = { x: this.at.x + dx / steps, y: this.at.y + dy / steps };
      await this.pointer('move');
    }
  }

  letGo(): Promise<unknown> {
    return this.pointer('up');
  }

  /**
   * How much blue liquid an upright 250 mL beaker is drawn as holding, from a screenshot alone. The eye looks down on it
   * by about 17.5°, so the blue reaches from the front of the bottom to the back of the surface.
   */
  async drawnVolume(
    name: string,
    [left, right, metres]: Ruler,
    across = [-9, -6, -3, 0, 3, 6, 9],
  ): Promise<number> {
    const [{ x, y }, from, to, picture] = [
      await this.tag(name),
      await this.tag(left),
      await this.tag(right),
      await this.picture(),
    ];
    const scale = (to.x - from.x) / metres;
    const isBlue = ([red, , blue]: Iterable<number>) => blue - red > 42;
    const bluish = (row: number) =>
      across.filter((mm) => isBlue(picture.at(x + (mm * scale) / 1000, row))).length > across.length / 2;
    const rows = Array.from({ length: Math.round(0.1 * scale) }, (_, up) => y - 2 - up).filter(bluish);
    if (rows.length === 0) return 0;
    const [radius, meniscus, elevation] = [0.0335, 0.0023, (17.5 * Math.PI) / 180];
    const chord = 2 * Math.sqrt(radius ** 2 - (across[across.length >> 1] / 1000) ** 2);
    const height = (rows[0] - rows[rows.length - 1] + 1) / scale;
    const depth = (height - chord * Math.sin(elevation)) / Math.cos(elevation) - meniscus;
    return 1e6 * Math.PI * radius * radius * depth;
  }

  /** Watches the left side of a beaker, where a stream cannot be taken for its contents. */
  async waitForVolume(name: string, ruler: Ruler, mL: number): Promise<void> {
    await this.until(
      `${name} to look as if it held over ${mL} mL`,
      async () => (await this.drawnVolume(name, ruler, [-28, -27, -26])) > mL,
    );
  }
}
