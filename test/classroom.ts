// A teacher and a tablet, as plain clients of a running host.
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { request as http } from 'node:http';
import { request as https } from 'node:https';
import { join } from 'node:path';
import { openSqlite } from '../classroom/server/sqlite.ts';
import { requestFor } from '../classroom/shared/api.ts';
import { BATCH_FORMAT, replySchema, SIGN_IN_PATH, SYNC_PATH } from '../events/sync.ts';

export const PASSWORD = 'a long password';

/** Unlike `fetch`, it can name any Host, and trust a certificate. `options` are those of `http.request`. */
export function send(url, { body, ...options }: Record<string, unknown> = {}) {
  return new Promise((resolve, reject) => {
    const request = (String(url).startsWith('https') ? https : http)(url, options, (response) => {
      const chunks = [];
      response.on('data', (chunk) => chunks.push(chunk)).on('error', reject);
      response.on('end', () => {
        const { statusCode: status, headers } = response;
        const bytes = Buffer.concat(chunks);
        const isJson = bytes.length > 0 && headers['content-type']?.includes('json');
        resolve({ status, headers, bytes, body: isJson ? JSON.parse(String(bytes)) : null });
      });
    });
    request.on('error', reject).end(body);
  });
}

export const post = (url, value, { headers, ...options }: Record<string, object> = {}) =>
  send(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof value === 'string' ? value : JSON.stringify(value),
    ...options,
  });

/** One teacher's browser, with its cookie. */
export class Desk {
  cookie = '';

  constructor(
    public url,
    readonly options = {},
  ) {}

  /** The whole response, whatever its status. */
  async try(name, input = {}, file?, more = {}) {
    const { url, init } = requestFor(name, input, file);
    const headers = { cookie: this.cookie, ...init.headers, ...this.options.headers, ...more.headers };
    const response = await send(new URL(url, this.url), { ...init, ...this.options, ...more, headers });
    this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
    return response;
  }

  /** The reply, or a download's bytes. It throws at a refusal. */
  async call(name, input = {}, file?) {
    const { status, body, bytes } = await this.try(name, input, file);
    if (status !== 200) throw new Error(`${status} ${body?.message}`);
    return body ?? bytes;
  }

  /** In the first class, unless `more` names another. */
  async addLearner(name, more = {}) {
    const [{ id: classId }] = await this.call('classes');
    return this.call('addLearner', { classId, name, ...more });
  }

  async addColleague(name) {
    await this.call('addTeacher', { name, password: PASSWORD });
    const colleague = new Desk(this.url, this.options);
    await colleague.call('signIn', { name, password: PASSWORD });
    return colleague;
  }
}

export async function firstRun(url, options?) {
  const desk = new Desk(url, options);
  await desk.call('setUp', { name: 'Ms Okafor', password: PASSWORD });
  return desk;
}

export const verdict = (more = {}) => ({
  ...{ solved: false, stepsDone: 0, stars: 0, earned: [], answers: [], hints: 0, spilt_mL: 0 },
  ...more,
});

export class Tablet {
  readonly device = randomUUID();
  /** What its clock says. */
  now = Date.UTC(2027, 0, 15);
  sequence = 0;
  learner;
  token;
  deliveryToken;

  constructor(public url) {}

  async signIn(code) {
    const { status, body } = await post(new URL(SIGN_IN_PATH, this.url), { code, device: this.device });
    if (status !== 200) throw new Error(`${status} ${body.message}`);
    return Object.assign(this, body);
  }

  event(type, fields = {}) {
    const { device, now: at, learner } = this;
    const whose = learner && { learner: learner.id };
    return { version: 1, id: randomUUID(), device, sequence: this.sequence++, at, ...whose, type, ...fields };
  }

  /** Makes the events of one attempt. */
  attempt(lesson = 'first-pour') {
    const id = randomUUID();
    const of = (type, fields) => this.event(`attempt-${type}`, { attempt: id, lesson, ...fields });
    return {
      id,
      start: () => of('started', { title: `Title of ${lesson}`, ticks: 0 }),
      step: (stepsDone, ticks = 60) => of('progress', { verdict: verdict({ stepsDone }), ticks }),
      slip: (step) =>
        of('progress', {
          verdict: verdict({ stepsDone: step }),
          mistake: { step, say: 'How much?', answer: 3, feedback: { kind: 'too-low' } },
        }),
      finish: (stars, ticks = 600) =>
        of('finished', { verdict: verdict({ solved: true, stepsDone: 3, stars }), unlocks: [], ticks }),
      part: (index, more = {}) => ({
        attempt: id,
        index,
        recording: { ticks: 60 * index, verdict: verdict(), commands: [], keyframes: [], ...more },
      }),
    };
  }

  batch(events = [], more = {}) {
    return { format: BATCH_FORMAT, version: 1, device: this.device, events, parts: [], ...more };
  }

  post(batch, token = this.token) {
    return post(new URL(SYNC_PATH, this.url), batch, { headers: { authorization: `Bearer ${token}` } });
  }

  async sync(events?, more?, token?) {
    const { status, body } = await this.post(this.batch(events, more), token);
    if (status !== 200) throw new Error(`${status} ${body.message}`);
    return replySchema.parse(body);
  }
}

/** What a device with nothing to hand in sends after each sync. */
export const roamingRequest = (more = {}) => ({
  ...{ format: 'decant-roaming', version: 1, drafts: [], dropped: [], heldDrafts: [] },
  ...{ benches: [], removedBenches: [], heldBenches: [] },
  ...more,
});

/** A new child, signed in on a tablet of their own. */
export async function enrol(desk, name, more?) {
  const child = await desk.addLearner(name, more);
  return { child, tablet: await new Tablet(desk.url).signIn(child.code) };
}

/** Runs the built command, without blocking the test's own requests. */
export function decant(...words) {
  return new Promise((resolve) => {
    execFile(process.execPath, ['dist/host/cli.js', ...words], (error, stdout, stderr) => {
      const json = words.includes('--json') && !error ? JSON.parse(stdout) : null;
      resolve({ status: error?.code ?? 0, stdout, stderr, json });
    });
  });
}

/** The first column of a query on a data folder's database. */
export function query(data, text, ...values) {
  const sqlite = openSqlite(join(data, 'classroom.sqlite'), { readonly: true });
  try {
    return sqlite.prepare(text).pluck().all(values);
  } finally {
    sqlite.close();
  }
}

/** A lesson that is quick to check. Its worked solution gives `answer`, of which 0 is right. */
export const quiz = (more = {}, answer = 0) => ({
  ...{
    format: 'decant-lesson',
    version: 1,
    id: 'quiz',
    topic: 'pouring',
    title: 'Quiz',
    summary: 'One question.',
  },
  bench: { items: [{ id: 'cup', kind: 'beaker', x_m: 0 }] },
  steps: [
    {
      say: 'Is it empty?',
      question: { type: 'choice', choices: [{ text: 'Yes', correct: true }, { text: 'No' }] },
    },
  ],
  solution: [{ do: { type: 'answer', value: answer } }],
  ...more,
});
