// Failures that arise before or outside an operation.
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyError, FastifyInstance } from 'fastify';
import { OPERATIONS } from '../api/operations/index.js';
import { Problem } from '../api/problem.js';
import { nearestName } from '../api/suggest.js';
import { quote } from '../solver/errors.js';
import { type Exchange, exchangeOn, PROBLEM_TYPE, UNMATCHED } from './exchange.js';
import { requestId } from './request-id.js';
import type { Service } from './service.js';

const PATHS = OPERATIONS.map((operation) => operation.path);

export function refuseUnrouted(app: FastifyInstance, exchange: Exchange): void {
  const { method, url = '' } = exchange.request;
  const [path] = url.split('?');
  const allowed = ['GET', 'HEAD', 'POST'].filter(
    (other) => other !== method && app.hasRoute({ method: other, url: path }),
  );
  if (allowed.length > 0) {
    const detail = `${quote(path)} takes ${allowed.join(' or ')}, not ${method}`;
    exchange.refuse(new Problem('method_not_allowed', detail), ['allow', allowed.join(', ')]);
    return;
  }
  const meant = nearestName(path, PATHS);
  const advice = meant === undefined ? 'the routes are listed at /docs' : `did you mean ${meant}?`;
  exchange.refuse(new Problem('not_found', `There is no route ${quote(path)}: ${advice}`));
}

export function refuseForFramework(error: FastifyError, exchange: Exchange): void {
  const { url = '' } = exchange.request;
  const status = error.statusCode ?? 500;
  if (status >= 500) exchange.fail(error);
  else if (error.code === 'FST_ERR_BAD_URL')
    exchange.refuse(new Problem('invalid_request', `The URL ${quote(url)} is broken`));
  else
    exchange.refuse(
      new Problem('invalid_request', `The request for ${quote(url)} is not valid: ${STATUS_CODES[status]}`),
    );
}

function connectionProblem(code: string | undefined): Problem {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return new Problem('request_timeout', 'The request took too long to arrive');
  if (code === 'HPE_HEADER_OVERFLOW') return new Problem('headers_too_large', 'The URL and headers are over 16 KiB');
  return new Problem('invalid_request', `The request is not valid HTTP/1.1 (${code})`);
}

/** Ends a connection that Node's parser has given up on. */
export function refuseConnection(service: Service, error: NodeJS.ErrnoException, socket: Socket): void {
  const exchange = exchangeOn(socket);
  if (socket.writable && error.code !== 'ECONNRESET') {
    if (exchange?.request.complete) {
      // The fault is in a request pipelined behind this one.
      socket.pause();
      exchange.response.once('finish', () => refuseConnection(service, error, socket));
      return;
    }
    const problem = connectionProblem(error.code);
    if (exchange === undefined) refuseOnSocket(service, problem, socket);
    else if (exchange.open) exchange.refuseAndClose(problem);
  }
  socket.destroy();
}

/** Ends a connection on which no byte has moved for a while, unless it is waiting for us. */
export function refuseStalled(socket: Socket): void {
  const exchange = exchangeOn(socket);
  if (exchange?.open) {
    if (exchange.request.complete) return;
    exchange.refuseAndClose(new Problem('request_timeout', 'The body stopped arriving'));
  }
  socket.destroy();
}

function refuseOnSocket({ log, metrics }: Service, problem: Problem, socket: Socket): void {
  const { status, code } = problem;
  const json = JSON.stringify(problem);
  const reqId = requestId();
  log.logger.info({ reqId, status, code });
  metrics.countRequest(UNMATCHED, status, code, 0);
  socket.write(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\nx-request-id: ${reqId}\r\n` +
      `content-type: ${PROBLEM_TYPE}\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
  );
}
