// Splits a command into words as its shell would. Nothing is expanded or run.

/** Text in `$'…'`, in single quotes or in double quotes, an escaped character, blanks, or plain text. */
const POSIX_PIECE =
  /\$'([^'\\]*(?:\\.[^'\\]*)*)'|'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\\(\r\n|.)|(\s+)|[^\s'"\\$]+|\$/gs;
const C_ESCAPE = /\\(?:x([\da-fA-F]{1,2})|u([\da-fA-F]{1,4})|([0-7]{1,3})|([nrt\\'"?]))/g;
const C_LETTERS: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

/**
 * Detects Windows cmd syntax: a caret before a word's opening quote or a line's end, or JSON with its quotes doubled.
 */
const CMD_SIGN = /^[^']*?(?:\s\^["\r\n]|"\{\s*"")/;
/** Quoted text, in which a caret is literal, or a caret and the character that it escapes. */
const CARET = /"[^"]*"|\^(?:\r?\n)?(.?)/gs;
/** Quoted text, blanks, or plain text. Any line break that remains was escaped, and doesn't separate words. */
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

/**
 * Splits a Windows cmd command. cmd removes the carets, and then the program parses the quotes. Browsers double every
 * backslash when they copy for cmd.
 */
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
