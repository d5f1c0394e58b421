// Debian's Firefox: Gecko, SpiderMonkey, and NSS for certificates.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { toolFolder } from '../../scripts/counterpart-tools.js';
import { playIn } from './browsers/cases.ts';

/** geckodriver turns off updates and telemetry. These turn off the rest of what Firefox asks of the internet unbidden. */
const QUIET = {
  'app.normandy.enabled': false,
  'app.shield.optoutstudies.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.provider.mozilla.updateURL': '',
  'browser.topsites.contile.enabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

playIn((home, { name, certificate }) => {
  const profile = join(home, 'profile');
  mkdirSync(profile);
  const certutil = (words, input?) => execFileSync('certutil', ['-d', `sql:${profile}`, ...words], { input });
  certutil(['-N', '--empty-password']);
  certutil(['-A', '-t', 'C,,', '-n', 'Decant'], certificate);
  const prefs = { ...QUIET, 'network.dns.localDomains': name };
  return {
    command: [join(toolFolder('geckodriver'), 'bin/geckodriver'), '--websocket-port=0'],
    // Without this, a released Firefox ignores `services.settings.server`.
    env: { MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    capabilities: {
      'moz:firefoxOptions': { binary: '/usr/bin/firefox-esr', args: ['-profile', profile], prefs },
    },
  };
});
