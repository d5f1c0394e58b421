// What the game hands to a screen reader. test/counterparts/orca.check.ts listens to a real one.
import { expect } from 'vitest';
import { itInTurn } from '../test/thorough.ts';
import { openGame, PATIENCE } from './player.ts';

const it = itInTurn(4);

/** Notes each message of the announcer, unless a dialog hides it. */
function listen() {
  const { attachShadow } = Element.prototype;
  window.heard = [];
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      if ((document.querySelector('dialog[open]') ?? document).contains(this))
        window.heard.push(...added.map(({ textContent }) => textContent));
    }).observe(root, { childList: true, subtree: true });
    return root;
  };
}

it('tells each step, reply and result once, to a reader that passes on no key but Enter', async () => {
  const player = await openGame('?lesson=first-pour', {
    settings: { picture: 'off', waits: true },
    prepare: listen,
  });
  const times = async (words) =>
    (await player.page.evaluate(() => window.heard.join(' '))).split(words).length - 1;
  const hear = (words, count = 1) => expect.poll(() => times(words), PATIENCE).toBe(count);
  const press = (name) => player.button(name).press('Enter');

  await hear('Pick up the flask');
  await press('Pick up Flask');
  await hear('You are holding Flask.');
  expect(await player.button('Put down Flask').getAttribute('aria-description')).toBeNull();
  await press('Pour into Beaker');
  await hear('Now tip it!');
  // With no other key between them, three presses would be taken for a switch's.
  await press('+50 mL');
  await hear('holds 50 mL');
  await press('+50 mL');
  await hear('the flask? Choose one: It tips over with the flask. It stays flat. It makes a hill.');
  for (const count of [1, 2]) {
    await press('It makes a hill');
    await hear('Is the middle higher than the edges?', count);
  }
  await press('It stays flat');
  await hear('2 of 3 stars. Yes! Gravity keeps it flat. A liquid takes the shape');
  expect(await Promise.all(['Pick up the flask', 'Now tip it!', 'Gravity', 'A liquid'].map(times))).toEqual([
    1, 1, 1, 1,
  ]);
});
