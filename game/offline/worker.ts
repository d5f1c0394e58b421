// The service worker. It keeps one release whole, and answers for the game alone: never for the teacher's pages or the API.
import { PrecacheController } from 'workbox-precaching';
import { lessonAt, LessonCache, type LessonFiles } from './lesson-cache.ts';
import type { KeepRequest, WorkerRequest } from './messages.ts';
import { fetchLive, jsonResponse, liveOrKept } from './own-lessons.ts';

// The worker's own types cannot be loaded beside the DOM's, so these are the parts that it uses.
interface ExtendableEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}
interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  message: ExtendableEvent & { data: WorkerRequest; ports: MessagePort[] };
  fetch: ExtendableEvent & { request: Request; respondWith(response: Promise<Response>): void };
}
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(): Promise<unknown[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};
/** From scripts/offline.js. */
declare const RELEASE: {
  entry: string;
  files: { url: string; revision: string | null; integrity?: string }[];
  lessons: LessonFiles;
  languages: LessonFiles;
};

const { scope } = self.registration;
const cacheName = `decant-release ${scope}`;
const onThisComputer = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);

const isOurPage = async (response: Response): Promise<boolean> =>
  (await response.clone().text()).includes(RELEASE.entry);

// A captive portal's page fails each file's integrity hash, or this check. The install then fails, and is tried again later.
const release = new PrecacheController({
  cacheName,
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        response.ok && (request.url !== `${scope}index.html` || (await isOurPage(response)))
          ? response
          : null,
    },
  ],
});
release.addToCacheList(RELEASE.files);
const lessons = new LessonCache(RELEASE, scope);

async function page(request: Request): Promise<Response> {
  // An author who has just rebuilt sees the new build at once, and loopback is never slow.
  const fresh = onThisComputer ? await fetch(request).catch(() => undefined) : undefined;
  return fresh ?? (await release.matchPrecache('index.html')) ?? fetch(request);
}

/** A tab that is still on an earlier release finds its own files too, since their names hold their hashes. */
async function file(request: Request, path: string): Promise<Response> {
  const kept = path.startsWith('assets/')
    ? await caches.match(scope + path, { ignoreVary: true })
    : await release.matchPrecache(path);
  return kept ?? fetch(request);
}

async function tidy(event: ExtendableEvent): Promise<void> {
  const alone = (await self.clients.matchAll()).length === 1;
  const { installing, waiting } = self.registration;
  if (alone && !installing && !waiting) await Promise.all([release.activate(event), lessons.tidy()]);
}

async function keep({ keep: ids, language }: KeepRequest, port?: MessagePort): Promise<void> {
  // The answer says what did not come.
  if (language) await lessons.keepLanguage(language).catch(() => undefined);
  await lessons.keep(ids).catch(() => undefined);
  port?.postMessage(await lessons.missing());
}

self.addEventListener('install', (event) => {
  void release.install(event);
  // A release is not taken up until it has all the lessons that the last one kept.
  event.waitUntil(lessons.renew(cacheName));
  // The page asked for its lessons before there was a worker to keep them.
  event.waitUntil(fetchLive(`${scope}lessons.json`, AbortSignal.timeout(10_000)));
});

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('message', (event) => {
  const { data, ports } = event;
  if (typeof data === 'object') event.waitUntil(keep(data, ports.at(0)));
  else event.waitUntil(data === 'take-over' ? self.skipWaiting() : tidy(event));
});

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  if (request.mode === 'navigate') {
    if (path === '' || path === 'index.html') event.respondWith(page(request));
  } else if (path === 'lessons.json') {
    const live = fetchLive(scope + path);
    event.waitUntil(live);
    event.respondWith(liveOrKept(scope + path, live));
  } else if (path === 'devices.json') {
    event.respondWith(fetch(request).catch(() => jsonResponse({ link: false, sensors: 0 })));
  } else if (path.startsWith('assets/') || release.getCacheKeyForURL(path)) {
    event.respondWith(file(request, path));
    // A lesson that has been opened once is kept.
    const lesson = lessonAt(path);
    if (lesson) event.waitUntil(keep({ keep: [lesson] }));
  }
});
