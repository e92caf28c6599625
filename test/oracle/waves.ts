// The reference for simultaneous collisions. It tries every pair of balls, and finds each wave's dead stop by projected
// Gauss–Seidel, one contact at a time.

const closingSpeed = (velocities, { i, j, x, y }) =>
  (velocities[i].x - velocities[j].x) * x + (velocities[i].y - velocities[j].y) * y;

function deadStop(contacts, velocities, gives: number[]) {
  const stopped = velocities.map((velocity) => ({ ...velocity }));
  const impulses = contacts.map(() => 0);
  for (let change = 1; change > 1e-12; ) {
    change = 0;
    for (const [k, contact] of contacts.entries()) {
      const { i, j, x, y } = contact;
      const more = Math.max(closingSpeed(stopped, contact) / (gives[i] + gives[j]), -impulses[k]);
      impulses[k] += more;
      change += Math.abs(more);
      stopped[i] = { x: stopped[i].x - more * gives[i] * x, y: stopped[i].y - more * gives[i] * y };
      stopped[j] = { x: stopped[j].x + more * gives[j] * x, y: stopped[j].y + more * gives[j] * y };
    }
  }
  return stopped;
}

/** The velocities once the touching balls have stopped closing. Undefined if a burst or a near tie could have a say. */
export function afterWaves(balls, restitution: number) {
  const gives = balls.map(({ fixed, mass = 1 }) => (fixed ? 0 : 1 / mass));
  const touching = balls.flatMap((p, i) =>
    balls.slice(0, i).flatMap((q, j) => {
      const [x, y] = [q.center.x - p.center.x, q.center.y - p.center.y];
      const distance = Math.hypot(x, y);
      const touches = distance < p.radius + q.radius + 1e-9 && gives[i] + gives[j] > 0;
      return touches ? [{ i, j, x: x / distance, y: y / distance }] : [];
    }),
  );
  let velocities = balls.map(({ velocity }) => velocity);
  for (let wave = 0; wave < 10; wave++) {
    if (touching.some((contact) => Math.abs(closingSpeed(velocities, contact)) < 1e-6)) return undefined;
    const closing = touching.filter((contact) => closingSpeed(velocities, contact) > 0);
    if (closing.length === 0) return velocities;
    velocities = deadStop(closing, velocities, gives).map(({ x, y }, k) => ({
      x: x + restitution * (x - velocities[k].x),
      y: y + restitution * (y - velocities[k].y),
    }));
  }
  return undefined;
}
