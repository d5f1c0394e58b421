// Draws the web app's and the desktop app's icons from public/icon.svg. Run it after changing that file.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from './chromium.js';
import { ROOT } from './freshness.js';

const svg = readFileSync(join(ROOT, 'public/icon.svg'), 'utf8');
const ground = /<rect[^>]* fill="([^"]+)"/.exec(svg)?.[1];

/** A system cuts its own shape from an icon that fills its square. Only the middle 80% is sure to be kept. */
const ICONS = [
  { name: 'icon-192.png', size: 192, scale: 1, fills: false },
  { name: 'icon-512.png', size: 512, scale: 1, fills: false },
  { name: 'icon-maskable.png', size: 512, scale: 0.78, fills: true },
  { name: 'icon-apple.png', size: 180, scale: 0.92, fills: true },
];

const browser = await launchChromium();

/** @type {(icon: { size: number, scale?: number, fills?: boolean }) => Promise<Buffer>} */
async function draw({ size, scale = 1, fills = false }) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:0;overflow:hidden;background:${fills ? ground : 'none'}"><div style="scale:${scale};display:grid">${svg}</div>`,
  );
  return page.screenshot({ omitBackground: true });
}

/**
 * Windows' format: a count, a 16-byte entry for each PNG, and the PNGs.
 * @type {(sizes: number[]) => Promise<Buffer>}
 */
async function ico(sizes) {
  const pictures = await Promise.all(sizes.map((size) => draw({ size })));
  const head = Buffer.alloc(6 + 16 * sizes.length);
  head.writeUInt16LE(1, 2);
  head.writeUInt16LE(sizes.length, 4);
  let offset = head.length;
  for (const [i, { length }] of pictures.entries()) {
    const at = 6 + 16 * i;
    // Width, height, no palette, a spare byte, one plane, and 32 bits a pixel. 256 is written as 0.
    head.set([sizes[i] % 256, sizes[i] % 256, 0, 0, 1, 0, 32, 0], at);
    head.writeUInt32LE(length, at + 8);
    head.writeUInt32LE(offset, at + 12);
    offset += length;
  }
  return Buffer.concat([head, ...pictures]);
}

/**
 * Apple's format: chunks within a chunk, whose names give their sizes. Its icons leave a margin.
 * @type {(sizes: Record<string, number>) => Promise<Buffer>}
 */
async function icns(sizes) {
  /** @type {(name: string, contents: Buffer) => Buffer} */
  const chunk = (name, contents) => {
    const head = Buffer.from(name.padEnd(8));
    head.writeUInt32BE(8 + contents.length, 4);
    return Buffer.concat([head, contents]);
  };
  const chunks = Object.entries(sizes).map(async ([name, size]) =>
    chunk(name, await draw({ size, scale: 0.8 })),
  );
  return chunk('icns', Buffer.concat(await Promise.all(chunks)));
}

for (const icon of ICONS) writeFileSync(join(ROOT, 'public', icon.name), await draw(icon));
writeFileSync(join(ROOT, 'desktop/resources/icon.ico'), await ico([16, 32, 48, 256]));
writeFileSync(join(ROOT, 'desktop/resources/icon.icns'), await icns({ ic07: 128, ic08: 256, ic09: 512 }));
await browser.close();
