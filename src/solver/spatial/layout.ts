/** The number of children of each inner node. */
export const FAN = 4;

/** A negative number that names an inner node's children: from 1 to `FAN` nodes in a row. */
export function linkTo(firstChild: number, count: number): number {
  return ~(FAN * firstChild + count - 1);
}

export function childrenOf(link: number): number[] {
  const children: number[] = [];
  for (let child = ~link >> 2, last = child + (~link & 3); child <= last; child++) children.push(child);
  return children;
}

/** A complete tree in an array: node k has the children FAN·k + 1 to FAN·k + FAN. The last few leaves may be empty. */
export class TreeLayout {
  /** Nodes from here on are leaves. */
  readonly firstLeaf: number;
  readonly nodeCount: number;
  private readonly firstOfLastLevel: number;
  private readonly onLastLevel: number;

  constructor(itemCount: number) {
    this.firstLeaf = Math.max(1, Math.ceil((itemCount - 1) / (FAN - 1)));
    this.nodeCount = FAN * this.firstLeaf + 1;
    let first = 1;
    while (first < this.firstLeaf) first = FAN * first + 1;
    this.firstOfLastLevel = first;
    this.onLastLevel = this.nodeCount - first;
  }

  /** The leaf with this rank from the left. The last level's leaves come first, and then those one level up. */
  leafAt(rank: number): number {
    return rank < this.onLastLevel ? this.firstOfLastLevel + rank : this.firstLeaf + rank - this.onLastLevel;
  }
}

export function firstIntegers(count: number): Int32Array {
  const integers = new Int32Array(count);
  for (let index = 0; index < count; index++) integers[index] = index;
  return integers;
}

/** The integers from 0 to `count` − 1 that pass a test. A typed array's own `filter` takes several times as long. */
export function integersWhere(count: number, test: (integer: number) => boolean): Int32Array {
  const integers = new Int32Array(count);
  let found = 0;
  for (let integer = 0; integer < count; integer++) if (test(integer)) integers[found++] = integer;
  return found === count ? integers : integers.slice(0, found);
}
