// Someone at a browser that WebDriver works. Scripts only look at the page: every press is a real pointer's or key's.
import { PNG } from 'pngjs';
import { error, Key } from 'selenium-webdriver';
import { BenchUser } from '../../../e2e/bench-user.ts';
import { PATIENCE } from './driver.ts';

/** Runs in the page. Gives the control of that name if it is on show, or else the button that brings it out. */
function findControl(name) {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const namesOf = (control) =>
    [control.ariaLabel ?? (control.labels?.[0] ?? control).textContent]
      .concat(
        control.matches('a') ? [...control.querySelectorAll('strong')].map((part) => part.textContent) : [],
      )
      .map((each) => each.trim());
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const named = [...top.querySelectorAll('button, a[href], input')].filter((control) =>
    namesOf(control).some((each) =>
      name.endsWith('…') ? each.startsWith(name.slice(0, -1)) : each === name,
    ),
  );
  const control = named.find(isShown);
  if (control) return { control };
  const openers = named.flatMap((hidden) => [
    hidden.closest('.menu, .dial')?.querySelector(':scope > button:not([aria-expanded=true])'),
    hidden.closest('.foot') && document.querySelector('.unfold'),
  ]);
  return { opener: openers.find((each) => each && isShown(each)) };
}

/** Runs in the page once it has loaded. WebKit's driver can neither tell of errors nor run a script any sooner. */
function gatherErrors(page) {
  const errors = (page.errors = []);
  // A resize that is put off until the next frame is announced as an error, but is none.
  page.addEventListener(
    'error',
    ({ message }) => message.startsWith('ResizeObserver loop') || errors.push(message),
  );
  page.addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}\n${reason?.stack}`));
  page.addEventListener('securitypolicyviolation', ({ blockedURI }) => errors.push(`Blocked: ${blockedURI}`));
  page.console.error = (...parts) => errors.push(parts.join(' '));
}

/** The page was redrawn between finding a control and pressing it, and so nothing was pressed. */
const MISSES = [
  error.StaleElementReferenceError,
  error.ElementClickInterceptedError,
  error.ElementNotInteractableError,
];

async function landed(press) {
  try {
    await press;
    return true;
  } catch (fault) {
    if (MISSES.some((kind) => fault instanceof kind)) return false;
    throw fault;
  }
}

export class User extends BenchUser {
  patience = PATIENCE;
  private readonly heard: string[] = [];

  constructor(readonly driver) {
    super();
  }

  inPage(task, ...values) {
    return this.driver.executeScript(`return (${task})(window, ...arguments)`, ...values);
  }

  /** Makes the page, and not its window, this size. */
  async resize(width, height) {
    const frame = await this.inPage((page) => [page.innerWidth, page.innerHeight]);
    const now = await this.driver.manage().window().getRect();
    const size = { width: now.width + width - frame[0], height: now.height + height - frame[1] };
    await this.driver.manage().window().setRect(size);
  }

  /** Those of every page so far. */
  async errors() {
    this.heard.push(...(await this.inPage((page) => page.errors?.splice(0) ?? [])));
    return this.heard;
  }

  async go(url) {
    await this.errors();
    await this.driver.get(url);
    await this.inPage(gatherErrors);
  }

  /** Opens the game with the guest's settings stored. */
  async open(url, settings) {
    await this.driver.get(new URL('icon.svg', url).href);
    await this.inPage(
      (page, text) => page.localStorage.setItem('decant.settings', text),
      JSON.stringify(settings),
    );
    await this.go(url);
  }

  /** Firefox's driver has only a forced reload, which goes round a service worker. */
  async reload() {
    await this.go(await this.driver.getCurrentUrl());
  }

  text() {
    return this.inPage((page) => page.document.body?.innerText ?? '');
  }

  see(text) {
    return this.until(`the words “${text}”`, async () => (await this.text()).includes(text));
  }

  find(selector) {
    return this.until(selector, () => this.inPage((page, css) => page.document.querySelector(css), selector));
  }

  /** Finds a control by its name, or by the start of it and "…", once `press` has opened whatever hid it. */
  reach(name, press = (opener) => opener.click()) {
    return this.until(`the control “${name}”`, async () => {
      const { control, opener } = await this.driver.executeScript(findControl, name);
      if (opener) await landed(press(opener));
      return control;
    });
  }

  async tap(...names) {
    for (const name of names)
      await this.until(`a press on “${name}”`, async () => landed((await this.reach(name)).click()));
  }

  /** Clicks in a box, types, and presses Enter. */
  async enter(box, text) {
    await box.click();
    await this.type(text + Key.ENTER);
  }

  type(keys) {
    return this.driver.actions().sendKeys(keys).perform();
  }

  key(action, key) {
    return this.driver.actions()[action === 'down' ? 'keyDown' : 'keyUp'](key).perform();
  }

  pointer(action) {
    const actions = this.driver.actions({ async: true });
    if (action !== 'up') actions.move({ x: Math.round(this.at.x), y: Math.round(this.at.y), duration: 0 });
    if (action !== 'move') actions[action === 'down' ? 'press' : 'release']();
    return actions.perform();
  }

  frames(count) {
    return this.inPage(async (page, left) => {
      while (left-- > 0) await new Promise((next) => page.requestAnimationFrame(next));
    }, count);
  }

  tag(name) {
    return this.until(`the tag “${name}”`, () =>
      this.inPage((page, text) => {
        const tag = [...page.document.querySelectorAll('.tag')].find((each) =>
          each.textContent.includes(text),
        );
        const box = tag?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y };
      }, name),
    );
  }

  async picture() {
    const { width, data } = PNG.sync.read(Buffer.from(await this.driver.takeScreenshot(), 'base64'));
    return { at: (x, y) => data.subarray(4 * (Math.round(y) * width + Math.round(x))).slice(0, 3) };
  }
}
