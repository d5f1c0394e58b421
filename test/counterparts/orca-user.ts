// Someone who plays with real keys, and knows what has happened only from what Orca says.
import { expect } from 'vitest';
import { until } from './orca-desktop.ts';
import { HUSH } from './speech-server.ts';

/** ms after which a user who has heard nothing of a control steps off it and back. */
const TRY_AGAIN = 5000;

const spoken = (log) => log.filter((entry) => entry !== HUSH).join(' ');
const matches = (speech, words) => (typeof words === 'string' ? speech.includes(words) : words.exec(speech));

export class OrcaUser {
  /** Where the log stood at the last key. */
  pressedAt = 0;
  /** How many times each sentence has been listened for. */
  wanted = new Map();

  constructor(desktop) {
    Object.assign(this, desktop);
  }

  /** What has been said since the last key, and not cut off. */
  get speech() {
    return spoken(this.log.slice(Math.max(this.pressedAt, this.log.lastIndexOf(HUSH))));
  }

  get transcript() {
    return spoken(this.log);
  }

  async key(name) {
    this.pressedAt = this.log.length;
    await this.xdotool('key', name);
  }

  type(text) {
    return this.xdotool('type', '--', String(text));
  }

  /** Waits until all of these have been said, in this order. Returns the last one's match. */
  async hear(...all) {
    let match;
    const isHeard = () => {
      let rest = this.speech;
      return all.every((words) => {
        match = matches(rest, words);
        const text = typeof words === 'string' ? words : match?.[0];
        if (match) rest = rest.slice(rest.indexOf(text) + text.length);
        return match;
      });
    };
    await until(isHeard, () => `${all.join(' | ')}\nOrca ended with: ${this.transcript.slice(-800)}`);
    for (const words of all.filter((each) => typeof each === 'string'))
      this.wanted.set(words, (this.wanted.get(words) ?? 0) + 1);
    return match;
  }

  /** Checks that Orca has said each sentence only as many times as it was listened for. */
  expectNoRepeats() {
    const said = [...this.wanted.keys()].map((words) => [words, this.transcript.split(words).length - 1]);
    expect(new Map(said)).toEqual(this.wanted);
  }

  async step(key) {
    const before = await this.page.evaluateHandle(() => document.activeElement);
    await this.key(key);
    await until(
      () => before.evaluate((element) => element !== document.activeElement),
      () => `${key} to move the focus`,
    );
  }

  /** Tabs to a control, until Orca has said its name. */
  async goTo(name, role = 'button') {
    const control = this.page.getByRole(role, { name, exact: true }).first();
    const wayThere = () =>
      control.evaluate((element) => {
        if (element === document.activeElement) return null;
        const isAhead =
          document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
        return isAhead ? 'Tab' : 'shift+Tab';
      });
    let arrivedAt = 0;
    const isThere = async () => {
      const key = await wayThere();
      if (key) {
        await this.step(key);
        arrivedAt = Date.now();
      } else if (matches(this.speech, name)) return true;
      // After the page has changed under it, Orca takes up the next focus in silence.
      else if (Date.now() - arrivedAt > TRY_AGAIN) {
        const isFirst = await control.evaluate(
          (element) => element.closest('dialog')?.querySelector('button, input, textarea') === element,
        );
        await this.step(isFirst ? 'Tab' : 'shift+Tab');
        await until(
          () => this.speech || Date.now() - arrivedAt > 2 * TRY_AGAIN,
          () => 'any word',
        );
      }
      return false;
    };
    await until(isThere, () => `the name ${name}\nOrca ended with: ${this.transcript.slice(-800)}`);
  }

  async press(name, role = 'button') {
    await this.goTo(name, role);
    await this.key(role === 'radio' || role === 'checkbox' ? 'space' : 'Return');
  }

  /** Presses one of Orca's own keys, such as H for the next heading, until it comes to these words. */
  async seek(key, words) {
    const from = this.log.length;
    const isFound = async () => {
      await this.key(key);
      await until(
        () => this.speech,
        () => `an answer to ${key}\nOrca ended with: ${this.transcript.slice(-800)}`,
      );
      return matches(spoken(this.log.slice(from)), words);
    };
    await until(isFound, () => `${words}\nOrca ended with: ${this.transcript.slice(-800)}`);
  }
}
