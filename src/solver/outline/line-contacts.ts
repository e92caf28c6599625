// Two lines have no inside, so they overlap only if no small move separates them. A line that crosses a chain exactly
// at a vertex is such a case, though each link by itself only touches it.
//
// Two links that meet stay in contact when `a` moves in certain directions. Those directions form wedges, each between
// a spoke of `b` and a reversed spoke of `a`, where a spoke is a link's direction away from the contact. The lines
// overlap if the wedges of all their contacts cover the circle.

import { crossSign } from '../numeric/orientation.js';
import type { Direction } from '../shapes/composite.js';
import type { OutlinePair, PartPair } from './pair.js';
import { compareAngles, spokesAt } from './spokes.js';
import { meetingPoints } from './thin-contacts.js';

/** An edge of a wedge. Going counter-clockwise, `opens` is 1 where the wedge starts and -1 where it ends. */
interface WedgeEdge extends Direction {
  opens: number;
}

/** Gathers the contacts of two lines. */
export class LineContacts {
  private readonly pair: OutlinePair;
  private readonly edges: WedgeEdge[] = [];
  /** How many wedges cover the direction at which `compareAngles` starts. */
  private coveringStart = 0;
  /** The test is also made each time that the edges have doubled, since a few of a hub's many wedges cover the circle. */
  private edgesAtNextTest = 64;

  constructor(pair: OutlinePair) {
    this.pair = pair;
  }

  /** Adds the contact of two links. Returns 1 if they are apart, -1 if the lines surely overlap, and otherwise 0. */
  add(parts: PartPair): number {
    const { a, b } = this.pair;
    const [point] = meetingPoints(this.pair, parts, undefined);
    if (point === undefined) return 1;
    const spokesOfA = spokesAt(a, [parts.i], point);
    let wedges = 0;
    for (const spoke of spokesAt(b, [parts.j], point))
      for (const { from, to } of spokesOfA) if (this.addWedge(spoke, { from: to, to: from })) wedges++;
    if (wedges === 4) return -1;
    if (this.edges.length < this.edgesAtNextTest) return 0;
    this.edgesAtNextTest *= 2;
    return this.areInterlocked() ? -1 : 0;
  }

  /** Whether every small move keeps some of the links in contact. */
  areInterlocked(): boolean {
    const edges = this.edges.sort(compareAngles);
    let covering = this.coveringStart;
    for (const [rank, edge] of edges.entries()) {
      covering += edge.opens;
      const next = edges.at(rank + 1);
      if (covering <= 0 && (next === undefined || compareAngles(edge, next) !== 0)) return false;
    }
    return covering > 0;
  }

  /** Adds the wedge between two spokes. Returns false if they are parallel, and so make none. */
  private addWedge(p: Direction, q: Direction): boolean {
    const turn = crossSign(p.from, p.to, q.from, q.to);
    if (turn === 0) return false;
    this.edges.push({ ...p, opens: turn }, { ...q, opens: -turn });
    if (turn * compareAngles(p, q) > 0) this.coveringStart++;
    return true;
  }
}
