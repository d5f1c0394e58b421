// A plain web server that knows nothing of Decant, and a short lesson to play on it.
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import * as http from 'node:http';
import * as https from 'node:https';
import { extname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import firstPour from '../levels/lessons/first-pour.json';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
};

/** The built game, by path. */
export function builtGame() {
  const names = readdirSync('dist/game', { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => !/\.(br|gz)$/.test(name) && statSync(join('dist/game', name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join('dist/game', name))]),
  );
}

/**
 * Serves `files` under a sub-path on loopback, and answers any other path with a page, as many hosts do. A test may replace
 * `files`, or set `meddle` to answer in the site's place.
 */
export async function serveSite(files, { name = 'ward.test', tls } = {}) {
  const base = '/school/science%20lab/';
  const site = { files, url: '', asked: [], unknown: [], meddle: () => false };
  const answer = (request, response) => {
    const { pathname } = new URL(request.url, 'http://site');
    const path = pathname.startsWith(base) ? pathname.slice(base.length) || 'index.html' : pathname;
    site.asked.push(path);
    if (site.meddle(path, response)) return;
    const found = site.files[path];
    if (!found) site.unknown.push(path);
    response.writeHead(200, {
      'content-type': TYPES[found ? extname(path) : '.html'] ?? 'application/octet-stream',
      'cache-control': 'no-store',
    });
    response.end(
      found ?? '<!doctype html><title>Our school</title><link rel="icon" href="data:,">Our school',
    );
  };
  const server = tls ? https.createServer(tls, answer) : http.createServer(answer);
  // That is after its pages have closed, so none is cut off as it loads.
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  site.url = `${tls ? 'https' : 'http'}://${name}:${server.address().port}${base}`;
  return site;
}

/** For `meddle`: the network is down. */
export const cutOff = (_path, response) => response.socket.destroy();

const [carry, pour, question] = firstPour.steps;
/** First pour, with less to pour. */
export const SPLASH = {
  ...firstPour,
  id: 'splash',
  title: 'A splash',
  order: 1,
  steps: [carry, { ...pour, goals: [{ type: 'at-least', item: 'beaker', mL: 0.5 }] }, question],
};

/** Runs in the page: whoever plays gets the cheap picture, and buttons that pour a dose. */
export function easySettings() {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    const usual = key.startsWith('decant.settings') ? '{"picture":"flat","doses":true}' : null;
    return getItem.call(this, key) ?? usual;
  };
}

// Each of these takes a page or a frame.
export const see = (page, text) => page.getByText(text).first().waitFor();
export const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
export const follow = (page, name) => page.getByRole('link', { name }).first().click();

export async function pourSplash(page) {
  await press(page, 'Pick up Flask');
  await press(page, 'Pour into Beaker');
  await see(page, 'Now tip it!');
  await page.getByRole('button', { name: /\b1 mL/ }).click();
  await see(page, 'What does it do');
}

export async function finishSplash(page) {
  await press(page, 'It stays flat');
  await see(page, 'You did it!');
}
