import { PROBLEM_KINDS, PROBLEM_TYPE_PREFIX } from '../problem.js';
import { Count, field, list, open, sometimes, Text } from './build.js';

const FieldError = open('FieldError', 'What is wrong with one field.', {
  pointer: field(Text, 'A JSON Pointer into the request, such as `/circle/radius`. Empty for the whole request.'),
  detail: field(Text, 'What is wrong there.'),
});

const codes = Object.keys(PROBLEM_KINDS).map((code) => `\`${code}\``);

export const Problem = open('Problem', 'Why a request failed, as RFC 9457 lays out.', {
  type: sometimes(Text, `The kind of problem as a URI: \`${PROBLEM_TYPE_PREFIX}\` and the \`code\`.`),
  title: field(Text, 'A short name for the kind of problem.'),
  status: field(Count, 'The HTTP status.'),
  code: field(Text, `The kind of problem, for programs: ${codes.join(', ')}.`),
  detail: field(Text, 'The cause, for people. Its wording may change.'),
  errors: list(FieldError, 'The fields at fault. Empty when the fault is not in a field.'),
});
