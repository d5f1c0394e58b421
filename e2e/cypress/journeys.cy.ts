// Plays the journeys with Cypress.
import { countDraws, type Page } from '../bench-user.ts';
import { JOURNEYS, type Measured, SHARED_STEPS } from '../journey.ts';
import { SCREENS } from '../screens.ts';
import { type DevTools, FrameUser } from './frame-user.ts';
import { CYPRESS_STEPS } from './steps.ts';

const devTools: DevTools = (command, params) =>
  Cypress.automation('remote:debugger:protocol', { command, params });

for (const { title, screen, steps } of JOURNEYS) {
  it(title, () => {
    const { viewport, hasTouch } = SCREENS[screen];
    const { origin } = new URL(Cypress.config('baseUrl') ?? '');
    const measured: Measured = new Map();

    cy.on('window:before:load', (page) => {
      // A service worker would take Cypress's own page for the game's, since they share an origin.
      Reflect.deleteProperty(page.Navigator.prototype, 'serviceWorker');
      countDraws(page as unknown as Page);
    });
    // Between tests Cypress clears localStorage, but not IndexedDB.
    cy.then(() => devTools('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' }));
    cy.then(() => devTools('Emulation.setTouchEmulationEnabled', { enabled: hasTouch }));
    cy.viewport(viewport.width, viewport.height);

    cy.visit('/').then((page) => {
      const user = new FrameUser(
        page as unknown as Page,
        devTools,
        hasTouch,
        Cypress.config('defaultCommandTimeout'),
      );
      for (const [kind, value] of steps.flatMap((step) => Object.entries(step)) as [string, never][]) {
        if (kind in CYPRESS_STEPS) CYPRESS_STEPS[kind](value, measured);
        else cy.then(() => SHARED_STEPS[kind](user, value, measured));
      }
    });
  });
}
