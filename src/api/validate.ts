import type { TSchema } from '@sinclair/typebox';
import { _, Ajv, type Code, type ErrorObject } from 'ajv';
import { MAX_ITEMS } from '../solver/limits.js';
import { explain, explainTag } from './explain.js';
import { withOutlineAdvice } from './outline-advice.js';
import type { Problem } from './problem.js';
import { DEFAULT } from './schemas/build.js';
import { isShapeOrBody, isUnsetShapeField } from './schemas/null-fields.js';

// Nothing is coerced, defaulted or removed. `verbose` keeps the data and schema that the explanations draw on.
const ajv = new Ajv({
  strict: true,
  allowUnionTypes: true,
  verbose: true,
  messages: false,
  validateFormats: false,
  validateSchema: false,
  meta: false,
  keywords: [DEFAULT],
});

// Replaces Ajv's own keyword, to compare each key with constants and to let a kindred shape's null field pass.
ajv.removeKeyword('additionalProperties').addKeyword({
  keyword: 'additionalProperties',
  type: 'object',
  schemaType: 'boolean',
  before: 'properties',
  code(context) {
    const { gen, data, parentSchema } = context;
    gen.forIn('key', data, (key) => {
      const tests = Object.keys(parentSchema.properties).map((name): Code => _`${key} !== ${name}`);
      // Last, so that an object with only its own fields never makes the call.
      if (isShapeOrBody(parentSchema))
        tests.push(_`!${gen.scopeValue('func', { ref: isUnsetShapeField })}(${data}, ${key})`);
      const unknown = tests.reduce((all, test) => _`${all} && ${test}`);
      gen.if(unknown, () => context.error());
    });
  },
});

/** Gives the first fault in a value. `at` makes the value's pointer, and is called only for a fault. */
export type Validator = (value: unknown, at: () => string) => Problem | undefined;

const compiled = new Map<TSchema, Validator>();

export function validatorFor(schema: TSchema): Validator {
  let validator = compiled.get(schema);
  if (validator === undefined) {
    validator = schema.oneOf === undefined ? compileInParts(schema) : compileUnion(schema);
    compiled.set(schema, validator);
  }
  return validator;
}

/** Each kind is compiled when it is first sent. All of them would add half to the time that a new worker takes to start. */
function compileUnion(union: TSchema): Validator {
  const members = new Map<unknown, Validator>();
  for (const member of union.oneOf) {
    const [kind] = member.properties.type.enum;
    members.set(kind, (value, at) => {
      const validator = compile(member);
      members.set(kind, validator);
      return validator(value, at);
    });
  }
  return (value, at) => {
    const validator = members.get((value as { type?: unknown } | null)?.type);
    return validator === undefined ? explainTag(value, [...members.keys()] as string[], at()) : validator(value, at);
  };
}

/** Shapes and the items of long lists get functions of their own: V8 would not optimize one so long as to hold them. */
function compileInParts(schema: TSchema): Validator {
  const properties = { ...schema.properties };
  const parts: { name: string; validate: Validator }[] = [];
  for (const [name, field] of Object.entries<TSchema>(properties)) {
    if (field.oneOf !== undefined) {
      properties[name] = true;
      parts.push({ name, validate: compileUnion(field) });
    } else if (isLongList(field)) {
      properties[name] = { ...field, items: true };
      parts.push({ name, validate: eachItem(validatorFor(field.items)) });
    } else if (Object.values<TSchema>(field.properties ?? {}).some(isLongList)) {
      properties[name] = true;
      const validate = compileInParts(field);
      parts.push({ name, validate: (value, at) => (value == null ? undefined : validate(value, at)) });
    }
  }
  if (parts.length === 0) return compile(schema);
  const validateOutside = compile({ ...schema, properties });
  return (value, at) => {
    let problem = validateOutside(value, at);
    for (const { name, validate } of parts)
      problem ??= validate((value as Record<string, unknown>)[name], () => `${at()}/${name}`);
    return problem;
  };
}

function isLongList(field: TSchema): boolean {
  return field.maxItems === MAX_ITEMS && field.items.title !== undefined;
}

function eachItem(validate: Validator): Validator {
  return (list, at) => {
    const items = (list ?? []) as unknown[];
    let index = 0;
    let problem: Problem | undefined;
    const itemAt = (): string => `${at()}/${index}`;
    for (; problem === undefined && index < items.length; index++) problem = validate(items[index], itemAt);
    return problem;
  };
}

function compile(schema: TSchema): Validator {
  const isValid = ajv.compile(schema);
  return (value, at) => {
    if (isValid(value)) return undefined;
    const [first] = isValid.errors as ErrorObject[];
    // The errors point into the request, which may be large.
    isValid.errors = null;
    return withOutlineAdvice(explain(first, at()), first);
  };
}
