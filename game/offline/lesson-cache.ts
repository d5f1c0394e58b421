// The service worker's store of the lessons and languages that are kept only when they are wanted. A lesson is kept whole,
// in each language that has been chosen. Which are kept is known from the files alone, so the two cannot disagree.

interface CachedFile {
  url: string;
  integrity: string;
  /** The code of the one language that needs it, if it is a translation. */
  language?: string;
}
/** By a lesson's id, or a language's code: each of its files, with its hash. */
export type LessonFiles = Record<string, CachedFile[]>;

/** A request on bad Wi-Fi may never end, so it is given up after this many ms. */
const TIMEOUT_MS = 20_000;

/** The lesson whose file this is, in whichever release. */
export const lessonAt = (url: string): string | undefined =>
  /(?:^|\/)assets\/lessons-[^/]+\/[^/]+\/([^/]+)\.json$/.exec(url)?.[1];

/** The language whose titles are in this file, in whichever release. */
const languageAt = (url: string): string | undefined =>
  /\/assets\/lessons-[^/]+\/index\.([^/]+)\.json$/.exec(url)?.[1];

/** Release 0.1.0 kept both of its translations unasked, each as one script among the game's own files. */
const firstLanguageAt = (url: string): string | undefined => /\/assets\/(es|ja)-[^/]+\.js$/.exec(url)?.[1];

export class LessonCache {
  private readonly lessons: Map<string, CachedFile[]>;
  private readonly languages: Map<string, CachedFile[]>;
  private readonly name: string;

  constructor(
    { lessons, languages }: Record<'lessons' | 'languages', LessonFiles>,
    private readonly scope: string,
  ) {
    this.lessons = new Map(Object.entries(lessons));
    this.languages = new Map(Object.entries(languages));
    this.name = `decant-lessons ${scope}`;
  }

  /** Rejects at the first lesson that does not come. */
  async keep(ids: readonly string[]): Promise<void> {
    const wanted = await this.wantedFiles();
    for (const id of ids) await this.fetch(wanted(id));
  }

  /** Keeps a language from now on, and every kept lesson in it. */
  async keepLanguage(code: string): Promise<void> {
    const files = this.languages.get(code);
    if (!files) return;
    await this.fetch(files);
    await this.keep(await this.found(lessonAt));
  }

  /** Fetches this release's files of every language and lesson that an earlier release kept, here or in `gameCache`. */
  async renew(gameCache: string): Promise<void> {
    const codes = [...(await this.found(languageAt)), ...(await this.found(firstLanguageAt, gameCache))];
    for (const code of codes) await this.fetch(this.languages.get(code) ?? []);
    await this.keep(await this.found(lessonAt));
  }

  /** The lessons of this release that would not open with no network. */
  async missing(): Promise<string[]> {
    const [kept, wanted] = [new Set(await this.urls()), await this.wantedFiles()];
    return [...this.lessons.keys()].filter(
      (id) => !wanted(id).every(({ url }) => kept.has(this.scope + url)),
    );
  }

  /** Deletes the files of other releases. */
  async tidy(): Promise<void> {
    const own = new Set(
      [...this.lessons.values(), ...this.languages.values()].flat().map(({ url }) => this.scope + url),
    );
    const cache = await caches.open(this.name);
    for (const url of await this.urls()) if (!own.has(url)) await cache.delete(url, { ignoreVary: true });
  }

  /** Gives a lesson's own file, and its translations into the languages that are kept. */
  private async wantedFiles(): Promise<(id: string) => CachedFile[]> {
    const codes = await this.found(languageAt);
    return (id) =>
      (this.lessons.get(id) ?? []).filter(({ language }) => !language || codes.includes(language));
  }

  /** A captive portal's page fails the hash. */
  private async fetch(files: readonly CachedFile[]): Promise<void> {
    const cache = await caches.open(this.name);
    const fetches = files.map(async ({ url, integrity }) => {
      if (await cache.match(this.scope + url, { ignoreVary: true })) return;
      await cache.add(new Request(this.scope + url, { integrity, signal: AbortSignal.timeout(TIMEOUT_MS) }));
    });
    await Promise.all(fetches);
  }

  /** The lessons or the languages that the kept files belong to. */
  private async found(ownerOf: (url: string) => string | undefined, cache = this.name): Promise<string[]> {
    return [...new Set((await this.urls(cache)).flatMap((url) => ownerOf(url) ?? []))];
  }

  private async urls(cache = this.name): Promise<string[]> {
    return (await (await caches.open(cache)).keys()).map(({ url }) => url);
  }
}
