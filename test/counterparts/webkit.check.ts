// Debian's WebKitGTK: Safari's layout and JavaScript engines, but GnuTLS for certificates, and none of an iPad's input.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { playIn } from './browsers/cases.ts';

playIn((home, { name, certificate }) => {
  // WebKitGTK has only the system's lists of names and authorities. bubblewrap shows it others, and changes neither.
  const replace = (path, contents) => {
    const own = join(home, path.replaceAll('/', '-'));
    writeFileSync(own, contents);
    return ['--ro-bind', own, path];
  };
  return {
    command: [
      ...['bwrap', '--die-with-parent', '--dev-bind', '/', '/'],
      ...replace('/etc/hosts', `127.0.0.1 localhost ${name}\n`),
      ...replace('/etc/ssl/certs/ca-certificates.crt', certificate),
      'WebKitWebDriver',
    ],
  };
});
