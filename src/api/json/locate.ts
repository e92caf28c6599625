// V8's JSON errors differ between Node versions and often lack a position, so a failed text is read again here.
import { quote } from '../../solver/errors.js';

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /[\w.+$-]{1,40}/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

class Fault {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

/** Says where and why a text that JSON.parse refused is not JSON. */
export function locateJsonFault(text: string): string {
  const reader = new Reader(text);
  try {
    reader.readDocument();
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return `${fault.reason} at ${position(text, reader.at)}`;
  }
  return 'it could not be parsed';
}

function position(text: string, offset: number): string {
  let line = 1;
  let lineStart = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) {
    line++;
    lineStart = at + 1;
  }
  return `line ${line}, column ${offset - lineStart + 1}`;
}

class Reader {
  at = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** A loop with its own stack, since the nesting may be deeper than the call stack. */
  readDocument(): void {
    const closers: string[] = [];
    do {
      if (closers.at(-1) === '}') this.readKey();
      const first = this.peek();
      if (first === '{' || first === '[') {
        this.at++;
        closers.push(first === '{' ? '}' : ']');
        if (this.peek() !== closers.at(-1)) continue;
      } else {
        this.readScalar();
      }
      while (closers.length > 0 && this.peek() === closers.at(-1)) {
        this.at++;
        closers.pop();
      }
      if (closers.length > 0) this.readComma(closers[closers.length - 1]);
    } while (closers.length > 0);
    if (this.peek() !== undefined) this.expected('the end of the body');
  }

  private peek(): string | undefined {
    for (;;) {
      const next = this.text[this.at];
      if (next !== ' ' && next !== '\n' && next !== '\r' && next !== '\t') return next;
      this.at++;
    }
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  private expected(what: string): never {
    const next = this.text[this.at];
    if (next === undefined) throw new Fault(`expected ${what}, but the body ends`);
    if (next === "'") throw new Fault('strings take double quotes, but there is a single quote');
    if (next === '/') throw new Fault('JSON has no comments, but there is a "/"');
    const found =
      next > '~'
        ? `the character U+${next.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`
        : quote(this.match(WORD) || next);
    throw new Fault(`expected ${what}, but found ${found}`);
  }

  private readComma(closer: string): void {
    if (this.peek() !== ',') this.expected(`"," or "${closer}"`);
    const comma = this.at++;
    if (this.peek() !== closer) return;
    this.at = comma;
    throw new Fault('there is a trailing comma');
  }

  private readKey(): void {
    if (this.peek() !== '"') this.expected('a field name in double quotes');
    this.readString();
    if (this.peek() !== ':') this.expected('":"');
    this.at++;
  }

  private readScalar(): void {
    if (this.text[this.at] === '"') {
      this.readString();
      return;
    }
    const word = this.match(WORD);
    const token = word === 'true' || word === 'false' || word === 'null' ? word : this.match(NUMBER);
    if (token !== '' && token.length >= word.length) {
      this.at += token.length;
      return;
    }
    if (/^[+-]?(?:nan|inf|infinity)$/i.test(word)) throw new Fault(`numbers must be finite, but there is ${word}`);
    this.expected(/^[\d.+-]/.test(word) ? 'a number such as 0.5 or -1e3' : 'a value');
  }

  private readString(): void {
    this.at++;
    for (let next = this.text[this.at]; next !== '"'; next = this.text[this.at]) {
      if (next === undefined) this.expected('a closing quote');
      if (next < ' ') throw new Fault('a string holds an unescaped line break or control character');
      const length = next === '\\' ? this.match(ESCAPE).length : 1;
      if (length === 0) throw new Fault('a string holds a backslash that starts no escape');
      this.at += length;
    }
    this.at++;
  }
}
