import { effect } from '@preact/signals';
import fc from 'fast-check';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { amountsOf, Mixture, REAGENTS } from '../chemistry/index.ts';
import { supplyFault } from '../lab/bench.ts';
import { builtInIds, builtInLesson, builtInLessons, freeBenchLesson } from '../levels/catalogue.ts';
import { colourPuzzle } from '../levels/puzzle.ts';
import { changeSettings, switchSettings } from '../game/storage/settings.ts';
import { english } from './english.ts';
import { LANGUAGES } from './languages.ts';
import { findLessons } from './lesson-search.ts';
import { inWords } from './message.ts';
import { disguise } from './pseudo.ts';
import { findReagents } from './reagent-search.ts';
import { needsTranslating, shownIn } from './sources.ts';
import {
  builtInOnShow,
  figure,
  isTranslated,
  language,
  languageOf,
  meetLesson,
  t,
  words,
  wordsAndReading,
} from './text.ts';
import { startText } from '../game/language.ts';
import { translateData, translateLesson } from '../game/lesson-files.ts';
import { lessonFiles } from './lesson-files.ts';

const page = {};
const browser = { languages: [] };
vi.stubGlobal('document', { documentElement: page });
vi.stubGlobal('navigator', browser);
const files = lessonFiles();
vi.stubGlobal('LESSON_FOLDER', '');
vi.stubGlobal('fetch', async (path) => Response.json(files[path]));
beforeEach(() => changeSettings({ language: null }));

describe('the language', () => {
  it.each([
    ['ja', 'es', ['en'], 'ja'],
    [null, 'es', ['ja'], 'es'],
    [null, null, ['fr-CA', 'ja-JP', 'en'], 'ja'],
    ['', null, ['en-GB', 'es'], 'en'],
    ['es-MX', null, [], 'es'],
    ['ES_419', null, [], 'es'],
    [null, null, ['zh-Hans-CN'], 'zh'],
    [null, null, ['zh-CN'], 'zh'],
    [null, null, ['zh-Hans-HK'], 'zh'],
    [null, null, ['zh-TW', 'zh', 'ja'], 'ja'],
    [null, null, ['zh-Hant-HK'], 'en'],
    [null, null, ['zh-TW', 'zh-CN'], 'zh'],
    [null, 'zh', ['zh-TW'], 'zh'],
    [null, null, ['ar-EG'], 'ar'],
    ['tlh', 'es', ['ja'], 'en'],
    ['../en', null, [], 'en'],
    ['constructor', null, [], 'en'],
  ])('with %j in the address, %j set and %j in the browser is %s', async (asked, set, languages, code) => {
    browser.languages = languages;
    changeSettings({ language: set });
    await startText(asked);
    expect([language.value, page]).toEqual([code, { lang: code, dir: code === 'ar' ? 'rtl' : 'ltr' }]);
  });

  it('finds a key that was asked for before its words were fetched', async () => {
    browser.languages = ['en'];
    await startText(null);
    expect(t('live.send')).toBe('live.send');
    await import('./live-words.ts');
    expect(t('live.send')).toBe('Send');
  });

  it('follows the setting and the learner, and redraws whatever showed text', async () => {
    browser.languages = ['en'];
    await startText(null);
    const shown = [];
    const stop = effect(() => void shown.push(`${t('app.close')} ${words('Water')} ${figure(0.5)}`));
    // Japanese is overtaken while it is still on its way.
    changeSettings({ language: 'ja' });
    changeSettings({ language: 'es' });
    await expect.poll(() => language.value, { timeout: 60_000 }).toBe('es');
    switchSettings('someone-new');
    await expect.poll(() => language.value, { timeout: 60_000 }).toBe('en');
    stop();
    expect(shown).toEqual(['Close Water 0.5', 'Cerrar Agua 0,5', 'Close Water 0.5']);
  });

  it('gives numbers its decimal mark and no grouping, and leaves names alone', async () => {
    await startText('es');
    expect([figure(12345.5), figure(2, 2), figure(-0.25)]).toEqual(['12345,5', '2,00', '-0,25']);
    expect(t('feedback.too-little', { name: 'v1.5 $t(app.name) {{amount}}', amount: 1234.5 })).toMatch(
      /^v1\.5 \$t\(app\.name\) .*1234,5/,
    );
    expect([1, 2].map((count) => t('map.stars', { count }))).toEqual(['1 estrella', '2 estrellas']);
  });
});

