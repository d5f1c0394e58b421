// Handles "Let tablets join". The choice and the address are remembered from one day to the next.
import type { FastifyRequest } from 'fastify';
import { inPlainHttp, isNumbered } from '../../events/join.ts';
import { sentence } from '../../text/sentence.ts';
import type { Network } from '../shared/api.ts';
import type { Classroom, Handlers } from './context.ts';
import { putSetting, setting } from './database.ts';
import { Refused } from './faults.ts';

/** An old page counts as closed after this many ms of silence. While it is open, it tries again every ten minutes. */
const OLD_PAGE_GONE_AFTER = 11 * 60_000;

type Addresses = Pick<Network, 'addresses' | 'changedFrom' | 'upgradedFrom'>;

/**
 * Three settings say where tablets may hold work: "address" is the first that they were given, "addressChosen" the one
 * that the teacher has since chosen for the cards, and "addressUsed" a number that some tablet uses in place of the name.
 */
export const ADDRESS_SETTINGS = ['address', 'addressChosen', 'addressUsed'] as const;

export async function addressesOf({ db, host: { tablets } }: Classroom): Promise<Addresses> {
  const addresses = tablets.addresses();
  const [given, chosen, used] = await Promise.all(ADDRESS_SETTINGS.map((key) => setting(db, key)));
  const leadsHere = (old: string): boolean =>
    addresses.some((each) => inPlainHttp(each) === inPlainHttp(old));
  const isOnANetwork = addresses.some(isNumbered);
  const first = addresses.includes(chosen) ? chosen : given;
  return {
    // The address that tablets already have stays first.
    addresses: addresses.toSorted((a, b) => Number(b === first) - Number(a === first)),
    changedFrom:
      [given, chosen, used].find((old) => old && !leadsHere(old) && (isOnANetwork || !isNumbered(old))) ??
      null,
    upgradedFrom: given.startsWith('http:') && leadsHere(given) ? given : null,
  };
}

export async function networkOf(classroom: Classroom): Promise<Network> {
  const { db, host } = classroom;
  const { tablets } = host;
  const known = await addressesOf(classroom);
  if (tablets.isOpen && known.addresses.length > 0 && !(await setting(db, 'address')))
    await putSetting(db, 'address', known.addresses[0]);
  return {
    open: tablets.isOpen,
    secure: true,
    ...known,
    oldPageOpen: tablets.oldPageAt !== null && performance.now() - tablets.oldPageAt < OLD_PAGE_GONE_AFTER,
    fingerprints: await tablets.fingerprints(),
  };
}

/** Remembers that a child's tablet reaches the laptop by its number, so that the teacher is warned when that changes. */
export async function noteAddressUsed({ db, host }: Classroom, request: FastifyRequest): Promise<void> {
  const address = `${request.protocol}://${request.host}/`;
  if (request.protocol !== 'https' || !isNumbered(address) || (await setting(db, 'addressUsed'))) return;
  if (host.tablets.addresses().includes(address)) await putSetting(db, 'addressUsed', address);
}

export const wasLeftOpen = async ({ db }: Classroom): Promise<boolean> =>
  (await setting(db, 'tablets')) === 'join';

export const networkHandlers: Handlers<'network' | 'setNetwork'> = {
  network: (_, call) => networkOf(call),
  async setNetwork({ open, addressSeen, address }, call) {
    const { db, host } = call;
    if (address !== undefined && !host.tablets.addresses().includes(address))
      throw new Refused(409, sentence('desk.faults.notOurAddress', { address }));
    await host.tablets.set(open);
    await putSetting(db, 'tablets', open ? 'join' : '');
    if (address !== undefined) await putSetting(db, 'addressChosen', address);
    if (addressSeen)
      for (const key of ADDRESS_SETTINGS)
        if (!host.tablets.addresses().includes(await setting(db, key))) await putSetting(db, key, '');
    return networkOf(call);
  },
};
