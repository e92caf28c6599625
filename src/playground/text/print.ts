// Prints JSON for reading: a vector, and whatever else is short, stays on one line.

/** How to print. With `python`, the output is a Python literal. */
export interface PrintOptions {
  /** Stops soon after this many characters, so that a huge value costs no more than a small one. */
  limit?: number;
  python?: boolean;
}

const WIDTH = 44;
const PYTHON_WORDS: Record<string, string> = { true: 'True', false: 'False', null: 'None' };

export function print(root: unknown, { limit = Infinity, python = false }: PrintOptions = {}): string {
  let printed = 0;

  function scalar(value: unknown): string {
    const text = JSON.stringify(value);
    printed += text.length;
    return (python && PYTHON_WORDS[text]) || text;
  }

  /** `lead` is the key that comes before the value on its line. */
  function write(value: unknown, indent: string, lead = ''): string {
    if (typeof value !== 'object' || value === null) return scalar(value);
    const isList = Array.isArray(value);
    const members: string[] = [];
    for (const [key, member] of isList ? value.entries() : Object.entries(value)) {
      if (printed > limit) break;
      printed += 2;
      if (member === undefined) continue;
      const name = isList ? '' : `${scalar(key)}: `;
      members.push(name + write(member, `${indent}  `, name));
    }
    const [open, close] = isList ? '[]' : '{}';
    const line = members.join(', ');
    if (members.length === 0 || (indent.length + lead.length + line.length <= WIDTH && !line.includes('\n')))
      return open + line + close;
    return `${open}\n${members.map((member) => `${indent}  ${member}`).join(',\n')}\n${indent}${close}`;
  }

  return write(root, '');
}

/** The start of a long value, and whether that is all of it. */
export function excerpt(value: unknown, limit: number): { text: string; whole: boolean } {
  const text = print(value, { limit });
  return { text: text.slice(0, limit), whole: text.length <= limit };
}
