// A password or a recovery key. Neither is ever an argument, which other users and the shell's history could see.
import { createInterface } from 'node:readline';
import { InputError } from '../../levels/schema/reading.ts';
import { decode } from '../../classroom/server/decode.ts';
import { readFile, STANDARD_INPUT } from '../files.ts';

export const secretFromInput = (): string =>
  readFile(STANDARD_INPUT, 'password', (bytes) => decode(bytes).text.replace(/[\r\n]+$/, ''));

/** Asks at the terminal, and does not show what is typed. */
export function askSecret(question: string): Promise<string> {
  const keys = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(question);
  return new Promise<string>((resolve, reject) => {
    keys.once('line', resolve).once('close', () => reject(new InputError('was not restored')));
  }).finally(() => {
    keys.close();
    process.stderr.write('\n');
  });
}
