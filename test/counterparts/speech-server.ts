// Takes the place of Speech Dispatcher, and writes down what a screen reader asks it to say. The protocol is SSIP.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Stands in the log where the reader silenced the voice. */
export const HUSH = Symbol('hush');

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const plain = (ssml) =>
  ssml
    .replace(/<[^>]*>/g, '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity])
    .replace(/\s+/g, ' ')
    .trim();

/** Listens on a Unix socket, and adds each utterance to `log`. */
export async function serveSpeech(path, log) {
  let messages = 0;
  const server = createServer((socket) => {
    const reply = (code, ...values) =>
      socket.write([...values.map((value) => `${code}-${value}`), `${code} OK`, ''].join('\r\n'));
    /** The lines of the utterance that is arriving, if one is. */
    let lines = null;
    const reader = createInterface({ input: socket, crlfDelay: Infinity });
    // The reader is stopped without a goodbye.
    reader.on('error', () => {});
    reader.on('line', (line) => {
      if (lines && line !== '.') lines.push(line);
      else if (lines) {
        log.push(plain(lines.join(' ')));
        lines = null;
        reply(225, ++messages);
      } else if (line === 'SPEAK') {
        lines = [];
        reply(230);
      } else {
        if (line.startsWith('CANCEL')) log.push(HUSH);
        // The client's id, and every setting that is asked for, is 1. Every list is empty.
        reply(200, ...(/^(HISTORY )?GET /.test(line) ? [1] : []));
      }
    });
  });
  await once(server.listen(path), 'listening');
  return server;
}
