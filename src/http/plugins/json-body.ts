import { createGunzip } from 'node:zlib';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import fp from 'fastify-plugin';
import { Problem } from '../../api/problem.js';
import { quote } from '../../solver/errors.js';
import { type BudgetName, LEAST_BYTES, SMALL_BYTES } from '../../workers/admission.js';
import { readBody } from '../read-body.js';
import { Refusal, refusal } from '../refusal.js';
import { atEndOfTurn, turnIsSpent } from '../turn.js';

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;
const INFLATE_CHUNK_BYTES = 64 * 1024;

export interface BodyRules {
  /** Bytes, once inflated. */
  limit: number;
  /** The budget that a body of this size counts against, if any. */
  budgetFor: (bytes: number) => BudgetName | undefined;
  /** Makes `request.body`, or a Problem. */
  parse: (bytes: Buffer) => unknown;
}

/** Has its scope take JSON, plain or gzipped. */
export const jsonBody = fp(async (app: FastifyInstance, rules: BodyRules) => {
  app.addHook('preParsing', (request, reply, payload, done) => {
    const { headers } = request;
    const refused =
      checkMedia(headers['content-type'], encodingOf(request)) ?? makeRoom(request, rules, reservation(request, rules));
    if (refused !== undefined) return done(refused);
    // The parameters mean nothing here, and Fastify would refuse a malformed one.
    headers['content-type'] = 'application/json';
    if (headers.expect !== undefined && request.raw.httpVersionMinor > 0) reply.raw.writeContinue();
    done(
      null,
      encodingOf(request) === 'gzip' ? payload.pipe(createGunzip({ chunkSize: INFLATE_CHUNK_BYTES })) : payload,
    );
  });

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', (request, payload, done) => {
    const parse = (bytes: Buffer): void => {
      if (request.ended) return;
      // At its worst a long single call takes 10 ms or more, so it waits for a turn with time to spare.
      if (bytes.length > LEAST_BYTES && turnIsSpent()) atEndOfTurn(() => parse(bytes));
      else {
        const body = rules.parse(bytes);
        done(body instanceof Problem ? new Refusal(body) : null, body);
      }
    };
    const inflating = encodingOf(request) === 'gzip';
    if (inflating)
      payload.on('error', ({ message }) => done(refusal('invalid_json', `The body is not valid gzip: ${message}`)));
    const ask = (bytes: number): Refusal | undefined => makeRoom(request, rules, bytes);
    readBody(payload, declaredSize(request) || rules.limit, reservation(request, rules), ask, (outcome) => {
      if (inflating) payload.destroy();
      if (outcome instanceof Refusal) done(outcome);
      else atEndOfTurn(() => parse(outcome));
    });
  });
});

function encodingOf({ headers }: FastifyRequest): string {
  return headers['content-encoding']?.toLowerCase() || 'identity';
}

/** Once inflated. 0 if it is not known. */
function declaredSize(request: FastifyRequest): number {
  return encodingOf(request) === 'gzip' ? 0 : Number(request.headers['content-length'] ?? 0);
}

/**
 * Large uploads reserve their room, or a crowd of them would all be refused half way. Small ones pay as they arrive,
 * or a few silent callers could take all the room.
 */
function reservation(request: FastifyRequest, { limit }: BodyRules): number {
  const declared = declaredSize(request);
  return declared > Math.min(SMALL_BYTES, limit) ? declared : 0;
}

function checkMedia(type: string | undefined, encoding: string): Refusal | undefined {
  if (type !== 'application/json' && !JSON_TYPE.test(type ?? '')) {
    const got = type === undefined ? 'none' : quote(type);
    return refusal('unsupported_media_type', `Send the header "Content-Type: application/json"; got ${got}`);
  }
  if (encoding === 'identity' || encoding === 'gzip') return undefined;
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
