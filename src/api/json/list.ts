import type { TSchema } from '@sinclair/typebox';
import { MAX_ITEMS } from '../../solver/limits.js';
import { explainTooMany } from '../../solver/read/fields.js';
import { fieldProblem, type Problem } from '../problem.js';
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
      return validateItem(item, pointer);
    })
  );
}
