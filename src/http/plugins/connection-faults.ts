// Faults that Node finds on a connection, outside any route.
import { STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyInstance, FastifyReply } from 'fastify';
import fp from 'fastify-plugin';
import { Problem } from '../../api/problem.js';
import { UNMATCHED } from '../../metrics/metrics.js';
import { Refusal } from '../refusal.js';
import { requestId } from '../request-id.js';
import { PROBLEM_MEDIA_TYPE } from './problems.js';

export const connectionFaults = fp(async (app: FastifyInstance) => {
  const replyOn = (socket: Socket): FastifyReply | undefined => app.connections.get(socket)?.values().next().value;

  function refuse(problem: Problem, socket: Socket): void {
    const reply = replyOn(socket);
    if (!socket.writable) socket.destroy();
    else if (reply?.request.raw.complete) {
      // The fault is in a request pipelined behind this one.
      socket.pause();
      reply.raw.once('close', () => refuse(problem, socket));
    } else if (reply === undefined) refuseOnSocket(app, problem, socket);
    else if (reply.raw.headersSent || reply.problem !== undefined) socket.destroy();
    else reply.send(new Refusal(problem, { connection: 'close' }));
  }

  app.server.on('clientError', ({ code }: NodeJS.ErrnoException, socket: Socket) =>
    code === 'ECONNRESET' ? socket.destroy() : refuse(problemFor(code), socket),
  );
  // No byte has moved for a while. That is no fault while the caller waits for us.
  app.server.on('timeout', (socket: Socket) => {
    const reply = replyOn(socket);
    if (reply === undefined || reply.raw.headersSent) socket.destroy();
    else if (!reply.request.raw.complete) refuse(new Problem('request_timeout', 'The body stopped arriving'), socket);
  });
});

function problemFor(code: string | undefined): Problem {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return new Problem('request_timeout', 'The request took too long to arrive');
  if (code === 'HPE_HEADER_OVERFLOW') return new Problem('headers_too_large', 'The URL and headers are over 16 KiB');
  return new Problem('invalid_request', `The request is not valid HTTP/1.1 (${code})`);
}

function refuseOnSocket({ log, metrics }: FastifyInstance, problem: Problem, socket: Socket): void {
  const { status, code } = problem;
  const json = JSON.stringify(problem);
  const reqId = requestId();
  log.info({ reqId, status, code });
  metrics.countRequest(UNMATCHED, status, code, 0);
  socket.write(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\nx-request-id: ${reqId}\r\n` +
      `content-type: ${PROBLEM_MEDIA_TYPE}\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
  );
  socket.destroy();
}
