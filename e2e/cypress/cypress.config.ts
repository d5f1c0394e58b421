import { defineConfig } from 'cypress';
import { startHost } from '../../scripts/host.js';
import { bundle } from './bundle.ts';
import { replayDownload } from './downloads.ts';

/** ms. It is there to end a hang: with no GPU, a pour takes a while. */
const PATIENCE = 90_000;

export default defineConfig({
  defaultCommandTimeout: PATIENCE,
  taskTimeout: 2 * PATIENCE,
  // Otherwise each click scrolls its button to the top, and the bench with it.
  scrollBehavior: 'nearest',
  // Otherwise Cypress rewrites the game's check for being in a frame.
  modifyObstructiveCode: false,
  fixturesFolder: false,
  downloadsFolder: '../../dist/cypress/downloads',
  screenshotsFolder: '../../dist/cypress/screenshots',
  e2e: {
    specPattern: '*.cy.ts',
    supportFile: false,
    async setupNodeEvents(on, config) {
      const host = await startHost();
      on('after:run', () => host.stop());
      on('file:preprocessor', ({ filePath, outputPath }) => bundle(filePath, outputPath));
      on('task', { replayDownload: () => replayDownload(config.downloadsFolder, PATIENCE) });
      on('before:browser:launch', (_browser, launch) => {
        // The window is large enough for the game to be shown unscaled, since volumes are read from its pixels.
        launch.args.push(
          '--window-size=1600,1100',
          '--force-device-scale-factor=1',
          '--enable-unsafe-swiftshader',
        );
        return launch;
      });
      return { ...config, baseUrl: host.url };
    },
  },
});
