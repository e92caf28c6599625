// Settles whether two even-odd regions share any area, in BigInt and with nothing of the solver's. The plane is cut at
// the height of each vertex and each crossing, so that one line across a slab tells all of it.
import type { RegionShape } from 'collision-service/solver';

/** Numbers are whole multiples of 10 to the minus this. */
const PLACES = 40;

/** From its lower end. `owner` is 1 or 2. */
interface Side {
  owner: number;
  x: bigint;
  y: bigint;
  dx: bigint;
  dy: bigint;
}

/** A side within a slab: its x at the bottom and the top, times `per`. */
interface Piece {
  owner: number;
  bottom: bigint;
  top: bigint;
  per: bigint;
}

/** A numerator, and a denominator above 0. */
type Fraction = [bigint, bigint];

const compare = ([p, perP]: Fraction, [q, perQ]: Fraction): number => Math.sign(Number(p * perQ - q * perP));

function asWritten(value: number): bigint {
  const [digits, exponent] = value.toExponential().split('e');
  const [whole, decimals = ''] = digits.split('.');
  return BigInt(whole + decimals) * 10n ** BigInt(PLACES + Number(exponent) - decimals.length);
}

/** The rings must be closed. Level sides cross no slab. */
function sidesOf({ rings }: RegionShape, owner: number): Side[] {
  return rings.flatMap((ring) =>
    ring.slice(1).flatMap((end, index) => {
      const [low, high] = [ring[index], end].sort((p, q) => p.y - q.y);
      const [x, y] = [asWritten(low.x), asWritten(low.y)];
      return low.y === high.y ? [] : [{ owner, x, y, dx: asWritten(high.x) - x, dy: asWritten(high.y) - y }];
    }),
  );
}

export function shareArea(a: RegionShape, b: RegionShape): boolean {
  const waiting = [...sidesOf(a, 1), ...sidesOf(b, 2)].sort((p, q) => Number(q.y - p.y));
  const heights = [...new Set(waiting.flatMap(({ y, dy }) => [y, y + dy]))].sort((p, q) => Number(p - q));
  let open: Side[] = [];
  return heights.slice(1).some((high, rank) => {
    const low = heights[rank];
    open = open.filter(({ y, dy }) => y + dy > low);
    while (waiting.at(-1)?.y === low) open.push(waiting.pop() as Side);
    if (open.every(({ owner }) => owner === open[0].owner)) return false;
    return shareSlab(
      open.map(({ owner, x, y, dx, dy }) => ({
        owner,
        bottom: x * dy + dx * (low - y),
        top: x * dy + dx * (high - y),
        per: dy,
      })),
    );
  });
}

function shareSlab(pieces: Piece[]): boolean {
  const cuts: Fraction[] = [
    [0n, 1n],
    [1n, 1n],
  ];
  for (const p of pieces) {
    for (const q of pieces) {
      const below = p.bottom * q.per - q.bottom * p.per;
      const above = p.top * q.per - q.top * p.per;
      if (below > 0n && above < 0n) cuts.push([below, below - above]);
    }
  }
  cuts.sort(compare);
  return cuts.slice(1).some(([up, per], rank) => shareLine(pieces, [up + cuts[rank][0], per + cuts[rank][1]]));
}

/** Whether a line, that far up the slab, runs for some length within both. */
function shareLine(pieces: Piece[], [up, height]: Fraction): boolean {
  const crossings = pieces
    .map(({ owner, bottom, top, per }) => ({ owner, at: [bottom * (height - up) + top * up, per] as Fraction }))
    .sort((p, q) => compare(p.at, q.at));
  let within = 0;
  return crossings.some(({ owner, at }, rank) => {
    within ^= owner;
    return within === 3 && compare(at, crossings[rank + 1].at) < 0;
  });
}
