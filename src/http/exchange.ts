import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { Problem, type ProblemCode } from '../api/problem.js';
import { type BudgetName, Claim, SMALL_BYTES } from '../workers/admission.js';
import { free } from '../workers/free.js';
import { requestId } from './request-id.js';
import type { Service } from './service.js';

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;
const LONGEST_LOGGED_URL = 200;
const JSON_TYPE = 'application/json; charset=utf-8';
export const PROBLEM_TYPE = 'application/problem+json';
/** The route of a request that has none. */
export const UNMATCHED = 'unmatched';

const PROBLEM_HEADERS: Partial<Record<ProblemCode, string[]>> = {
  unauthorized: ['www-authenticate', 'Bearer'],
  overloaded: ['retry-after', '1'],
};

type Answering = ServerResponse & { exchange?: Exchange };

/** The exchange whose turn it is on a connection. Node's own handlers look it up the same way. */
export function exchangeOn(socket: Socket): Exchange | undefined {
  return (socket as Socket & { _httpMessage?: Answering })._httpMessage?.exchange;
}

/** Pipelined responses that wait their turn never hear that their connection has closed. */
const pipelined = new WeakMap<Socket, Set<() => void>>();

function whenClosed(request: IncomingMessage, response: ServerResponse, end: () => void): void {
  response.on('close', end);
  if (response.socket !== null) return;
  const ends = pipelined.get(request.socket) ?? new Set();
  if (!pipelined.has(request.socket)) {
    pipelined.set(request.socket, ends);
    request.socket.once('close', () => {
      for (const waiting of ends) waiting();
    });
  }
  ends.add(end);
  response.once('socket', () => ends.delete(end));
}

/** One request and its answer. When it ends it frees what it held, and is logged and counted. */
export class Exchange {
  readonly service: Service;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly id: string;
  /** The label in metrics. */
  route: string = UNMATCHED;
  /** Stops whatever is under way for it. */
  onEnd: (() => void) | undefined = undefined;
  private readonly claim: Claim;
  private readonly started: number = performance.now();
  private ended: boolean = false;
  private code: ProblemCode | undefined = undefined;
  private bug: unknown = undefined;

  constructor(service: Service, request: IncomingMessage, response: Answering) {
    this.service = service;
    this.request = request;
    this.response = response;
    this.id = requestId(request.headers['x-request-id']);
    this.claim = new Claim(service.admission);
    response.exchange = this;
    whenClosed(request, response, () => this.end());
  }

  /** Whether it still wants an answer. */
  get open(): boolean {
    return !this.ended && !this.response.headersSent;
  }

  /** Holds this many bytes in place of what it held, or refuses the request. */
  admit(budget: BudgetName, bytes: number): boolean {
    if (this.claim.hold(budget, bytes)) return true;
    this.service.metrics.countRefusal(budget);
    this.refuse(new Problem('overloaded', 'The service holds all the data that it has room for: try again'));
    return false;
  }

  answer(text: string, type: string = JSON_TYPE): void {
    this.writeHead(200, type, Buffer.byteLength(text));
    this.response.end(text);
  }

  answerInChunks(chunks: Uint8Array[], size: number): void {
    const { response } = this;
    const { socket } = this.request;
    const timer = setTimeout(() => socket.destroy(), this.service.timeouts.answer);
    this.onEnd = () => clearTimeout(timer);
    this.writeHead(200, JSON_TYPE, size);
    for (const chunk of chunks.slice(0, -1)) response.write(chunk);
    // At shutdown Node takes an ended response for an idle connection, and drops what is still unsent.
    response.write(chunks.at(-1), () => {
      if (!socket.destroyed) {
        response.end();
        if (size > SMALL_BYTES) free(chunks);
      }
    });
  }

  refuse(problem: Problem, headers: string[] | undefined = PROBLEM_HEADERS[problem.code]): void {
    const { request, response } = this;
    const json = this.beginProblem(problem, headers);
    if (request.readableEnded) {
      response.end(json);
      return;
    }
    // Ending now could close the socket under a caller that is still uploading, who would never see the answer.
    response.write(json);
    discardRest(request, () => response.end());
  }

  /** Refuses a request whose rest will never be read. */
  refuseAndClose(problem: Problem): void {
    this.response.end(this.beginProblem(problem, this.service.closing ? [] : ['connection', 'close']));
  }

  fail(bug: unknown): void {
    this.bug = bug;
    if (this.response.headersSent) this.response.destroy();
    else this.refuse(new Problem('internal_error', `This is a bug in the service. Its log has it under ${this.id}`));
  }

  private beginProblem(problem: Problem, headers: string[] | undefined): string {
    const json = JSON.stringify(problem);
    this.code = problem.code;
    this.claim.release();
    this.writeHead(problem.status, PROBLEM_TYPE, Buffer.byteLength(json), headers);
    return json;
  }

  private writeHead(status: number, type: string, length: number, more?: string[]): void {
    const headers = ['content-type', type, 'content-length', String(length), 'x-request-id', this.id];
    if (more !== undefined) headers.push(...more);
    if (this.service.closing) headers.push('connection', 'close');
    this.response.writeHead(status, headers);
  }

  private end(): void {
    if (this.ended) return;
    this.ended = true;
    this.claim.release();
    this.onEnd?.();

    const { request, response, code } = this;
    const { log, metrics } = this.service;
    const delivered = response.headersSent && (response.writableEnded || code !== undefined);
    const status = delivered ? response.statusCode : CALLER_LEFT;
    const ms = performance.now() - this.started;
    metrics.countRequest(this.route, status, code, ms);
    const line = {
      reqId: this.id,
      method: request.method,
      url: loggedUrl(request.url ?? ''),
      status,
      code,
      ms: Math.round(ms * 100) / 100,
    };
    if (this.bug === undefined) log.request(line);
    else log.logger.error({ ...line, err: this.bug });
  }
}

/** A little each turn of the event loop: at full speed, fifty large uploads hold up new connections for a second. */
function discardRest(request: IncomingMessage, done: () => void): void {
  const resume = (): void => void request.resume();
  request.once('end', done).on('data', () => {
    request.pause();
    setImmediate(resume);
  });
}

/** No route reads the query, and a mistaken caller may have put its key there. */
function loggedUrl(url: string): string {
  const query = url.indexOf('?');
  return url.slice(0, query >= 0 && query < LONGEST_LOGGED_URL ? query : LONGEST_LOGGED_URL);
}
