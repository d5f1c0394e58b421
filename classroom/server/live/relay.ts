// The shared bench's two sockets. Who is asking is settled before the upgrade, and again whenever that may have changed.
import type {} from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { BEAT_MS, LEARNER_LIVE_PATH, LIVE_PROTOCOL, TEACHER_LIVE_PATH } from '../../../events/live.ts';
import { cardOf, readToken } from '../sign-in/cards.ts';
import type { Classroom } from '../context.ts';
import { Refused } from '../faults.ts';
import { learnersOf } from '../learners.ts';
import { sessionHash, teacherAt } from '../sign-in/sessions.ts';
import type { Db, LearnerRow } from '../tables.ts';
import { linkChild } from './child-link.ts';
import { linkTeacher } from './teacher-link.ts';
import { Room } from './room.ts';
import { Connection } from './connection.ts';

/** A sign-in may also run out by itself, so links are checked at least this often, in ms, while any request comes. */
const CHECK_EVERY = 10_000;

/** The subprotocols that a request offers. The first must be ours. */
function offeredBy({ headers }: FastifyRequest): string[] {
  return (headers['sec-websocket-protocol'] ?? '').split(',').map((each) => each.trim());
}

function checkVersion(request: FastifyRequest): void {
  if (offeredBy(request)[0] !== LIVE_PROTOCOL)
    throw new Refused(426, `Open a WebSocket with the subprotocol ${LIVE_PROTOCOL}.`);
}

export class Relay {
  /** By teacher. */
  private readonly rooms = new Map<string, Room>();
  private checkedAt = -Infinity;

  constructor(private readonly classroom: Classroom) {}

  /** Whether a child's device should link itself. Until then it opens no socket at all. */
  async wants(learnerId: string): Promise<boolean> {
    if (this.rooms.size === 0) return false;
    const child = await withTeacher(this.classroom.db, learnerId);
    return child !== undefined && (this.rooms.get(child.teacherId ?? '')?.wants(child) ?? false);
  }

  offer(server: FastifyInstance): void {
    const { classroom } = this;
    const { db } = classroom;
    const admitted = new WeakMap<FastifyRequest, (connection: Connection) => void>();
    const socketRoute = (
      path: string,
      who: 'teacher' | 'learner',
      admit: (request: FastifyRequest) => Promise<(connection: Connection) => void>,
    ): void => {
      const onRequest = async (request: FastifyRequest): Promise<void> => {
        admitted.set(request, await admit(request));
        checkVersion(request);
      };
      server.get(path, { websocket: true, config: { who }, onRequest }, (socket, request) =>
        admitted.get(request)?.(new Connection(socket)),
      );
    };

    socketRoute(TEACHER_LIVE_PATH, 'teacher', async (request) => {
      const teacher = await teacherAt(classroom, request);
      if (!teacher) throw new Refused(401, 'Please sign in.');
      return (connection) => {
        const room = this.roomOf(teacher.id);
        room.teacherName = teacher.name;
        linkTeacher(room, sessionHash(request), connection);
      };
    });
    socketRoute(LEARNER_LIVE_PATH, 'learner', async (request) => {
      const bearer = await readToken(db, `Bearer ${offeredBy(request).at(1)}`);
      const child = bearer && (await withTeacher(db, bearer.learnerId));
      if (!child || child.archived || bearer.card !== (await cardOf(db, child)))
        throw new Refused(401, 'Sign in with a card.');
      return (connection) => linkChild(this.roomOf(child.teacherId ?? ''), child, connection);
    });

    // This runs within a request, because only a request waits for a restore to give the database back.
    server.addHook('onSend', async ({ method, routeOptions }, reply) => {
      const mayHaveChanged = method !== 'GET' && routeOptions.config.who !== 'learner';
      const isDue = mayHaveChanged || performance.now() - this.checkedAt > CHECK_EVERY;
      if (isDue && reply.statusCode < 400) await this.checkLinks();
    });
    const timer = setInterval(() => this.rooms.forEach((room) => room.beat()), BEAT_MS).unref();
    server.addHook('preClose', () => {
      clearInterval(timer);
      for (const room of this.rooms.values()) for (const connection of room.connections) connection.cut();
      return Promise.resolve();
    });
  }

  private roomOf(teacherId: string): Room {
    const room = this.rooms.get(teacherId) ?? new Room();
    this.rooms.set(teacherId, room);
    return room;
  }

  /** Closes the links of teachers who have signed out, and of children who were archived, erased or given a new card. */
  private async checkLinks(): Promise<void> {
    const { db } = this.classroom;
    this.checkedAt = performance.now();
    for (const [teacherId, room] of this.rooms) {
      room.keepOnly(await learnersOf(db, teacherId).where('archived', '=', 0).execute());
      for (const { session, connection } of [...room.pages]) {
        const signedIn = await db
          .selectFrom('sessions')
          .select('hash')
          .where('hash', '=', session)
          .where('expires', '>', Date.now())
          .executeTakeFirst();
        if (!signedIn) connection.refuse('Please sign in.');
      }
    }
  }
}

const withTeacher = (db: Db, id: string): Promise<(LearnerRow & { teacherId: string | null }) | undefined> =>
  db
    .selectFrom('learners')
    .innerJoin('classes', 'classes.id', 'classId')
    .selectAll('learners')
    .select('teacherId')
    .where('learners.id', '=', id)
    .executeTakeFirst();
