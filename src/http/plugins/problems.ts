import { type IncomingMessage, STATUS_CODES } from 'node:http';
import { PassThrough, type Readable } from 'node:stream';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { OPERATIONS } from '../../api/operations/index.js';
import type { Problem } from '../../api/problem.js';
import { quote } from '../../solver/errors.js';
import { nearestName } from '../../solver/read/suggest.js';
import { Refusal, refusal } from '../refusal.js';

declare module 'fastify' {
  interface FastifyReply {
    problem: Problem | undefined;
    /** The cause of a 500. */
    bug: unknown;
  }
}

export const PROBLEM_MEDIA_TYPE = 'application/problem+json';
const PATHS = OPERATIONS.map((operation) => operation.path);

/** Answers every failure with a problem. */
export const problems = fp(async (app: FastifyInstance) => {
  app.decorateReply('problem').decorateReply('bug');
  // Ahead of the not-found handler, which Fastify reaches only after it has judged the body.
  app.addHook('onRequest', function refuseUnrouted(request, _reply, done) {
    done(request.is404 ? unrouted(request) : undefined);
  });
  app.setNotFoundHandler(unrouted);

  app.setErrorHandler<FastifyError | Refusal>((error, request, reply) => {
    const { problem, headers } = error instanceof Refusal ? error : explain(error, reply);
    const json = Buffer.from(JSON.stringify(problem));
    reply.problem = problem;
    reply.code(problem.status).type(PROBLEM_MEDIA_TYPE).header('content-length', json.length).headers(headers);
    reply.send(request.raw.readableEnded || headers.connection ? json : heldOpen(json, request.raw));
  });
});

function explain(error: FastifyError, reply: FastifyReply): Refusal {
  const { url, id } = reply.request;
  const status = error.statusCode ?? 500;
  if (status < 500)
    return refusal('invalid_request', `The request for ${quote(url)} is not valid: ${STATUS_CODES[status]}`);
  reply.bug = error;
  return refusal('internal_error', `This is a bug in the service. Its log has it under ${id}`);
}

function unrouted({ server, method, url, originalUrl }: FastifyRequest): Refusal {
  if (url !== originalUrl) return refusal('invalid_request', `The URL ${quote(originalUrl)} is broken`);
  const [path] = url.split('?');
  // Not `hasRoute`, which would read the caller's path as a pattern.
  const allowed = ['GET', 'HEAD', 'POST'].filter((other) => server.findRoute({ method: other, url: path }) !== null);
  if (allowed.length > 0 && !allowed.includes(method)) {
    const detail = `${quote(path)} takes ${allowed.join(' or ')}, not ${method}`;
    return refusal('method_not_allowed', detail, { allow: allowed.join(', ') });
  }
  const meant = nearestName(path, PATHS);
  const advice = meant === undefined ? 'the routes are listed at /docs' : `did you mean ${meant}?`;
  return refusal('not_found', `There is no route ${quote(path)}: ${advice}`);
}

/** Gives the answer at once, but ends with the upload: a socket closed under an uploader would lose it the answer. */
function heldOpen(json: Buffer, upload: IncomingMessage): Readable {
  const answer = new PassThrough();
  answer.write(json);
  // A little each turn of the event loop: at full speed, many large uploads would hold up new connections.
  const discard = (): void => {
    upload.pause();
    setImmediate(() => upload.resume());
  };
  upload
    .unpipe()
    .on('data', discard)
    .once('end', () => answer.end())
    .resume();
  return answer;
}