describe('a lesson’s words', () => {
  const seeds = Array.from({ length: 12 }, (_, i) => i + 1);
  const lessons = [
    ...seeds.flatMap((seed) => [...builtInLessons(seed), colourPuzzle(seed)]),
    freeBenchLesson(),
  ].map(meetLesson);
  const texts = [...new Set(shownIn(lessons.map((lesson) => ({ ...lesson, messages: undefined }))))].filter(
    needsTranslating,
  );

  it('are translated in a teacher’s copy, by fetching only the lesson that it came from', async () => {
    await startText('es');
    const { steps } = builtInLesson('buffers');
    const other = builtInLesson('titration').summary;
    expect(words(steps[0].say)).toBe(steps[0].say);
    expect(await translateData({ id: 'my-copy', steps: steps.slice(0, 1) })).toBe(true);
    expect(words(steps[0].say)).not.toBe(steps[0].say);
    expect(words(other)).toBe(other);
  });

  it('are in a file that is named by the lesson’s id', () => {
    expect(builtInIds.map((id) => builtInLesson(id).id)).toEqual(builtInIds);
  });

  it('are all known, whichever unknowns are drawn', async () => {
    await Promise.all(builtInIds.map(translateLesson));
    await startText('qps');
    expect(texts.length).toBeGreaterThan(1000);
    expect(texts.filter((text) => !words(text).startsWith('⟦'))).toEqual([]);
  });

  it('have their blanks filled with translations and local numbers', async () => {
    await startText('es');
    const said = (pattern) => words(texts.find((text) => pattern.test(text)));
    expect(said(/^Your salt is iron\(II\) sulfate, made/)).toBe(
      'Tu sal es sulfato de hierro(II), formado por Fe²⁺ y SO₄²⁻. ¿Cuál es su fórmula?',
    );
    expect(said(/The acid was made up as 0\.0\d+ /)).toMatch(/a 0,0\d+ mol\/L/);
    await startText('ja');
    expect(said(/^The recipe is \d+ mL red \+ \d+ mL blue\.$/)).toMatch(
      /^作り方は「赤 \d+ mL \+ 青 \d+ mL」です。$/,
    );
  });

  it('all stay in English in a lesson that is not translated, even those that other lessons share', async () => {
    await startText('ar');
    const lesson = { ...builtInLesson('titration'), summary: 'A lesson that came after the translation.' };
    const [shared, elsewhere] = ['Flask', 'Glycerol'];
    expect([isTranslated(builtInLesson('titration')), isTranslated(lesson)]).toEqual([true, false]);
    builtInOnShow.value = lesson;
    expect(shownIn(lesson).filter((text) => words(text) !== text)).toEqual([]);
    expect([languageOf(words(shared)), languageOf(words(elsewhere))]).toEqual(['en', 'ar']);
    builtInOnShow.value = null;
    expect(words(shared)).toBe('دورق');
  });

  it.each([
    ['ja', 'てきてい', 'titration'],
    ['ja', 'ケッショウ', 'copper-sulfate-crystals'],
    ['ar', 'معايره', 'titration'],
    ['zh', '火山', 'foaming-volcano'],
  ])('let a search in %s for %s find %s', async (code, typed, id) => {
    await Promise.all([startText(code), translateLesson(id)]);
    expect(findLessons([builtInLesson(id)], typed, wordsAndReading)).toHaveLength(1);
  });

  it('pass through untouched if a teacher wrote them', async () => {
    await startText('es');
    const own = [
      'A is heavier.',
      'The recipe is secret.',
      '2.5 + 3.5',
      '__proto__',
      'constructor',
      '$& {seed}',
    ];
    expect(own.map(words)).toEqual(own);
    const starts = fc.constantFrom('', 'A is ', 'Add ', 'The sample was ', 'You need ');
    fc.assert(
      fc.property(starts, fc.string({ unit: 'binary', maxLength: 400 }), (start, rest) => {
        const text = `${start}${rest}~.`;
        return words(text) === text;
      }),
      { seed: 1 },
    );
  });

  it('take their values as they are, whatever signs those hold', () => {
    const wording = { phrase: (text) => text, number: String };
    const message = { key: '{name} has {n} g ($&) {constructor}', values: { name: '$1 {n}', n: 0.5 } };
    expect(inWords(message, wording)).toBe('$1 {n} has 0.5 g ($&) {constructor}');
  });
});

