// Looks up what the definitions in apparatus/ say about a kind.
import { z } from 'zod';
import { KINDS } from '../apparatus/kinds.ts';
import { customGlassware, type Glassware } from '../liquid/glassware.ts';
import type { Profile } from '../liquid/shape.ts';
import type { Apparatus } from './definition/definition.ts';
import type { Role } from './definition/traits.ts';
import { toolGlass } from './definition/glass.ts';
import type { Scale } from './measuring/readings.ts';

export type Kind = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as Kind[];
export const kindSchema = z.enum(KIND_NAMES);

/** A vessel with a profile of the author's own has no kind. */
const OWN_VESSEL: Apparatus = { traits: { role: 'vessel', plain: true }, body: [30, 90] };

export const isKind = (name: string | undefined): name is Kind =>
  name !== undefined && Object.hasOwn(KINDS, name);

export const apparatusOf = (kind: string | undefined): Apparatus => (isKind(kind) ? KINDS[kind] : OWN_VESSEL);

/** Those that can be asked for by themselves. */
export const SHELVED_KINDS = KIND_NAMES.filter((kind) => !KINDS[kind].traits.builtIn);

/** What every bench can have. The rest need chemistry. */
export const PLAIN_KINDS = KIND_NAMES.filter((kind) => KINDS[kind].traits.plain);

export const roleOf = (kind: string | undefined): Role => apparatusOf(kind).traits.role;

export function holdsLiquid(kind: string | undefined): boolean {
  const { role, outlet, reservoir } = apparatusOf(kind).traits;
  return role === 'vessel' || outlet !== undefined || reservoir === true;
}

/** Whether it stands still, and lets liquid out of a tap. */
export const hasTap = (kind: string | undefined): boolean =>
  roleOf(kind) === 'fixed' && apparatusOf(kind).traits.outlet !== undefined;

/** Whether a vessel can be stood on it or under it, so that it is in nothing's way. */
export const isStation = (kind: string | undefined): boolean =>
  apparatusOf(kind).traits.station !== undefined;

/** Whether its body is glass that is to be drawn, and not only the room that its parts take up. */
export const isGlass = (kind: string | undefined): boolean =>
  !isKind(kind) || (typeof KINDS[kind].body === 'function' && !KINDS[kind].traits.bare);

/** Whether its name is printed on it. */
export const isLabelled = (kind: string | undefined): boolean =>
  roleOf(kind) === 'vessel' || apparatusOf(kind).traits.labelled === true;

/** The items that come with one that is at `x_m`. */
export function companionsOf(kind: string | undefined, x_m: number): { kind: Kind; x_m: number }[] {
  const { kind: brought, at = [] } = apparatusOf(kind).traits.brings ?? {};
  return isKind(brought) ? at.map((dx) => ({ kind: brought, x_m: Number((x_m + dx).toFixed(4)) })) : [];
}

/** Undefined if it is not an instrument. */
export const scaleOf = (kind: string | undefined): Scale | undefined => apparatusOf(kind).reading;

export const isInstrument = (kind: string | undefined): boolean => scaleOf(kind) !== undefined;

const bodies = new Map<Apparatus, Glassware>();

function makeBody({ body }: Apparatus): Glassware {
  if (typeof body === 'function') return body();
  const [radius, height] = body;
  // prettier-ignore
  return toolGlass([[radius, 0], [radius, height]], { wall: 0, base: 0, support: 'flat' });
}

export function glasswareFor({ kind, profile }: { kind?: string; profile?: Profile }): Glassware {
  if (profile) return customGlassware(profile);
  const apparatus = apparatusOf(kind);
  const body = bodies.get(apparatus) ?? makeBody(apparatus);
  bodies.set(apparatus, body);
  return body;
}
