// A route for each row of the table of operations.
import { Readable } from 'node:stream';
import type { TSchema } from '@sinclair/typebox';
import type { FastifyInstance, FastifyReply, FastifySchema } from 'fastify';
import { CHEAP_COST, costOf } from '../../api/cost.js';
import { execute, solve } from '../../api/execute.js';
import { parseJson } from '../../api/json/parse.js';
import { MAX_BULK_BYTES, MAX_SINGLE_BYTES, type Operation } from '../../api/operation.js';
import { OPERATIONS } from '../../api/operations/index.js';
import { Problem } from '../../api/schemas/problem.js';
import { serialize, sizeOf } from '../../api/serialize.js';
import { validatorFor } from '../../api/validate.js';
import { LEAST_BYTES, SMALL_BYTES } from '../../workers/admission.js';
import type { Job } from '../../workers/job.js';
import { free } from '../../workers/memory.js';
import { Pool, type PoolOptions } from '../../workers/pool.js';
import { jsonBody } from '../plugins/json-body.js';
import { orRefuse, Refusal } from '../refusal.js';
import { turnIsSpent } from '../turn.js';

declare module 'fastify' {
  interface FastifyRequest {
    /** A single call's body as it was sent, in case a worker is to solve it. */
    bytes: Buffer;
  }
}

/** Up to here a batch takes less time than the trip to a worker. A scene this small can still take seconds. */
const INLINE_BATCH_BYTES = 4 * 1024;

const JSON_TYPE = 'application/json; charset=utf-8';

function schemaOf({ request, answer }: Operation): FastifySchema {
  return { body: request, response: { 200: answer, default: Problem } };
}

type WorkerSettings = Pick<PoolOptions, 'workers' | 'solveTimeoutMs' | 'mapCacheBytes' | 'workerFile'>;

export async function operationRoutes(app: FastifyInstance, settings: WorkerSettings): Promise<void> {
  const pool = new Pool({
    ...settings,
    queueTimeoutMs: app.timeouts.queue,
    onShed: () => app.metrics.countRefusal('queueTimeout'),
    onLoss: (cause) => app.metrics.countLoss(cause),
    onMapEvent: (event) => app.metrics.countMapEvent(event),
    onError: (err) => app.log.error({ err }, 'a worker failed'),
  });
  app.metrics.watchPool(pool);
  app.addHook('onClose', function closePool() {
    return pool.close();
  });
  await pool.started();
  await app.register(singleRoutes, { pool }).register(bulkRoutes, { pool });
}

async function singleRoutes(app: FastifyInstance, { pool }: { pool: Pool }): Promise<void> {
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
      const cost = costOf(operation, request.body);
      if (cost === 0 || (cost <= CHEAP_COST && !turnIsSpent())) return orRefuse(solve(operation, request.body));
      // It waits as bytes alone, and counts with the queue's other jobs, so that it sheds no simple call.
      request.body = undefined;
      const refused = request.admit('smallBulk', request.bytes.length);
      if (refused !== undefined) throw refused;
      return answerFrom(pool, { operationId: operation.id, body: request.bytes }, reply);
    });
}

/** These bodies stay bytes here. Whichever thread solves one also parses it, and validates it by the same schema. */
async function bulkRoutes(app: FastifyInstance, { pool }: { pool: Pool }): Promise<void> {
  await app.register(jsonBody, {
    limit: MAX_BULK_BYTES,
    budgetFor: (bytes) => (bytes > SMALL_BYTES ? 'largeBodies' : 'smallBulk'),
    parse: (bytes) => bytes,
  });
  app.setValidatorCompiler(() => () => true);
  for (const operation of OPERATIONS.filter(({ kind }) => kind !== 'pair')) {
    app.post<{ Body: Buffer }>(
      operation.path,
      { schema: schemaOf(operation) },
      async function answerBulk({ body }, reply) {
        const isLight = operation.cost !== undefined && body.length <= INLINE_BATCH_BYTES && !turnIsSpent();
        if (isLight && costOf(operation, parseJson(body)) <= CHEAP_COST)
          return answerWith(orRefuse(serialize(orRefuse(execute(operation, body)))), reply);
        return answerFrom(pool, { operationId: operation.id, body }, reply);
      },
    );
  }
}

async function answerFrom(pool: Pool, job: Job, reply: FastifyReply): Promise<string | Uint8Array | Readable> {
  const { outcome, abandon } = pool.submit(job);
  reply.request.onEnd.push(abandon);
  const answer = orRefuse(await outcome);
  if (typeof answer !== 'string') return answerWith(answer, reply);
  reply.type(JSON_TYPE);
  return answer;
}

function answerWith(chunks: Uint8Array[], reply: FastifyReply): Uint8Array | Readable {
  const { request, raw } = reply;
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
