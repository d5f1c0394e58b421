// Mounts the classroom's routes. Who is asking is settled before any body is read.
import { Readable } from 'node:stream';
import fastifyCookie from '@fastify/cookie';
import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import { InputError } from '../../levels/schema/reading.ts';
import { sentence, type Sentence } from '../../text/sentence.ts';
import { englishOf } from '../../text/desk-languages.ts';
import {
  type Download,
  type Refusal,
  type Route,
  type RouteName,
  ROUTES,
  type Teacher,
  UPLOAD_LIMITS,
  type Who,
} from '../shared/api.ts';
import { damageOf } from '../shared/damage.ts';
import { enrolmentHandlers } from './studies/enrolment-routes.ts';
import { offerParticipantRoutes } from './studies/participant-routes.ts';
import { studyHandlers } from './studies/study-routes.ts';
import { assignmentHandlers } from './assignments.ts';
import { backupHandlers } from './backups/backup-routes.ts';
import { checkupHandlers } from './checkup.ts';
import { classHandlers } from './classes.ts';
import { commentHandlers } from './comments.ts';
import type { Call, Classroom, Handlers } from './context.ts';
import { exportHandlers } from './exports/export-routes.ts';
import { causeOf, Fault, inWords, isDamage, Refused } from './faults.ts';
import { readFields } from './fields.ts';
import { gridHandlers } from './grid.ts';
import { limitGuesses } from './sign-in/guesses.ts';
import { handoverHandlers } from './handover.ts';
import { offerLearnerRoutes } from './learner-routes.ts';
import { learnerHandlers } from './learners.ts';
import { lessonHandlers } from './lessons.ts';
import { Relay } from './live/relay.ts';
import { networkHandlers, noteAddressUsed } from './network.ts';
import { RateStore } from './sign-in/rate-store.ts';
import { reportHandlers } from './reports.ts';
import { rosterHandlers } from './roster/roster-routes.ts';
import { isTrusted, teacherAt } from './sign-in/sessions.ts';
import { teacherHandlers } from './teachers.ts';
import { warningHandlers } from './warnings.ts';
import { workFileHandlers } from './sync/work-file.ts';

const MB = 1024 * 1024;
const signInFirst = (): Refused => new Refused(401, sentence('desk.faults.signIn'));

async function admitted(classroom: Classroom, who: Who, request: FastifyRequest): Promise<Teacher | null> {
  if (who === 'anyone') return null;
  if (who === 'laptop' && !classroom.host.isLaptop(request))
    throw new Refused(403, sentence('desk.faults.laptopOnly'));
  if (!isTrusted(classroom.host, request)) throw new Refused(403, sentence('desk.faults.untrusted'));
  if (who === 'laptop' || who === 'trusted') return null;
  const teacher = await teacherAt(classroom, request);
  if (!teacher) throw signInFirst();
  if (who === 'owner' && !teacher.owner) throw new Refused(403, sentence('desk.faults.ownerOnly'));
  return teacher;
}

const refusalIn = (said: Sentence): Refusal => ({ message: englishOf(said), sentence: said });

function refusalOf(error: FastifyError, request: FastifyRequest): [status: number, body: Refusal] {
  const { message, statusCode = 500 } = error;
  if (error instanceof Refused)
    return [error.status, { message, sentence: error.sentence, retryAfter_s: error.retryAfter_s }];
  if (error instanceof InputError)
    return [400, { message, sentence: error instanceof Fault ? error.sentence : undefined }];
  if (statusCode === 413) {
    const bytes = request.routeOptions.bodyLimit;
    return [
      413,
      refusalIn(
        sentence('desk.faults.overLimit', { limit: bytes < MB ? `${bytes / 1024} KB` : `${bytes / MB} MB` }),
      ),
    ];
  }
  if (statusCode < 500) return [statusCode, { message }];
  const cause = isDamage(error)
    ? sentence('desk.faults.classroomFile', { fault: damageOf(inWords(error)) })
    : causeOf(error);
  return [statusCode, refusalIn(sentence('desk.faults.failed', { cause }))];
}

/** Accepts only JSON and files as bodies. A form on another site can send neither of these types. */
function acceptJsonAndFiles(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );
  // Fastify's own parser would refuse a whole batch for one event's "__proto__", which is harmless here.
  server.addContentTypeParser('application/json', { parseAs: 'string' }, (_, body, done) => {
    try {
      done(null, JSON.parse(String(body)));
    } catch {
      done(new InputError('The request is not valid JSON.'));
    }
  });
}

