import type { JsonObject } from '../model/json.js';
import { print } from './print.js';

/** The call that a code snippet makes. */
export interface Call {
  url: string;
  request: JsonObject;
  /** If set, the snippet reads the key from `API_KEY` in its environment. It never holds the key itself. */
  needsKey: boolean;
}

/** Linux takes 128 KiB in one argument, and a character may need three bytes. */
const LONGEST_ARGUMENT = 40_000;
/** Longer JSON stays compact, since indenting could swell it past the service's limits, and nobody would read it. */
const LONGEST_LAID_OUT = 50_000;

function json(request: JsonObject): string {
  const compact = JSON.stringify(request);
  return compact.length > LONGEST_LAID_OUT ? compact : print(request);
}

function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

function curl({ url, request, needsKey }: Call): string {
  const body = json(request);
  return [
    `curl -s ${shellQuoted(url)}`,
    "-H 'Content-Type: application/json'",
    ...(needsKey ? ['-H "Authorization: Bearer $API_KEY"'] : []),
    body.length > LONGEST_ARGUMENT ? `--data-binary @- <<'JSON'\n${body}\nJSON\n` : `-d ${shellQuoted(body)}\n`,
  ].join(' \\\n  ');
}

function javaScript({ url, request, needsKey }: Call): string {
  const key = needsKey ? ", Authorization: 'Bearer ' + process.env.API_KEY" : '';
  return `const request = ${json(request)};
const response = await fetch(${JSON.stringify(url)}, {
  method: 'POST',
  headers: { 'Content-Type': 'application/json'${key} },
  body: JSON.stringify(request),
});
console.log(JSON.stringify(await response.json(), null, 2));
`;
}

function python({ url, request, needsKey }: Call): string {
  const key = needsKey ? ', "Authorization": "Bearer " + os.environ["API_KEY"]' : '';
  return `import json, ${needsKey ? 'os, ' : ''}urllib.error, urllib.request

query = ${print(request, { python: true })}
request = urllib.request.Request(
    ${JSON.stringify(url)},
    json.dumps(query, separators=(",", ":")).encode(),
    {"Content-Type": "application/json"${key}},
)
try:
    response = urllib.request.urlopen(request)
except urllib.error.HTTPError as refusal:
    response = refusal
print(json.dumps(json.load(response), indent=2))
`;
}

export const SNIPPETS: Record<string, (call: Call) => string> = { curl, JavaScript: javaScript, Python: python };
