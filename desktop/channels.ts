/** The only messages that pass between the page and the app. */
export const CHANNELS = { sleep: 'decant:sleep', isKiosk: 'decant:is-kiosk', setKiosk: 'decant:set-kiosk' };
