import type { Bodies } from '../bodies/bodies.js';
import { contentsOf } from '../bodies/map.js';
import { shareGroup } from '../bodies/member.js';
import type { Pairing } from '../bodies/pairs.js';
import { checkBounded } from '../contain/read.js';
import { QueryError } from '../errors.js';
import { readEach } from '../read/fields.js';
import { checkNoStray } from '../read/geojson.js';
import type { PreparedMap } from '../scene-types.js';
import { isInverted } from '../shapes/geometry.js';
import { emptyBoxes } from '../spatial/boxes.js';
import { Bvh } from '../spatial/bvh.js';
import type { PairVisitor } from '../spatial/join.js';
import type { SearchTree } from '../spatial/surface-tree.js';
import { LEAST_RADIUS } from './ellipsoid.js';
import { EarthSearch, leastCosine } from './search.js';
import { type EarthShape, earthShapeOf } from './shape.js';
import { RADIANS } from './trigonometry.js';

/** A list of bodies as it is on the Earth. A map builds its own once, when a query first asks for it. */
export class EarthBodies {
  readonly flat: Bodies;
  private readonly earlier: EarthBodies | undefined;
  /** The shapes of its own bodies, without those of `earlier`. */
  readonly shapes: readonly EarthShape[];
  private readonly firstStray: number;
  private knownTree: Bvh | undefined = undefined;
  private knownTrees: SearchTree[] | undefined = undefined;

  constructor(flat: Bodies) {
    const { geometries, members, field, earlier } = flat;
    this.flat = flat;
    this.earlier = earlier?.once(onEarth);
    this.shapes = readEach(geometries, field, (geometry, own) => earthShapeOf(geometry, members[own], ''));
    this.firstStray = this.shapes.findIndex(({ stray }) => stray !== undefined);
  }

  /** Refuses a GeometryCollection whose points or lines leave its area. */
  checkNoStrays(): this {
    const { firstStray } = this;
    this.earlier?.checkNoStrays();
    if (firstStray >= 0) checkNoStray(this.shapes[firstStray].stray, `/${this.flat.field}/${firstStray}`);
    return this;
  }

  shape(body: number): EarthShape {
    const { first } = this.flat;
    return body >= first ? this.shapes[body - first] : (this.earlier as EarthBodies).shape(body);
  }

  /** Starts a search from a body's box, with that body's filter. An empty body meets nothing. */
  searchFrom(body: number, search: EarthSearch): void {
    const shape = this.shapes[body];
    const { category, mask } = this.flat.members[body];
    if (shape.cover.partCount === 0) search.filter(0, 0);
    else search.fromCorners(...reachOf(shape)).filter((category ?? 1) | 0, (mask ?? -1) | 0);
  }

  /** Whether two bodies may pair, given that a search has checked their masks. */
  mayMeet(a: number, others: EarthBodies, b: number): boolean {
    const areInverted = isInverted(this.shape(a).cover) && isInverted(others.shape(b).cover);
    return !areInverted && !shareGroup(this.flat.member(a), others.flat.member(b));
  }

  get trees(): readonly SearchTree[] {
    if (this.knownTrees === undefined) {
      const own = this.shapes.length === 0 ? [] : [this.ownTree];
      this.knownTrees = this.earlier === undefined ? own : [this.earlier.ownTree.refined, ...own];
    }
    return this.knownTrees;
  }

  private get ownTree(): Bvh {
    this.knownTree ??= this.buildTree();
    return this.knownTree;
  }

  private buildTree(): Bvh {
    const { first, members } = this.flat;
    const boxes = emptyBoxes(members.length);
    for (const [own, shape] of this.shapes.entries()) {
      if (shape.cover.partCount === 0) continue;
      boxes.bounds.set(reachOf(shape), 4 * own);
      boxes.categories[own] = members[own].category ?? 1;
      boxes.masks[own] = members[own].mask ?? -1;
    }
    return new Bvh(boxes, undefined, (own) => first + own);
  }
}

function onEarth(bodies: Bodies): EarthBodies {
  return new EarthBodies(bodies);
}

/**
 * Reads a map for the Earth now, if it can be there. A host that stops slow queries should call this, or a map whose
 * first query is always stopped would never be ready.
 */
export function prepareForEarth(map: PreparedMap): void {
  try {
    contentsOf(map)?.bodies.once(onEarth);
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
  }
}

/** Two lists on the Earth whose bodies are to be paired. They may be the same list. */
export interface EarthPairing {
  first: EarthBodies;
  second: EarthBodies;
}

export function pairingOnEarth(pairing: Pairing): EarthPairing {
  const first = onEarth(pairing.first).checkNoStrays();
  return { first, second: pairing.second === pairing.first ? first : onEarth(pairing.second).checkNoStrays() };
}

/** Pairs bodies with containers. A container may keep the points and lines that leave its area, since they hold nothing. */
export function containersOnEarth(pairing: Pairing): EarthPairing {
  const first = onEarth(pairing.first).checkNoStrays();
  readEach(first.shapes, pairing.first.field, ({ cover }) => checkBounded(cover, ''));
  return { first, second: onEarth(pairing.second) };
}

/** West, south, east and north of all that a shape covers, with its radius. */
function reachOf({ cover, box, radius }: EarthShape): [number, number, number, number] {
  if (isInverted(cover)) return [-180, -90, 180, 90];
  const { minX, minY, maxX, maxY } = box;
  const pad = radius / LEAST_RADIUS / RADIANS;
  const [south, north] = [Math.max(minY - pad, -90), Math.min(maxY + pad, 90)];
  const across = radius === 0 ? 0 : Math.min(pad / leastCosine(south, north), 180);
  // A search takes a box that lies wholly past the antimeridian for a copy.
  const turns = 360 * Math.round((minX + maxX) / 720);
  return [minX - turns - across, south, maxX - turns + across, north];
}

/** Visits each pair that may be within `margin` metres. Within one list, it visits those with a < b. */
export function forEachNearPairOnEarth({ first, second }: EarthPairing, margin: number, visit: PairVisitor): void {
  const search = new EarthSearch();
  search.limit = margin;
  for (let a = 0; a < first.flat.count; a++) {
    first.searchFrom(a, search);
    for (const tree of second.trees)
      search.run(tree, (b) => {
        if ((first !== second || a < b) && first.mayMeet(a, second, b)) visit(a, b);
      });
  }
}
