// A route for each row of the table of operations.
import { Readable } from 'node:stream';
import type { TSchema } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifySchema } from 'fastify';
import { execute, solve } from '../../api/execute.js';
import { parseJson } from '../../api/json/parse.js';
import { MAX_BULK_BYTES, MAX_SINGLE_BYTES, type Operation } from '../../api/operation.js';
import { OPERATIONS } from '../../api/operations/index.js';
import { Problem } from '../../api/problem.js';
import { Problem as ProblemSchema } from '../../api/schemas/problem.js';
import { serialize, sizeOf } from '../../api/serialize.js';
import { validatorFor } from '../../api/validate.js';
import { LEAST_BYTES, SMALL_BYTES } from '../../workers/admission.js';
import type { Job } from '../../workers/job.js';
import type { MapEvent } from '../../workers/map-cache.js';
import { free } from '../../workers/memory.js';
import { type Outcome, Pool, type PoolOptions } from '../../workers/pool.js';
import { MainThread, Unfinished } from '../main-thread.js';
import { jsonBody } from '../plugins/json-body.js';
import { orRefuse, Refusal } from '../refusal.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** A single call's body as it was sent, in case a worker is to solve it. */
    bytes: Buffer;
  }
}

const JSON_TYPE = 'application/json; charset=utf-8';

function schemaOf({ request, answer }: Operation): FastifySchema {
  return { body: request, response: { 200: answer, default: ProblemSchema } };
}

type WorkerSettings = Pick<PoolOptions, 'workers' | 'solveTimeoutMs' | 'mapCacheBytes' | 'workerFile'>;

interface Solvers {
  mainThread: MainThread;
  pool: Pool;
}

export async function operationRoutes(app: FastifyInstance, settings: WorkerSettings): Promise<void> {
  const onMapEvent = (event: MapEvent): void => app.metrics.countMapEvent(event);
  const pool = new Pool({
    ...settings,
    queueTimeoutMs: app.timeouts.queue,
    onShed: () => app.metrics.countRefusal('queueTimeout'),
    onLoss: (cause) => app.metrics.countLoss(cause),
    onSlowTrial: () => app.metrics.countSlowTrial('worker'),
    onMapEvent,
    onError: (err) => app.log.error({ err }, 'a worker failed'),
  });
  app.metrics.watchPool(pool);
  app.addHook('onClose', function closePool() {
    return pool.close();
  });
  await pool.started();
  const onSlowTrial = (): void => app.metrics.countSlowTrial('main');
  const solvers = { pool, mainThread: new MainThread({ maps: pool.maps, onMapEvent, onSlowTrial }) };
  await app.register(singleRoutes, solvers).register(bulkRoutes, solvers);
}

async function singleRoutes(app: FastifyInstance, { mainThread, pool }: Solvers): Promise<void> {
  app.decorateRequest('bytes');
  await app.register(jsonBody, {
    limit: MAX_SINGLE_BYTES,
    // An ordinary single call is never shed: its body costs less than its connection.
    budgetFor: (bytes) => (bytes > LEAST_BYTES ? 'singleCalls' : undefined),
    parse: (bytes, request) => {
      request.bytes = bytes;
      return orRefuse(parseJson(bytes));
    },
  });
  app.setValidatorCompiler<TSchema>(({ schema }) => {
    const validate = validatorFor(schema);
    return (body) => {
      const problem = validate(body, () => '');
      return problem === undefined || { error: new Refusal(problem) };
    };
  });
  for (const operation of OPERATIONS.filter(({ kind }) => kind === 'pair'))
    app.post(operation.path, { schema: schemaOf(operation) }, function answerSingle(request, reply) {
      const answer = mainThread.try(operation, request.bytes.length, () => solve(operation, request.body));
      if (!(answer instanceof Unfinished)) return orRefuse(answer);
      // It waits as bytes alone, and counts with the queue's other jobs, so that it sheds no simple call.
      request.body = undefined;
      const refused = request.admit('smallBulk', request.bytes.length);
      if (refused !== undefined) throw refused;
      return answerFrom(pool, { operationId: operation.id, body: request.bytes }, answer, reply);
    });
}

/** These bodies stay bytes here. Whichever thread solves one also parses it, and validates it by the same schema. */
async function bulkRoutes(app: FastifyInstance, { mainThread, pool }: Solvers): Promise<void> {
  await app.register(jsonBody, {
    limit: MAX_BULK_BYTES,
    budgetFor: (bytes) => (bytes > SMALL_BYTES ? 'largeBodies' : 'smallBulk'),
    parse: (bytes) => bytes,
  });
  app.setValidatorCompiler(() => () => true);
  for (const operation of OPERATIONS.filter(({ kind }) => kind !== 'pair')) {
    app.post<{ Body: Buffer }>(operation.path, { schema: schemaOf(operation) }, function answerBulk({ body }, reply) {
      const outcome = mainThread.try(operation, body.length, (shelf) => {
        const answer = execute(operation, body, shelf);
        return answer instanceof Problem ? answer : serialize(answer);
      });
      if (outcome instanceof Unfinished) return answerFrom(pool, { operationId: operation.id, body }, outcome, reply);
      return answerWith(outcome, reply);
    });
  }
}

type Payload = string | Uint8Array | Readable;

async function answerFrom(pool: Pool, job: Job, { mapId }: Unfinished, reply: FastifyReply): Promise<Payload> {
  const { outcome, abandon } = pool.submit(job, mapId);
  reply.request.onEnd.push(abandon);
  return answerWith(await outcome, reply);
}

function answerWith(outcome: Outcome, reply: FastifyReply): Payload {
  const { request, raw } = reply;
  const answer = orRefuse(outcome);
  // So short an answer fits in the room that any request is charged for, at three bytes a character.
  if (typeof answer === 'string' && 3 * answer.length <= LEAST_BYTES) {
    reply.type(JSON_TYPE);
    return answer;
  }
  const chunks = typeof answer === 'string' ? [new TextEncoder().encode(answer)] : answer;
  const size = sizeOf(chunks);
  const refused = request.admit(size > SMALL_BYTES ? 'largeAnswers' : 'smallBulk', size);
  if (refused !== undefined) {
    free(chunks);
    throw refused;
  }
  reply.type(JSON_TYPE).header('content-length', size);
  if (size <= LEAST_BYTES) return chunks[0];

  const timer = setTimeout(() => request.socket.destroy(), reply.server.timeouts.answer);
  request.onEnd.push((status) => {
    clearTimeout(timer);
    if (status === 200 && size > SMALL_BYTES) free(chunks);
    chunks.length = 0;
  });
  let sent = 0;
  return new Readable({
    highWaterMark: 0,
    read(): void {
      if (sent < chunks.length) this.push(chunks[sent++]);
      // At shutdown Node takes an ended response for an idle connection, and drops what is still unsent.
      else raw.write('', (error) => error || this.push(null));
    },
  });
}
