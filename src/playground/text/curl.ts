// Finds the JSON in a curl command, split as a POSIX shell would split it. Nothing is expanded or run.

const COMMAND = /^\s*(?:\$\s+)?curl(?:\.exe)?\s/;
const DATA_OPTION = /^(?:-d|--(?:data(?:-\w+)?|json)=)/;
/** Text in single quotes, text in double quotes, an escaped character, blanks, or plain text. */
const PIECE = /'([^']*)'|"([^"\\]*(?:\\.[^"\\]*)*)"|\\(\r\n|.)|(\s+)|[^\s'"\\]+/gs;
const HERE_DOCUMENT = /<<-?\s*['"]?(\w+)['"]?.*\r?\n/;
/** A here-document opens within a command's first lines. */
const LONGEST_HEAD = 4000;

export function isCurl(text: string): boolean {
  return COMMAND.test(text);
}

function words(command: string): string[] {
  const found = [''];
  for (const [piece, single, double, escaped, blanks] of command.matchAll(PIECE)) {
    if (blanks) found.push('');
    else if (!escaped?.endsWith('\n'))
      found[found.length - 1] += single ?? double?.replace(/\\(["$\\`])/g, '$1') ?? escaped ?? piece;
  }
  return found;
}

/** The JSON that it sends, if that is in the command itself, and its other words. */
export function readCurl(command: string): { body?: string; others: string[] } {
  const opening = HERE_DOCUMENT.exec(command.slice(0, LONGEST_HEAD));
  const end = opening ? command.lastIndexOf(`\n${opening[1]}`) : -1;
  if (opening && end > opening.index)
    return {
      body: command.slice(opening.index + opening[0].length, end),
      others: words(command.slice(0, opening.index)),
    };
  const all = words(command).map((word) => word.replace(DATA_OPTION, ''));
  const body = all.find((word) => /^\s*\{\s*["}]/.test(word));
  return { body, others: all.filter((word) => word !== body) };
}
