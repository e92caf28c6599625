// An impact by small steps of normal impulse, with friction at each step as much as would stop the slip, within
// Coulomb's limit. It knows nothing of phases.
const cross = (p, q) => p.x * q.y - p.y * q.x;

/** The velocity of a body's material at a point. */
export function velocityAt({ center, velocity, angularVelocity }, point) {
  return {
    x: velocity.x - angularVelocity * (point.y - center.y),
    y: velocity.y + angularVelocity * (point.x - center.x),
  };
}

export function integrate({ a, b, point, normal, friction, restitution }, step: number) {
  const bodies = [a, b].map((body) => ({ ...body, velocity: { ...body.velocity } }));
  const length = Math.hypot(normal.x, normal.y);
  const along = { x: normal.x / length, y: normal.y / length };
  const across = { x: -along.y, y: along.x };
  const speed = ({ x, y }) => {
    const [p, q] = [velocityAt(bodies[0], point), velocityAt(bodies[1], point)];
    return (p.x - q.x) * x + (p.y - q.y) * y;
  };
  const kick = (direction, size: number) =>
    bodies.forEach((body, k) => {
      if (body.fixed) return;
      const signed = k ? size : -size;
      body.velocity.x += (signed * direction.x) / body.mass;
      body.velocity.y += (signed * direction.y) / body.mass;
      const arm = { x: point.x - body.center.x, y: point.y - body.center.y };
      if (body.inertia) body.angularVelocity += (signed * cross(arm, direction)) / body.inertia;
    });
  const slip = speed(across);
  kick(across, 1);
  const slipPerImpulse = slip - speed(across);
  kick(across, -1);

  let [impulse, frictionImpulse, stored, returned] = [0, 0, 0, 0];
  for (let closing = speed(along); closing > 0 || returned < restitution ** 2 * stored; impulse += step) {
    kick(along, step);
    const rub = Math.max(-friction * step, Math.min(speed(across) / slipPerImpulse, friction * step));
    kick(across, rub);
    frictionImpulse += rub;
    const work = ((closing + speed(along)) / 2) * step;
    if (work > 0) stored += work;
    else returned -= work;
    closing = speed(along);
  }
  return { impulse, frictionImpulse, a: bodies[0], b: bodies[1] };
}
