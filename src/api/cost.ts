// Bounds the work that outlines may take, so that the main thread can leave it to a worker. Nothing need be valid yet.

/** A rect and an L. Such a call takes under a millisecond as a rule; at 64 pairs, tangled rings can take half a second. */
export const CHEAP_SIDE_PAIRS = 24;

type Fields = Record<string, unknown>;

/** The pairs of sides that a single call may visit. 0 if it has no outline. */
export function sidePairsOf(query: unknown): number {
  if (typeof query !== 'object' || query === null) return 0;
  const { a, b, shape, container } = query as Record<string, Fields | null | undefined>;
  const first = a ?? shape;
  const second = b ?? container;
  if (!first || !second || !(isOutline(first) || isOutline(second))) return 0;
  return Math.max(1, sidesOf(first)) * Math.max(1, sidesOf(second));
}

export function sidePairsOfBatch(batch: unknown): number {
  return sumOver((batch as Fields | null)?.queries, sidePairsOf);
}

function isOutline({ type }: Fields): boolean {
  return type === 'region' || type === 'chain' || type === 'tiles';
}

function sidesOf({ type, rings, rows, vertices }: Fields): number {
  if (type === 'region') return sumOver(rings, lengthOf);
  // At worst every other tile is solid, with four sides.
  if (type === 'tiles') return sumOver(rows, (row) => 2 * lengthOf(row) + 2);
  return type === 'rect' ? 4 : lengthOf(vertices);
}

function lengthOf(value: unknown): number {
  return typeof value === 'string' || Array.isArray(value) ? value.length : 0;
}

function sumOver(list: unknown, count: (item: unknown) => number): number {
  return Array.isArray(list) ? list.reduce((sum: number, item) => sum + count(item), 0) : 0;
}