/** Makes a scope in which an upload is left unread, for routes whose handlers read the request themselves. */
function leavingFilesUnread(scope: FastifyInstance): FastifyInstance {
  scope.removeContentTypeParser('application/octet-stream');
  scope.addContentTypeParser('application/octet-stream', (_request, _body, done) =>
    done(null, Buffer.alloc(0)),
  );
  return scope;
}

const isDownload = (result: object): result is Download =>
  'bytes' in result && (result.bytes instanceof Uint8Array || result.bytes instanceof Readable);

function offer(
  server: FastifyInstance,
  classroom: Classroom,
  route: Route,
  handle: (input: never, call: Call) => Promise<object>,
): void {
  const { method, path, who, input, upload, limit = 'form' } = route;
  const teachers = new WeakMap<FastifyRequest, Teacher | null>();
  server.route({
    method,
    url: path,
    config: { who },
    bodyLimit: UPLOAD_LIMITS[limit],
    onRequest: async (request) => void teachers.set(request, await admitted(classroom, who, request)),
    async handler(request, reply) {
      const { body, query, params } = request;
      if (body !== undefined && Buffer.isBuffer(body) !== Boolean(upload))
        throw new Refused(
          415,
          `Send ${upload ? 'the file as application/octet-stream' : 'application/json'}.`,
        );
      const fields: unknown = upload || body === undefined ? query : body;
      if (typeof fields !== 'object') throw new InputError('The request must be a JSON object.');
      const call: Call = {
        ...classroom,
        get teacher() {
          const teacher = teachers.get(request);
          if (!teacher) throw signInFirst();
          return teacher;
        },
        file: Buffer.isBuffer(body) ? body : Buffer.alloc(0),
        request,
        reply,
      };
      const result = await handle(readFields(input, { ...fields, ...(params as object) }) as never, call);
      if (!isDownload(result)) return result;
      return reply
        .type(result.type)
        .header('content-disposition', `attachment; filename="${result.fileName}"`)
        .send(result.bytes);
    },
  });
}

export async function offerClassroom(root: FastifyInstance, classroom: Classroom): Promise<void> {
  await root.register(async (server) => {
    await server.register(fastifyCookie);
    await server.register(fastifyRateLimit, { global: false, store: RateStore });
    acceptJsonAndFiles(server);
    server.setErrorHandler((error: FastifyError, request, reply) => {
      const [status, refusal] = refusalOf(error, request);
      // Status 503 is not logged. A classroom that is off has been reported once already, and tablets keep asking.
      if (status >= 500 && status !== 503)
        classroom.host.warn(`${request.method} ${request.routeOptions.url}: ${refusal.message}`);
      if (refusal.retryAfter_s) reply.header('retry-after', refusal.retryAfter_s);
      return reply.code(status).send(refusal);
    });

    server.addHook('preHandler', async (request) => {
      if (request.routeOptions.config.who === 'learner') await noteAddressUsed(classroom, request);
    });

    const { passwords, codes } = limitGuesses(server);
    // prettier-ignore
    const handlers: Handlers<RouteName> = {
      ...teacherHandlers(passwords), ...classHandlers, ...learnerHandlers, ...rosterHandlers, ...networkHandlers,
  ...checkupHandlers,
      ...assignmentHandlers, ...lessonHandlers, ...gridHandlers, ...reportHandlers, ...commentHandlers,
      ...warningHandlers, ...workFileHandlers, ...backupHandlers, ...exportHandlers, ...studyHandlers, ...enrolmentHandlers,
      ...handoverHandlers,
    };
    for (const name of Object.keys(ROUTES) as RouteName[]) {
      const route: Route = ROUTES[name];
      if (!route.streamed) offer(server, classroom, route, handlers[name]);
      else
        await server.register((scope) =>
          Promise.resolve(offer(leavingFilesUnread(scope), classroom, route, handlers[name])),
        );
    }
    const relay = new Relay(classroom);
    relay.offer(server);
    offerLearnerRoutes(server, classroom, codes, relay);
    offerParticipantRoutes(server, classroom, codes);
  });
}
