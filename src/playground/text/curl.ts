// Reads what a curl command would send.
import { words } from './shell.js';

const COMMAND = /^\s*(?:\$\s+)?curl(?:\.exe)?\s/;
const DATA_OPTION = /^(?:-d|--(?:data(?:-\w+)?|json)=)/;
/** Matches the options whose value might be mistaken for the URL. */
const TAKES_VALUE =
  /^(?:-[a-zA-Z]*[AbcdDeEHKouwx]|--(?:header|referer|proxy|user|user-agent|cookie|output|write-out|cacert|cert|key))$/;
/** Matches a URL: a host with a scheme, a port or a path. The host may be a shell variable. */
const ADDRESS = /^(?:--url=)?(?!-)(?:https?:\/\/[^/\s]+|[^/\s]+:\d+|[^/\s]+(?=\/))(\/\S*)?$/;
const JSON_TYPE = /^(?:--json\b|(?:-H|--header=)?content-type:\s*application\/json)/i;
const LOGIN = /^(?:(?:-H|--header=)?authorization:|-[fikLsSv]*u|--user(?:=|$)|--oauth2-bearer)/i;
const HERE_DOCUMENT = /<<-?\s*['"]?(\w+)['"]?.*\r?\n/;
/** A here-document opens within a command's first lines. */
const LONGEST_HEAD = 4000;

/** The request that a curl command would send. */
export interface Curl {
  /** The JSON body, if it is in the command itself. */
  body?: string;
  /** The URL's path, unless a variable hides it. */
  path?: string;
  method: string;
  saysJson: boolean;
  /** Whether the command sends an Authorization header. */
  hasLogin: boolean;
}

export function isCurl(text: string): boolean {
  return COMMAND.test(text);
}

function readOptions(all: readonly string[]): Omit<Curl, 'body'> {
  const address = all
    .map((word, index) => (TAKES_VALUE.test(all[index - 1] ?? '') ? null : ADDRESS.exec(word)))
    .find((match) => match !== null);
  return {
    path: address && (address[1] ?? '/'),
    method: / (?:-[a-zA-Z]*X ?|--request[ =])(\w+)/.exec(all.join(' '))?.[1] ?? 'POST',
    saysJson: all.some((word) => JSON_TYPE.test(word)),
    hasLogin: all.some((word) => LOGIN.test(word)),
  };
}

export function readCurl(command: string): Curl {
  const opening = HERE_DOCUMENT.exec(command.slice(0, LONGEST_HEAD));
  const end = opening ? command.lastIndexOf(`\n${opening[1]}`) : -1;
  if (opening && end > opening.index)
    return {
      body: command.slice(opening.index + opening[0].length, end),
      ...readOptions(words(command.slice(0, opening.index))),
    };
  const all = words(command);
  const at = all.findIndex((word) => /^\s*\{\s*["}]/.test(word.replace(DATA_OPTION, '')));
  return {
    body: all[at]?.replace(DATA_OPTION, ''),
    ...readOptions(all.map((word, index) => (index === at ? word.split('{', 1)[0] : word))),
  };
}
