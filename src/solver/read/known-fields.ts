// Refuses unknown fields. A misspelt option would otherwise be ignored, and the answer would be plausible but wrong.

import { quote, refuse } from '../errors.js';
import { checkObject } from './fields.js';
import { nearestName } from './suggest.js';

/** A longer name is left out of the pointer, so that an error stays short. */
const LONGEST_POINTER_NAME = 100;

/** Refuses anything but an object whose fields are all in `known`. A field that is `undefined` counts as left out. */
export function checkKnownFields(object: object, known: readonly string[], at: string): void {
  // Fields that come in their usual order are the quickest to check, which matters to a call of 100 ns.
  let count = 0;
  for (const name in object) {
    if (name === known[count++]) continue;
    checkEachField(object, known, at);
    return;
  }
  if (count === 0) checkObject(object, at);
}

function checkEachField(object: object, known: readonly string[], at: string): void {
  checkObject(object, at);
  for (const name in object) {
    if (known.includes(name) || object[name as keyof object] === undefined) continue;
    const { pointer, detail } = explainUnknownField(name, known, at);
    refuse(pointer, detail);
  }
}

/** Suggests the field that was meant, or else lists the known ones, followed by `more`. */
export function explainUnknownField(
  name: string,
  known: readonly string[],
  at: string,
  more: string = '',
): { pointer: string; detail: string } {
  const meant = nearestName(name, known);
  const advice = meant === undefined ? `the fields here are ${known.join(', ')}${more}` : `did you mean "${meant}"?`;
  return name.length > LONGEST_POINTER_NAME
    ? { pointer: at, detail: `has the unknown field ${quote(name)}: ${advice}` }
    : { pointer: `${at}/${escapeToken(name)}`, detail: `is not a known field: ${advice}` };
}

function escapeToken(name: string): string {
  // replaceAll would leave a rope of many small strings, in each of a batch's problems.
  return name.split('~').join('~0').split('/').join('~1');
}
