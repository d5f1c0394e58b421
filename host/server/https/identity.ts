// The name and the certificates by which tablets know this computer. They are kept in `https.json` in the data folder.
import { randomInt, X509Certificate } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { makeFolder } from '../../../classroom/server/folders.ts';
import { inWords } from '../../../classroom/server/faults.ts';
import { queue } from '../../../classroom/server/queue.ts';
import { InputError } from '../../../levels/schema/reading.ts';
import { CODE_LETTERS } from '../../../events/card-code.ts';

const FILE = 'https.json';
const FORMAT = 'decant-https';
const NAME = /decant-[a-z\d]{6}\.local/;
/** A server's certificate is replaced when it has less than this left, in ms. */
const RENEW_WITHIN = 30 * 24 * 3600_000;

const certificate = z.string().refine((pem) => {
  try {
    return Boolean(new X509Certificate(pem));
  } catch {
    return false;
  }
});
const keyPair = z.object({ cert: certificate, key: z.string().includes('PRIVATE KEY') });
const authoritySchema = z.object({
  /** The names and addresses that the authority can vouch for. */
  hosts: z.array(z.string()),
  /** What a tablet installs. */
  root: certificate,
  issuer: keyPair,
  /**
   * The server's certificate is kept, because a browser whose warning was passed remembers only that very certificate.
   */
  server: keyPair,
});
export type Authority = z.infer<typeof authoritySchema>;

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(1),
  name: z.string().regex(NAME),
  /** The authorities, the oldest first. None is ever dropped, since a tablet may trust it. */
  authorities: z.array(authoritySchema),
});
type Stored = z.infer<typeof fileSchema>;

const drawLetters = (length: number): string =>
  Array.from({ length }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');

const drawName = (): string => `decant-${drawLetters(6)}.local`.toLowerCase();

function isGood(pem: string): boolean {
  const { validFrom, validTo } = new X509Certificate(pem);
  return Date.parse(validFrom) <= Date.now() && Date.now() + RENEW_WITHIN < Date.parse(validTo);
}

const hasRunOut = ({ root }: Authority): boolean =>
  Date.parse(new X509Certificate(root).validTo) < Date.now();

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const textAt = (path: string): string | null => (existsSync(path) ? readFileSync(path, 'utf8') : null);

/** Reads a data folder's name and authorities, and makes or mends nothing. It gives null if it has none yet. */
export function identityIn(data: string): Stored | 'unreadable' | null {
  const text = textAt(join(data, FILE));
  return text === null ? null : (fileSchema.safeParse(parsed(text)).data ?? 'unreadable');
}

export class Identity {
  private readonly path: string;
  private held?: Stored;
  private readonly inTurn = queue();

  /** `usualHosts` gives this computer's other names and its addresses, for a new authority to cover too. */
  constructor(
    data: string,
    private readonly usualHosts: () => string[],
    private readonly warn: (message: string) => void,
  ) {
    this.path = join(data, FILE);
  }

  /** Like "decant-b7kq3m.local". It is drawn at random, so it tells the network nothing of the teacher. */
  get name(): string {
    return this.stored.name;
  }

  /** Unlike `name`, this writes no file. */
  isCalled(name: string): boolean {
    return NAME.test(name) && (this.held !== undefined || existsSync(this.path)) && name === this.name;
  }

  /**
   * The oldest authority that covers one of this computer's names or addresses. An address that none covers gets a new
   * one, since an authority that covered every address that a laptop might get would vouch for other machines too.
   */
  authorityFor(host: string): Promise<Authority> {
    return this.inTurn(() => this.findOrMake(host));
  }

  private async findOrMake(host: string): Promise<Authority> {
    const { name, authorities } = this.stored;
    let authority = authorities.find((each) => each.hosts.includes(host) && !hasRunOut(each));
    if (authority && isGood(authority.server.cert)) return authority;

    const { makeAuthority, makeServerCertificate } = await import('./certificates.ts');
    if (authority) authority.server = await makeServerCertificate(authority.issuer, authority.hosts);
    else {
      const hosts = [...new Set([name, host, ...this.usualHosts()])];
      // A title is never used again. Firefox lets nobody past a new authority that has the title of one that it trusts.
      const title = `Decant ${name} ${drawLetters(6)}`;
      const { root, issuer } = await makeAuthority(title, hosts);
      authority = { hosts, root, issuer, server: await makeServerCertificate(issuer, hosts) };
      authorities.push(authority);
    }
    this.save(this.stored);
    return authority;
  }

  private get stored(): Stored {
    return (this.held ??= this.read());
  }

  private read(): Stored {
    const text = textAt(this.path);
    const data = parsed(text ?? '');
    const whole = fileSchema.safeParse(data).data;
    if (whole) return whole;
    if (z.object({ format: z.literal(FORMAT), version: z.int().min(2) }).safeParse(data).success)
      throw new InputError(
        `${this.path} is from a later release of Decant. Update Decant to let tablets join.`,
      );
    // The tablets' work belongs to the host's name, so the name is kept if it can still be read from the damaged file.
    const [name = drawName()] = NAME.exec(text ?? '') ?? [];
    if (text !== null)
      this.warn(`${this.path} was damaged, so tablets must trust a new certificate for ${name}`);
    const fresh: Stored = { format: FORMAT, version: 1, name, authorities: [] };
    this.save(fresh);
    return fresh;
  }

  /** If this fails, https still works until Decant is stopped. */
  private save(stored: Stored): void {
    const draft = `${this.path}.new`;
    try {
      makeFolder(dirname(this.path), 0o700);
      writeFileSync(draft, JSON.stringify(stored, null, 2), { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    } catch (error) {
      this.warn(`the name and certificate for tablets could not be saved: ${inWords(error)}`);
    }
  }
}
