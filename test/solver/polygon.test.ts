import { expect, test } from 'vitest';
import { Difference } from '../../src/solver/convex/difference.js';
import { polygonOfDifference } from '../../src/solver/floating/polygon.js';
import { readConvex } from '../../src/solver/read/shape.js';

function turnedBox(angle, along, above, width, height) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const center = { x: along * cos - above * sin, y: along * sin + above * cos };
  return readConvex({ type: 'rect', center, width, height, angle }, '').hull;
}

test('a turned box that lies flat on a slanted slab is at no distance, though rounding splits their side in two', () => {
  for (let step = 1; step <= 2000; step++) {
    const angle = step / 317;
    const box = turnedBox(angle, ((step * 7) % 19) / 2 - 4.5, 1.4, 0.6, 1.8);
    const slab = turnedBox(angle, 0, 0, 10, 1);
    const { distance, normal } = polygonOfDifference(new Difference().load(box, slab, 0)).probe(0, 0, 0);
    expect(distance).toBeCloseTo(0, 12);
    expect(normal.y * Math.cos(angle) - normal.x * Math.sin(angle)).toBeCloseTo(1, 12);
  }
});
