import { randomBytes } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { Problem, type ProblemCode } from '../solver/problem.js';

/** What the exchanges of one app share. */
export interface Service {
  readonly logger: Logger;
  /** From the start of shutdown, every answer closes its connection. */
  closing: boolean;
}

const ID_PREFIX = randomBytes(6).toString('base64url');
let lastId = 0;

export function newRequestId(): string {
  return `${ID_PREFIX}-${(++lastId).toString(36)}`;
}

/** nginx's status for a caller that left before its answer. */
const CALLER_LEFT = 499;
const LONGEST_LOGGED_URL = 200;

/** One request and its answer, which writes one log line when it ends. */
export class Exchange {
  readonly service: Service;
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly id: string = newRequestId();
  private readonly started: number = performance.now();
  private code: ProblemCode | undefined = undefined;
  private bug: unknown = undefined;

  constructor(service: Service, request: IncomingMessage, response: ServerResponse) {
    this.service = service;
    this.request = request;
    this.response = response;
    response.on('close', () => this.record());
  }

  answer(json: string): void {
    this.writeHead(200, 'application/json; charset=utf-8', Buffer.byteLength(json));
    this.response.end(json);
  }

  refuse(problem: Problem, headers: string[] = []): void {
    const { request, response } = this;
    const json = JSON.stringify(problem);
    this.code = problem.code;
    this.writeHead(problem.status, 'application/problem+json', Buffer.byteLength(json), headers);
    if (request.readableEnded) {
      response.end(json);
      return;
    }
    // Ending now could close the socket under a caller that is still uploading, who would never see the answer.
    response.write(json);
    request.once('end', () => response.end()).resume();
  }

  fail(bug: unknown): void {
    this.bug = bug;
    if (this.response.headersSent) this.response.destroy();
    else this.refuse(new Problem('internal_error', `This is a bug in the service. Its log has it under ${this.id}`));
  }

  private writeHead(status: number, type: string, length: number, more?: string[]): void {
    const headers = ['content-type', type, 'content-length', String(length), 'x-request-id', this.id];
    if (more !== undefined) headers.push(...more);
    if (this.service.closing) headers.push('connection', 'close');
    this.response.writeHead(status, headers);
  }

  private record(): void {
    const { request, response } = this;
    const line = {
      reqId: this.id,
      method: request.method,
      url: request.url?.slice(0, LONGEST_LOGGED_URL),
      status: response.headersSent ? response.statusCode : CALLER_LEFT,
      code: this.code,
      ms: Math.round((performance.now() - this.started) * 100) / 100,
    };
    if (this.bug === undefined) this.service.logger.info(line);
    else this.service.logger.error({ ...line, err: this.bug });
  }
}
