import type { TSchema } from '@sinclair/typebox';
import { MAX_ITEMS } from '../../solver/limits.js';
import { ARC_FIELDS, NO_ARC_HERE } from '../../solver/read/arc.js';
import { explainTooMany } from '../../solver/read/fields.js';
import type { Arc } from '../../solver/types.js';
import { fieldProblem, type Problem } from '../problem.js';
import { REFUSES_ARCS } from '../schemas/bodies.js';
import { validatorFor } from '../validate.js';
import { parseItems } from './pieces.js';
import type { List } from './scan.js';

export function checkLength({ commas }: List, name: string): Problem | undefined {
  return commas < MAX_ITEMS ? undefined : fieldProblem('limit_exceeded', `/${name}`, explainTooMany(commas + 1));
}

/** Parses the list `name` into `items`, and stops at the first that doesn't fit the list's schema. */
export function fillList(
  bytes: Buffer,
  list: List,
  name: string,
  schema: TSchema,
  items: unknown[],
): Problem | undefined {
  const validateItem = validatorFor(schema.items as TSchema);
  const pointer = (): string => `/${name}/${items.length - 1}`;
  return (
    checkLength(list, name) ??
    parseItems(bytes, list, (item) => {
      items.push(item);
      return validateItem(item, pointer) ?? (REFUSES_ARCS in schema ? refuseArc(item as Arc, pointer) : undefined);
    })
  );
}

function refuseArc(body: Arc, pointer: () => string): Problem | undefined {
  const name = ARC_FIELDS.find((field) => body[field] != null);
  return name && fieldProblem('invalid_request', `${pointer()}/${name}`, NO_ARC_HERE);
}
