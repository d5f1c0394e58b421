// The pages' one way to the host. Whatever goes wrong comes out as an Error whose message is for the teacher.
import { computed, signal } from '@preact/signals';
import { t } from '../../../text/text.ts';
import {
  type InputOf,
  type Refusal,
  type ReplyOf,
  requestFor,
  type Route,
  type RouteName,
  ROUTES,
  type Session,
  UPLOAD_LIMITS,
} from '../../shared/api.ts';

import { say } from './wording.ts';

export const session = signal<Session | null>(null);
/** The id of the teacher who is signed in, or null. */
export const teacherId = computed(() => session.value?.teacher?.id ?? null);
/** The teacher whose sign-in ended without their asking, until they sign out on purpose. What they had typed is kept. */
export const expiredFor = signal<string | null>(null);
/**
 * This count goes up when the classroom turns out to be damaged, and when it has been replaced. The session is
 * then asked for again.
 */
export const reopened = signal(0);
let signingOut = false;
/** This count goes up with each change, so that everything on the screen is fetched again. */
export const changes = signal(0);
// A tab that was left behind must catch up, and must stop showing names if the teacher has signed out in another.
document.addEventListener('visibilitychange', () => document.hidden || changes.value++);

/** The host did not answer. Unlike a refusal, this may clear up by itself. */
export class NoAnswer extends Error {}

/** The host refused the request. `status` is the HTTP status of its reply. */
export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

async function request<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
  file?: File,
): Promise<Response> {
  const { limit = 'form', who }: Route = ROUTES[name];
  if (file && file.size > UPLOAD_LIMITS[limit])
    throw new Error(t('desk.common.tooLarge', { file: file.name, limit: UPLOAD_LIMITS[limit] / 2 ** 20 }));
  const { url, init } = requestFor(name, input, file);
  const response = await fetch(url, init).catch(() => {
    // A browser will not send a file that has been saved again since it was chosen.
    throw new NoAnswer(file ? t('desk.common.notSent', { file: file.name }) : t('desk.common.noAnswer'));
  });
  if (response.ok) return response;
  const { message, sentence } = (await response.json().catch(() => ({}))) as Partial<Refusal>;
  if (response.status === 401 && (who === 'teacher' || who === 'owner')) {
    if (!signingOut) expiredFor.value = teacherId.peek() ?? expiredFor.peek();
    session.value = await ask('session', {});
  }
  // The classroom was damaged under an open page, which makes way for the screen that offers the backups.
  if (response.status === 503 && session.peek()?.teacher) {
    session.value = null;
    reopened.value++;
  }
  throw new Refused(
    sentence
      ? say(sentence)
      : message
        ? t('desk.faults.other', { cause: message })
        : t('desk.common.noAnswer'),
    response.status,
  );
}

/** These routes end the sign-in, or find out that it has ended. */
const SIGN_IN_ROUTES = new Set<RouteName>(['signOut', 'restore', 'session']);
let unsettled = 0;

/** Whether the sign-in may be ending just now, so that a page that updates itself had better wait. */
export const isSignInUnsettled = (): boolean => unsettled > 0;

/** Calls a route of the host, and gives its reply. */
export async function ask<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
  file?: File,
): Promise<ReplyOf<Name>> {
  const count = Number(SIGN_IN_ROUTES.has(name));
  unsettled += count;
  try {
    const response = await request(name, input, file);
    return (await response.json().catch(() => {
      throw new NoAnswer(t('desk.common.noAnswer'));
    })) as ReplyOf<Name>;
  } finally {
    unsettled -= count;
  }
}

/** Like `ask`, for a route that changes something. Everything on the screen is then fetched again. */
export async function change<Name extends RouteName>(
  name: Name,
  input: InputOf<Name>,
  file?: File,
): Promise<ReplyOf<Name>> {
  const reply = await ask(name, input, file);
  changes.value++;
  return reply;
}

export async function fetchFile<Name extends RouteName>(name: Name, input: InputOf<Name>): Promise<Blob> {
  return (await request(name, input)).blob();
}

export async function signOut(): Promise<void> {
  signingOut = true;
  expiredFor.value = null;
  try {
    await ask('signOut', {});
    session.value = await ask('session', {});
  } finally {
    signingOut = false;
  }
}
