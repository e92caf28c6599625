// The ways out of a refusal that take one click.
import { betterQueries } from '../model/fit.js';
import { partOf, pathOf, type Query } from '../model/query.js';
import { inSpace } from '../model/space.js';
import type { Refusal } from '../service/client.js';

/** A button that sends the request another way. */
export interface Offer {
  label: string;
  query: Query;
}

const SPACE_LABELS: Record<string, string> = {
  earth: 'On the Earth: degrees in, metres out',
  plane: 'On the plane: flat x and y',
};

/** The offers for a refused query: each `space` that its route takes, if that is at fault, and the routes that it fits. */
export function offersFor(query: Query, batchIndex: number, refusal: Refusal | undefined): Offer[] {
  const { pointer } = partOf(query, batchIndex);
  const isSpaceAtFault = refusal?.errors.some((error) => error.pointer === `${pointer}/space`);
  const spaces = (isSpaceAtFault && query.route.fields.space?.choices) || [];
  return [
    ...spaces.toSorted().map((space) => ({ label: SPACE_LABELS[space], query: inSpace(query, batchIndex, space) })),
    ...betterQueries(query).map((other) => ({ label: `Send to ${pathOf(other)}`, query: other })),
  ];
}
