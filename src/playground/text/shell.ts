// Splits a command into words as its shell would. Nothing is expanded or run.

/** Text in `$'…'`, in single quotes or in double quotes, an escaped character, blanks, or plain text. */
const POSIX_PIECE =
  /\$'([^'\\]*(?:\\.[^'\\]*)*)'|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\\(\r\n|.)|(\s+)|[^\s'"\\$]+|\$/gs;
const C_ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{1,4})|([0-7]{1,3})|([nrt\\'"?]))/g;
const C_LETTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/** A caret before a word's opening quote or a line's end, or JSON with its quotes doubled. */
const CMD_SIGN = /^[^']*?(?:\s\^["\r\n]|"\{\s*"")/;
/** Text in quotes, where a caret is plain, or a caret and what it escapes. */
const CARET = /"[^"]*"|\^(?:\r?\n)?(.?)/gs;
/** Text in quotes, blanks, or plain text. A line break that is left was escaped, and parts no words. */
const CMD_PIECE = /"([^"\\]*(?:(?:\\.|"")[^"\\]*)*)"|([ \t]+)|[^ \t"]+/gs;

function unescapeC(text: string): string {
  return text.replace(C_ESCAPE, (_, byte?: string, unit?: string, octal?: string, letter = '') => {
    const code = octal === undefined ? Number.parseInt(byte ?? unit ?? '', 16) : Number.parseInt(octal, 8);
    return Number.isNaN(code) ? (C_LETTERS[letter] ?? letter) : String.fromCharCode(code);
  });
}

function posixWords(command: string): string[] {
  const found = [''];
  for (const [piece, cStyle, single, double, escaped, blanks] of command.matchAll(POSIX_PIECE)) {
    if (blanks) found.push('');
    else if (cStyle !== undefined) found[found.length - 1] += unescapeC(cStyle);
    else if (!escaped?.endsWith('\n'))
      found[found.length - 1] += single ?? double?.replace(/\\(["$\\`])/g, '$1') ?? escaped ?? piece;
  }
  return found;
}

/** cmd takes out the carets, and then the program reads the quotes. Browsers double every backslash for it. */
function cmdWords(command: string): string[] {
  const found = [''];
  const line = command.trim().replace(CARET, (quoted, escaped?: string) => escaped ?? quoted);
  for (const [piece, quoted, blanks] of line.matchAll(CMD_PIECE)) {
    if (blanks) found.push('');
    else found[found.length - 1] += quoted?.replace(/\\(["\\])|"(")/g, '$1$2') ?? piece;
  }
  return found;
}

export function words(command: string): string[] {
  return (CMD_SIGN.test(command) ? cmdWords : posixWords)(command).filter((word) => word !== '');
}
