// The one-line summary of the answer, shown above the canvas.
import { asList } from '../model/json.js';
import { isBatch } from '../model/query.js';
import type { View } from '../state/state.js';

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
  if (!reply || !refused || !isBatch(reply.query)) return shown;
  const queries = asList(reply.query.request.queries);
  const [part, whole] = [refused, queries].map(({ length }) => length.toLocaleString('en'));
  // One query's verdict must not pass for that of the whole batch.
  if (refused.length === 0)
    return queries.length > 1 && view.story
      ? { ...shown, sentence: `Only query ${batchIndex} of ${whole} is shown: ${shown.sentence}` }
      : shown;
  return { tone: 'refused', status: `${part} of ${whole} refused`, sentence: `Query ${batchIndex}: ${shown.sentence}` };
}

/** The next refused query of a batch, other than the one shown. */
export function nextRefused({ refused, batchIndex }: View): number | undefined {
  const others = refused?.filter((index) => index !== batchIndex);
  return others?.find((index) => index > batchIndex) ?? others?.[0];
}
