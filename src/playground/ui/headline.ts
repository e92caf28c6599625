// What stands over the canvas: the answer in a line, and the way on from a refusal.
import { asList } from '../model/json.js';
import { isBatch, pathOf, properPath } from '../model/query.js';
import type { View } from '../state/state.js';
import type { Store } from '../state/store.js';

interface Headline {
  tone: string;
  status: string;
  sentence: string;
}

function ofShownQuery({ story, refusal, reply, query, pending }: View, isOverdue: boolean): Headline {
  if (story) return story;
  const wait = reply?.retryAfter ? ` (try again in ${reply.retryAfter} s)` : '';
  if (refusal) return { tone: 'refused', status: refusal.title, sentence: refusal.detail + wait };
  if (reply && !pending && isBatch(query))
    return { tone: 'clear', status: 'empty', sentence: 'The batch holds no queries.' };
  const sentence = isOverdue ? 'Still waiting for the service to answer…' : 'Asking the service…';
  return { tone: 'waiting', status: 'waiting', sentence };
}

export function headline(view: View, isOverdue: boolean): Headline {
  const { refused, reply, batchIndex } = view;
  const shown = ofShownQuery(view, isOverdue);
  if (!reply || !refused?.length) return shown;
  const [part, whole] = [refused, asList(reply.query.request.queries)].map(({ length }) => length.toLocaleString('en'));
  return { tone: 'refused', status: `${part} of ${whole} refused`, sentence: `Query ${batchIndex}: ${shown.sentence}` };
}

export function remedy({ query, refused, batchIndex }: View): { label: string; take(store: Store): void } | undefined {
  const { route, request } = query;
  if (pathOf(query) !== properPath(query))
    return { label: `Send to ${properPath(query)}`, take: (store) => store.load({ route, request }) };
  const next = refused?.find((index) => index > batchIndex) ?? refused?.[0];
  if (next === undefined || next === batchIndex) return undefined;
  return { label: `Show query ${next}`, take: (store) => store.showQuery(next) };
}
