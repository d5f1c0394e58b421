import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const MODELS = ['liquid', 'chemistry', 'matter'];
/** Which of our folders each may import. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  numbers: [],
  liquid: [],
  chemistry: ['numbers'],
  matter: [],
  haptics: [],
  apparatus: ['lab', 'liquid', 'chemistry'],
  lab: [...MODELS, 'apparatus', 'haptics'],
  levels: ['lab', 'liquid', 'chemistry'],
  events: ['numbers', 'levels'],
  studies: ['lab', 'levels', 'events', 'liquid'],
  text: ['numbers', 'lab', 'levels', 'studies', 'chemistry'],
  ui: ['text', 'numbers'],
  scene: ['lab', 'levels', 'events', 'text', ...MODELS],
  game: ['text', 'ui', 'scene', 'numbers', 'lab', 'levels', 'events', 'studies', ...MODELS, 'haptics'],
  classroom: ['text', 'ui', 'scene', 'numbers', 'lab', 'levels', 'events', 'studies', 'game', ...MODELS],
};
const TYPES_ONLY = { lab: ['haptics'], game: ['haptics'] };
const FOLDERS = [...Object.keys(MAY_IMPORT), 'host', 'desktop', 'bench', 'e2e', 'test', 'scripts'];
const PURE = ['numbers', ...MODELS, 'apparatus', 'lab', 'levels', 'events', 'studies'];

const layering = Object.entries(MAY_IMPORT).map(([folder, allowed]) => {
  // All of classroom/ is in subfolders, so one step up stays inside it. The editor has a bench/ of its own there.
  const leastStepsUp = folder === 'classroom' ? 2 : 1;
  const inside = (names) => `^(\\.\\./){${leastStepsUp},}(${names.join('|')})/`;
  const forbidden = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    // Every folder may import text/message.ts, which imports nothing.
    {
      regex: `${inside(forbidden)}(?!message\\.ts$)`,
      message: `${folder}/ may import only: ${allowed.join(', ') || 'itself'}.`,
    },
  ];
  if (folder in TYPES_ONLY) {
    patterns.push({
      regex: inside(TYPES_ONLY[folder]),
      allowTypeImports: true,
      message: 'Import its types only.',
    });
  }
  if (PURE.includes(folder)) {
    patterns.push({
      regex: '^(three|phaser|howler|preact|idb|node:)',
      message: `${folder}/ is pure and headless.`,
    });
  }
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
  };
});

export default defineConfig(
  { ignores: ['**/dist', 'desktop/out'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'e2e/**', 'test/**'],
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      eqeqeq: 'error',
    },
  },
  ...layering,
  {
    files: ['classroom/{browser,shared}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^node:|/server/', message: 'This runs in the browser.' }] },
      ],
    },
  },
  {
    // A command runs one way: from a device, through the session and its attempt, to the lab. Views only read the lab.
    files: ['{game,scene,ui}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts', 'game/play/session.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'CallExpression > MemberExpression.callee[property.name="apply"]',
          message: 'Give commands with Session.send.',
        },
      ],
    },
  },
  {
    // The build lowers syntax for Safari 16.4, but adds none of the functions that it lacks.
    files: ['{game,scene,ui,text,classroom/browser,classroom/shared}/**/*.{ts,tsx}'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        ...[
          { object: 'AbortSignal', property: 'any' },
          { object: 'Response', property: 'json' },
          { object: 'URL', property: 'canParse' },
          { object: 'URL', property: 'parse' },
          { property: 'checkVisibility' },
          { property: 'showPopover' },
          { property: 'togglePopover' },
        ].map((name) => ({ ...name, message: 'Safari 16 does not have it.' })),
      ],
    },
  },
  {
    files: ['desktop/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '^(?!\\.|node:|@?electron)',
              message: "From here it may be Forge's copy that is found. Use it in host/.",
            },
          ],
        },
      ],
    },
  },
  {
    files: PURE.map((folder) => `${folder}/**/*.ts`),
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'The model has no clock.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use seededRandom.' },
      ],
    },
  },
);