describe('the chemistry', () => {
  it('has its warnings, solids and species known across hundreds of mixtures', async () => {
    await startText('qps');
    const measures = REAGENTS.map(({ id, kind, maxMolar }) =>
      amountsOf({ reagent: id, [kind === 'solid' ? 'g' : 'mL']: 10, molar: maxMolar }),
    );
    const said = new Set();
    for (const [i, one] of measures.entries())
      for (const other of measures.slice(i + 1).filter((_, k) => k % 3 === 0)) {
        const mixture = new Mixture();
        mixture.solve(one.map((amount, channel) => amount + other[channel]));
        const names = [
          ...mixture.solids().map(({ name }) => name),
          ...mixture.species().map((s) => s.formula),
        ];
        for (const text of [...mixture.warnings(), ...names.filter((name) => /^[a-z]/.test(name))])
          said.add(words(text));
      }
    expect(said.size).toBeGreaterThan(50);
    expect([...said].filter((text) => !text.startsWith('⟦'))).toEqual([]);
  });

  it('refuses in the learner’s language', async () => {
    await startText('es');
    const refusal = (more) => words(supplyFault({ liquid: 'hydrochloric-acid', mL: 5, ...more }));
    expect([{ molar: 12.5 }, { molar: -1 }, { celsius: 120 }].map(refusal)).toEqual([
      'Ácido clorhídrico: 12,5 M es demasiado concentrado; el máximo es 12 M',
      'Ácido clorhídrico: una concentración no puede ser negativa, como -1 M',
      'Ácido clorhídrico: 120 °C está fuera del intervalo del agua líquida, de 0 a 100 °C',
    ]);
  });

  it.each([
    ['es', 'acido clorhidrico', 'hydrochloric-acid'],
    ['es', 'NITRATO PLATA', 'silver-nitrate'],
    ['es', 'agua', 'water'],
    ['es', 'agua oxigenada', 'hydrogen-peroxide'],
    ['es', 'vinegar', 'vinegar'],
    ['es', 'KI', 'potassium-iodide'],
    ['ja', '硫酸', 'sulfuric-acid'],
    ['ja', 'エンサン', 'hydrochloric-acid'],
    ['ja', 'えたのーる', 'ethanol'],
    ['ja', 'ｸﾞﾘｾﾘﾝ', 'glycerol'],
    ['ja', 'ＮａＯＨ', 'sodium-hydroxide'],
    ['ar', 'حمض الكبريتيك', 'sulfuric-acid'],
    ['ar', 'ايثانول', 'ethanol'],
    ['ar', 'صودا كاويه', 'sodium-hydroxide'],
    ['zh', '双氧水', 'hydrogen-peroxide'],
    ['ja', 'ねこ', undefined],
    ['en', 'sulphuric', 'sulfuric-acid'],
  ])('in %s, finds %j', async (code, typed, id) => {
    await startText(code);
    expect(findReagents(typed)[0]?.id).toBe(id);
  });

  it.each(LANGUAGES)('in $code, finds each reagent by the name on the shelf', async ({ code }) => {
    await startText(code);
    expect(REAGENTS.filter((each) => !findReagents(words(each.name)).slice(0, 2).includes(each))).toEqual([]);
  });
});

it('the pseudo-language is about 40% longer, keeps its blanks, and is not offered', () => {
  const texts = Object.values(english.feedback);
  const growth = texts.map(disguise).join('').length / texts.join('').length;
  expect(growth).toBeGreaterThan(1.3);
  expect(growth).toBeLessThan(1.45);
  expect(disguise('Pick up {{name}}')).toBe('⟦Pîçk ûp {{name}}⟧');
  expect(LANGUAGES.map(({ code }) => code)).not.toContain('qps');
});
