// The union of a GeoJSON geometry's polygons, for drawing. Level lines through every vertex and crossing cut the plane
// into slabs. No edges cross within a slab, so the space between two neighbours is a trapezoid, wholly solid or not.
import type { Vector } from '../../solver/types.js';
import { Bounds } from './bounds.js';
import { type Lines, wallsOf } from './rings.js';
import { xy } from './vector.js';

/** An area to draw: rings to fill by the even-odd rule, and the lines of its outline. */
export interface Area {
  rings: Lines;
  lines: Lines;
}

/** A side of a ring that is not level. */
interface Edge {
  low: Vector;
  high: Vector;
  ring: number;
}

/** The edges that span a slab, from left to right. */
interface Slab {
  bottom: number;
  top: number;
  edges: Edge[];
}

/** The trapezoid between two neighbouring edges of a slab, and the rings that enclose it, in order. */
interface Cell {
  slab: Slab;
  left: Edge;
  right: Edge;
  within: number[];
}

/** Edges that are nearer than this share of the shape's size count as one. */
const NOISE = 1e-9;
/** The most edges to sort, summed over all slabs. More would stall the page. */
const MOST_WORK = 1_000_000;

function xAt({ low, high }: Edge, y: number): number {
  return y === high.y ? high.x : low.x + ((y - low.y) / (high.y - low.y)) * (high.x - low.x);
}

/** A height within the slab at which two neighbouring edges cross, if any do. */
function crossingIn({ bottom, top, edges }: Slab, noise: number): number | undefined {
  for (let index = 1; index < edges.length; index++) {
    const [below, above] = [bottom, top].map((y) => xAt(edges[index], y) - xAt(edges[index - 1], y));
    if (Math.min(below, above) >= -noise) continue;
    const y = bottom + ((top - bottom) * below) / (below - above);
    if (y > bottom && y < top) return y;
  }
  return undefined;
}

/** The slabs of some closed rings, or undefined if there is too much to cut. */
function slabsOf(rings: Lines, noise: number): Slab[] | undefined {
  const waiting = rings
    .flatMap((points, ring) =>
      points.slice(1).map((to, index): Edge => {
        const from = points[index];
        return from.y < to.y ? { low: from, high: to, ring } : { low: to, high: from, ring };
      }),
    )
    .sort((a, b) => b.low.y - a.low.y);
  const levels = [...new Set(rings.flat().map(({ y }) => y))].sort((a, b) => b - a);
  const slabs: Slab[] = [];
  let edges: Edge[] = [];
  for (let work = 0; levels.length > 1; work += edges.length) {
    if (work > MOST_WORK) return undefined;
    const [top, bottom] = levels.slice(-2);
    while (waiting.at(-1)?.low.y === bottom) edges.push(waiting.pop() as Edge);
    const middle = (bottom + top) / 2;
    edges = edges.filter(({ high }) => high.y > bottom).sort((a, b) => xAt(a, middle) - xAt(b, middle));
    const slab = { bottom, top, edges: [...edges] };
    const crossing = crossingIn(slab, noise);
    if (crossing !== undefined) levels.splice(-1, 0, crossing);
    else {
      slabs.push(slab);
      levels.pop();
    }
  }
  return slabs;
}

function* cellsOf(slabs: readonly Slab[], noise: number): Generator<Cell> {
  for (const slab of slabs) {
    const middle = (slab.bottom + slab.top) / 2;
    let within: number[] = [];
    for (const [index, left] of slab.edges.entries()) {
      const { ring } = left;
      within = within.includes(ring) ? within.filter((one) => one !== ring) : [...within, ring].sort((a, b) => a - b);
      const right = slab.edges[index + 1];
      if (right && xAt(right, middle) - xAt(left, middle) > noise) yield { slab, left, right, within };
    }
  }
}

/** The rings that are only holes: those that partly overlap an earlier ring of their polygon, or repeat it. */
function onlyHoles(cells: Iterable<Cell>, polygonOf: readonly number[]): Set<number> {
  const sizes = polygonOf.map(() => 0);
  const shared = polygonOf.map(() => new Map<number, number>());
  for (const { within } of cells)
    for (const ring of within) {
      sizes[ring]++;
      for (const earlier of within)
        if (earlier < ring && polygonOf[earlier] === polygonOf[ring])
          shared[ring].set(earlier, (shared[ring].get(earlier) ?? 0) + 1);
    }
  // One ring is nested in another if they share all the cells of just one of them.
  const isHole = (ring: number): boolean =>
    [...shared[ring]].some(([earlier, count]) => (count === sizes[ring]) === (count === sizes[earlier]));
  return new Set([...polygonOf.keys()].filter(isHole));
}

/** Joins solid cells that lie side by side, and gives the trapezoids with the outline round them all. */
function areaOf(cells: Iterable<Cell>, isSolid: (cell: Cell) => boolean): Area {
  const runs: Cell[] = [];
  let open: Cell | undefined;
  for (const cell of cells)
    if (!isSolid(cell)) open = undefined;
    else if (open?.slab === cell.slab) open.right = cell.right;
    else {
      open = cell;
      runs.push(cell);
    }
  const rings = runs.map(({ slab: { bottom, top }, left, right }) => {
    const corner = (edge: Edge, y: number): Vector => xy(xAt(edge, y), y);
    return [corner(left, bottom), corner(left, top), corner(right, top), corner(right, bottom), corner(left, bottom)];
  });
  const corners = rings.flatMap((ring) => ring.slice(1)).sort((a, b) => a.y - b.y || a.x - b.x);
  // Along a level line, each corner turns the outline on or off.
  const level = corners.flatMap((end, at) => (at % 2 && end.x > corners[at - 1].x ? [[corners[at - 1], end]] : []));
  return { rings, lines: [...rings.flatMap((ring) => [ring.slice(0, 2), ring.slice(2, 4)]), ...level] };
}

/** The union of polygons, each a list of closed rings. Where the even-odd rule gives the same, the rings are kept. */
export function unionOf(polygons: readonly Lines[]): Area {
  const rings = polygons.flat();
  const noise = NOISE * new Bounds().add(rings.flat()).longerSide;
  const slabs = (rings.length > 1 && slabsOf(rings, noise)) || [];
  const polygonOf = polygons.flatMap((polygon, index) => polygon.map(() => index));
  const holes = onlyHoles(cellsOf(slabs, noise), polygonOf);
  const isSolid = ({ within }: Cell): boolean =>
    within.some((ring) => {
      const own = within.filter((other) => polygonOf[other] === polygonOf[ring]);
      return own.length % 2 === 1 && !own.some((other) => holes.has(other));
    });
  for (const cell of cellsOf(slabs, noise))
    if (isSolid(cell) !== (cell.within.length % 2 === 1)) return areaOf(cellsOf(slabs, noise), isSolid);
  return { rings, lines: wallsOf(rings) };
}
