// A failure here lists just what a language lacks, has left over, or has got wrong.
import { describe, expect, it } from 'vitest';
import { REAGENTS } from '../chemistry/index.ts';
import { builtInIds, builtInLessons } from '../levels/catalogue.ts';
import { deskFilesOf } from './desk-languages.ts';
import { english } from './english.ts';
import { gapsIn, wantedIn } from './gaps.ts';
import { filesOf, LANGUAGES, loadLanguage } from './languages.ts';
import { phraseFilesOf } from './lesson-files.ts';

/** These have every lesson. Any other language may leave a lesson out, but not a part of one. */
const WHOLE = ['es', 'ja'];
/** The buttons that lessons name. */
const BUTTONS = {
  action: 'undo restart pour stop fine swirl stir putDown look faster leave drop1 tipIn fill letOut',
  panel: 'goggles note',
  'apparatus.balance': 'zero',
  'apparatus.hotplate': 'heat',
  'apparatus.burette': 'run drip dripOnce',
  matter: 'cool squeeze grab left right poke',
  play: 'done',
};
const allFilesOf = async (code) => ({
  ...(await filesOf(code)),
  ...(await deskFilesOf(code)),
  ...phraseFilesOf(code),
});
const escaped = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

describe.each(LANGUAGES.slice(1))('$code', ({ code, decimalMark, ...about }) => {
  it('is complete, with nothing stale, and keeps every blank, number and formula', async () => {
    const spared = WHOLE.includes(code) ? [] : builtInIds.map((id) => `./phrases/${id}.json`);
    expect(gapsIn(code, await allFilesOf(code), decimalMark, spared).join('\n')).toBe('');
  });

  it('says what it is', () => {
    expect(Intl.getCanonicalLocales(code)).toEqual([code]);
    expect(decimalMark).toMatch(/^[.,]$/);
    expect(about).toEqual({
      name: expect.stringMatching(/\S/),
      modelTranslated: expect.any(Boolean),
      direction: expect.stringMatching(/^(ltr|rtl)$/),
    });
  });

  it('calls buttons and name tags in lessons what the screen calls them', async () => {
    const { strings } = await loadLanguage(code);
    const phrases = Object.entries(Object.assign({}, ...Object.values(phraseFilesOf(code))));
    const buttons = Object.entries(BUTTONS).flatMap(([group, keys]) =>
      keys
        .split(' ')
        .map((key) =>
          [english, strings].map((all) => group.split('.').reduce((node, name) => node[name], all)[key]),
        ),
    );
    const tags = phrases.filter(([source]) => /^[A-Z].{0,16}$/.test(source));
    const mentions = [
      ...buttons.map(([name, local]) => [`(?:[Pp]ress|hold|[Uu]se|[Tt]urn on|with) ${escaped(name)}`, local]),
      ...tags.map(([name, local]) => [`(?:[Tt]ap|then|Pick up) (?:the )?${escaped(name)}`, local]),
    ].flatMap(([words, local]) => {
      const named = new RegExp(`\\b${words}(?! (?:once|beaker|bath|cup|water|dye|[A-D1-3])\\b)\\b`);
      return phrases.filter(([source]) => named.test(source)).map(([, text]) => ({ local, text }));
    });
    expect(mentions.length).toBeGreaterThan(200);
    expect(mentions.filter(({ local, text }) => !text.includes(local))).toEqual([]);
  });

  it('has other names only for reagents that there are', async () => {
    const ids = REAGENTS.map(({ id }) => id);
    expect(Object.keys((await loadLanguage(code)).aliases).filter((id) => !ids.includes(id))).toEqual([]);
  });
});

it('can tell a translated lesson by its summary, which is in its own file', () => {
  const files = phraseFilesOf('es');
  expect(
    builtInLessons()
      .filter(({ id, summary }) => !files[`./phrases/${id}.json`][summary])
      .map(({ id }) => id),
  ).toEqual([]);
});

it('asks each language for its own plural forms', () => {
  const formsIn = (code) => [...wantedIn(code)['./ui.json'].keys()].filter((key) => /^map\.stars_/.test(key));
  expect(formsIn('ja')).toEqual(['map.stars_other']);
  expect(formsIn('pl').sort()).toEqual(['few', 'many', 'one', 'other'].map((form) => `map.stars_${form}`));
});

it('names each kind of gap, and its file', async () => {
  const files = structuredClone(await allFilesOf('es'));
  const before = gapsIn('es', files, ',');
  const lesson = files['./phrases/buffers.json'];
  delete files['./ui.json'].app.close;
  files['./ui.json'].play.take = 'Tomar {{nombre}}';
  lesson['An old sentence.'] = 'Una frase vieja.';
  lesson['Buffers'] = '';
  lesson['Millimoles of ethanoate = 50 × 0.10. Each one takes up one H⁺.'] = '50 × 0.10, H⁺';
  lesson['Only the ethanoate takes up H⁺, so leave out the ethanoic acid.'] = 'Solo capta H.';
  expect(gapsIn('es', files, ',').filter((line) => !before.includes(line))).toEqual([
    'es/ui.json: lacks "app.close": Close',
    'es/ui.json: "play.take" must have the blanks: {{name}}',
    'es/phrases/buffers.json: stale "An old sentence."',
    'es/phrases/buffers.json: "Buffers" is empty',
    expect.stringMatching(/"Only the ethanoate.*" has lost H⁺$/),
    expect.stringMatching(/"Millimoles.*" has lost the number 0,10$/),
  ]);
});
