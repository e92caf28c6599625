export const NEVER = Number.POSITIVE_INFINITY;

/**
 * A tournament tree with one entry for each ball, ordered by time and then rank. Unlike a heap it holds no stale
 * entries.
 */
export class EventQueue {
  readonly times: Float64Array;
  readonly due: Int32Array;
  private readonly ranks: Float64Array;
  /** Node k holds the winner of nodes 2k and 2k + 1. The second half holds the balls themselves. */
  private readonly winners: Int32Array;

  constructor(count: number) {
    const size = Math.max(count, 1);
    this.times = new Float64Array(size).fill(NEVER);
    this.due = new Int32Array(size);
    this.ranks = new Float64Array(size);
    this.winners = new Int32Array(2 * size);
    for (let ball = 0; ball < size; ball++) this.winners[size + ball] = ball;
    for (let node = size - 1; node > 0; node--) this.winners[node] = this.winners[2 * node];
  }

  /** The ball whose entry comes first. */
  first(): number {
    return this.winners[1];
  }

  /** Lists in `due` the balls whose entries come by `time`, starting with the first, and returns how many there are. */
  listDue(time: number, top: number = 1, listed: number = 0): number {
    const { times, winners } = this;
    const ball = winners[top];
    this.due[listed] = ball;
    let count = listed + 1;
    // Every other entry under `top` is under a node that lost to this ball on its way up.
    for (let node = times.length + ball; node > top; node >>= 1)
      if (times[winners[node ^ 1]] <= time) count = this.listDue(time, node ^ 1, count);
    return count;
  }

  set(ball: number, time: number, rank: number): void {
    const { times, ranks, winners } = this;
    times[ball] = time;
    ranks[ball] = rank;
    for (let node = (times.length + ball) >> 1; node > 0; node >>= 1) {
      const left = winners[2 * node];
      const right = winners[2 * node + 1];
      const rightWins = times[right] < times[left] || (times[right] === times[left] && ranks[right] < ranks[left]);
      const winner = rightWins ? right : left;
      if (winner !== ball && winner === winners[node]) return;
      winners[node] = winner;
    }
  }
}
