import { PROBLEM_KINDS } from '../../solver/problem.js';
import { Count, field, list, open, Text } from './build.js';

const FieldError = open('FieldError', 'What is wrong with one field.', {
  pointer: field(Text, 'A JSON Pointer into the request, such as `/circle/radius`. Empty for the whole request.'),
  detail: field(Text, 'What is wrong there.'),
});

const codes = Object.keys(PROBLEM_KINDS).map((code) => `\`${code}\``);

export const Problem = open('Problem', 'Why a request failed, as RFC 9457 lays out.', {
  title: field(Text, 'A short name for the kind of problem.'),
  status: field(Count, 'The HTTP status.'),
  code: field(Text, `The kind of problem, for programs: ${codes.join(', ')}.`),
  detail: field(Text, 'The cause, for people. Its wording may change.'),
  errors: list(FieldError, 'The fields at fault. Empty when the fault is not in a field.'),
});
