import type { FastifyInstance, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { quote } from '../../solver/errors.js';
import { type BudgetName, LEAST_BYTES, SMALL_BYTES } from '../../workers/admission.js';
import { readBody, readGzipBody } from '../read-body.js';
import { type Refusal, refusal } from '../refusal.js';
import { atEndOfTurn, turnIsSpent } from '../turn.js';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const GZIP = /^(?:x-)?gzip$/i;

export interface BodyRules {
  /** Bytes, once inflated. */
  limit: number;
  /** The budget that a body of this size counts against, if any. */
  budgetFor: (bytes: number) => BudgetName | undefined;
  /** Makes `request.body`, or throws. */
  parse: (bytes: Buffer, request: FastifyRequest) => unknown;
}

/** Has its scope take JSON, plain or gzipped. */
export const jsonBody = fp(async (app: FastifyInstance, rules: BodyRules) => {
  app.addHook('preParsing', function admitBody(request, reply, _payload, done) {
    const refused = checkMedia(request) ?? makeRoom(request, rules, reservation(request, rules));
    if (refused !== undefined) return done(refused);
    // The parameters mean nothing here, and Fastify would refuse a malformed one.
    request.headers['content-type'] = 'application/json';
    if (request.headers.expect !== undefined && request.raw.httpVersionMinor > 0) reply.raw.writeContinue();
    done();
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', (request, payload, done) => {
    const parse = (read: Buffer | Error): void => {
      if (request.ended) return;
      try {
        if (read instanceof Error) done(null, read);
        // A long single call can outlast a turn, so it waits for a turn with time to spare.
        else if (read.length > LEAST_BYTES && turnIsSpent()) onRead(read);
        else done(null, rules.parse(read, request));
      } catch (error) {
        done(null, error);
      }
    };
    const onRead = (read: Buffer | Error): void => atEndOfTurn(() => parse(read));
    const ask = (bytes: number): Refusal | undefined => makeRoom(request, rules, bytes);
    if (isGzipped(request)) readGzipBody(payload, rules.limit, ask, onRead);
    else readBody(payload, declaredSize(request) || rules.limit, reservation(request, rules), ask, onRead);
  });
  // The parser hands on its error as the body. If it failed, Fastify would close the connection under an uploader.
  app.addHook('preValidation', function refuseUnreadBody({ body }, _reply, done) {
    done(body instanceof Error ? body : undefined);
  });
});

function isGzipped({ headers }: FastifyRequest): boolean {
  return GZIP.test(headers['content-encoding'] ?? '');
}

/** Once inflated. 0 if it is not known. */
function declaredSize(request: FastifyRequest): number {
  return isGzipped(request) ? 0 : Number(request.headers['content-length'] ?? 0);
}

/**
 * Large uploads reserve their room, or a crowd of them would all be refused half way. Small ones pay as they arrive,
 * or a few silent callers could take all the room.
 */
function reservation(request: FastifyRequest, { limit }: BodyRules): number {
  const declared = declaredSize(request);
  return declared > Math.min(SMALL_BYTES, limit) ? declared : 0;
}

function checkMedia({ headers }: FastifyRequest): Refusal | undefined {
  const { 'content-type': type, 'content-encoding': encoding } = headers;
  if (type !== 'application/json' && !JSON_TYPE.test(type ?? '')) {
    const got = type === undefined ? 'none' : quote(type);
    return refusal('unsupported_media_type', `Send the header "Content-Type: application/json"; got ${got}`);
  }
  if (!encoding || GZIP.test(encoding) || encoding.toLowerCase() === 'identity') return undefined;
  const detail = `Send the body uncompressed, or with "Content-Encoding: gzip"; got ${quote(encoding)}`;
  return refusal('unsupported_media_type', detail, { 'accept-encoding': 'gzip, identity' });
}

function makeRoom(request: FastifyRequest, { limit, budgetFor }: BodyRules, bytes: number): Refusal | undefined {
  if (bytes > limit) {
    const size = limit >= 1 << 20 ? `${limit >> 20} MiB` : `${limit >> 10} KiB`;
    return refusal('body_too_large', `The body is over this route's limit of ${size}`);
  }
  const budget = budgetFor(bytes);
  return budget === undefined ? undefined : request.admit(budget, bytes);
}
