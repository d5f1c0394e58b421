// Checks the source of each runtime against that runtime's own types.
import { compileTypes } from './tsc.js';

for (const project of ['tsconfig.pure.json', 'tsconfig.game.json', 'tsconfig.desktop.json', 'e2e/cypress'])
  compileTypes(project);
