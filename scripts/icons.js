// Draws the installed app's icons from public/icon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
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
for (const { name, size, scale, fills } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="margin:0;overflow:hidden;background:${fills ? ground : 'none'}"><div style="scale:${scale};display:grid">${svg}</div>`,
  );
  await page.screenshot({ path: join(ROOT, 'public', name), omitBackground: true });
}
await browser.close();
