import type { TSchema } from '@sinclair/typebox';
import { VERSION } from '../version.js';
import { introduction } from './introduction.js';
import { type Example, type Operation, TAGS } from './operation.js';
import { OPERATIONS } from './operations/index.js';
import { NO_KEY, problemExamples, SHUTTING_DOWN } from './problem-examples.js';
import { componentNamed, DEFAULT } from './schemas/build.js';
import { Problem } from './schemas/problem.js';

type Json = Record<string, unknown>;

const FAILURES: Record<string, string> = {
  400: '`invalid_json`: the body is not JSON, or its gzip is broken. `invalid_request`: see `errors` for the field.',
  401: '`unauthorized`: the service has API keys, and the bearer token is missing or wrong.',
  409: "`unknown_map`: this replica doesn't hold the map with that `id`. Send the same call again, with the map's `bodies`.",
  413: '`body_too_large`: over 256 KiB, or 32 MiB on batch and scene routes. A gzipped body counts as inflated.',
  415: '`unsupported_media_type`: send `Content-Type: application/json`, and no `Content-Encoding` but `gzip`.',
  422: 'The request is well formed but has no answer: see `code`.',
  503: '`overloaded`: try again after the seconds in `Retry-After`.',
  default: 'Any other failure.',
};

const FAILURE_HEADERS: Record<string, Json> = {
  415: {
    'Accept-Encoding': {
      description: 'The encodings that are taken. Sent when `Content-Encoding` is at fault.',
      schema: { type: 'string' },
    },
  },
  503: { 'Retry-After': { description: 'Seconds to wait.', schema: { type: 'integer' } } },
};

/** Lifts titled schemas out of their trees into named components. */
class Components {
  readonly schemas: Record<string, Json> = {};

  /** A schema where it is used: a reference if it is named. */
  use(schema: TSchema): Json {
    if (schema.title === undefined) return this.expand(schema);
    const definition = componentNamed(schema.title);
    this.schemas[schema.title] ??= this.expand(definition);
    const reference = { $ref: referenceTo(schema) };
    const { description, [DEFAULT]: byDefault } = schema;
    const note =
      description === definition.description ? {} : { description, ...(byDefault && { [DEFAULT]: byDefault }) };
    return Array.isArray(schema.type) ? { anyOf: [reference, { type: 'null' }], ...note } : { ...reference, ...note };
  }

  private expand(schema: TSchema): Json {
    const { title: _title, properties, items, oneOf, ...rest } = schema;
    const expanded: Json = Object.fromEntries(Object.entries(rest));
    if (items !== undefined) expanded.items = this.use(items);
    if (properties !== undefined) {
      const fields = Object.entries<TSchema>(properties).filter(([, field]) => field.type !== 'null');
      expanded.properties = Object.fromEntries(fields.map(([name, field]) => [name, this.use(field)]));
    }
    if (oneOf !== undefined) {
      const mapping = oneOf.map((member: TSchema) => [member.properties.type.enum[0], referenceTo(member)]);
      expanded.discriminator = { propertyName: 'type', mapping: Object.fromEntries(mapping) };
      expanded.oneOf = oneOf.map((member: TSchema) => this.use(member));
    }
    return expanded;
  }
}

function referenceTo(schema: TSchema): string {
  return `#/components/schemas/${schema.title}`;
}

function describeOperation(operation: Operation, components: Components): Json {
  const examples = Object.entries(operation.examples);
  const answers = examples.map(([name, { summary, value }]) => [name, { summary, value: operation.solve(value) }]);
  return {
    operationId: operation.id,
    tags: [operation.tag],
    summary: operation.summary,
    description: operation.description,
    requestBody: {
      required: true,
      content: { 'application/json': { schema: components.use(operation.request), examples: operation.examples } },
    },
    responses: {
      200: {
        description: operation.answer.description,
        content: {
          'application/json': { schema: components.use(operation.answer), examples: Object.fromEntries(answers) },
        },
      },
      ...describeFailures(problemExamples(operation), components),
    },
  };
}

function describeFailures(byStatus: Record<string, Example<{ code: string }>[]>, components: Components): Json {
  const schema = components.use(Problem);
  const responses = Object.entries(byStatus).map(([status, shown]) => {
    const examples = Object.fromEntries(shown.map((example) => [example.value.code, example]));
    const content = { 'application/problem+json': { schema, examples } };
    const headers = FAILURE_HEADERS[status];
    return [status, { description: FAILURES[status], content, ...(headers && { headers }) }];
  });
  return Object.fromEntries(responses);
}

function describeService(components: Components): Json {
  const status = { type: 'string', enum: ['ok'], description: 'Always `ok`.' };
  const schema = { type: 'object', required: ['status'], properties: { status } };
  const well = { 200: { description: 'All is well.', content: { 'application/json': { schema } } } };
  const tags = ['Service'];
  return {
    '/health/live': {
      get: {
        operationId: 'healthLive',
        tags,
        summary: 'Liveness',
        description: 'Restart the process if this fails.',
        security: [],
        responses: well,
      },
    },
    '/health/ready': {
      get: {
        operationId: 'healthReady',
        tags,
        summary: 'Readiness',
        description: 'Send the service traffic only while this passes. It fails from the start of a shutdown.',
        security: [],
        responses: { ...well, ...describeFailures({ 503: [SHUTTING_DOWN] }, components) },
      },
    },
    '/metrics': {
      get: {
        operationId: 'metrics',
        tags,
        summary: 'Prometheus metrics',
        description: 'Requests, latency and errors by route, queue depth, refusals, and the process.',
        responses: {
          200: { description: "Prometheus's text format.", content: { 'text/plain': { schema: { type: 'string' } } } },
          ...describeFailures({ 401: [NO_KEY] }, components),
        },
      },
    },
  };
}

export function openApiDocument(): Json & { servers: Json[] } {
  const components = new Components();
  const posts = OPERATIONS.map((operation) => [operation.path, { post: describeOperation(operation, components) }]);
  return {
    openapi: '3.1.0',
    info: {
      title: 'collision-service',
      version: VERSION,
      description: introduction(),
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/', description: 'The service that serves this document.' }],
    security: [{ apiKey: [] }, {}],
    tags: Object.entries(TAGS).map(([name, { title, description }]) => ({ name, 'x-displayName': title, description })),
    paths: { ...Object.fromEntries(posts), ...describeService(components) },
    components: {
      schemas: components.schemas,
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer', description: 'Needed only where the service has `API_KEYS` set.' },
      },
    },
  };
}
