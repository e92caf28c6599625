// Bodies at or near the 32 MiB limit: the largest real ones, and those that cost JSON.parse the most.
import { many, spot, uniform } from './random.js';

const LIMIT = 32 * 1024 * 1024;

export const CALLER = '<caller>';

export interface Heavy {
  path: string;
  body: () => string;
  /** Each caller gets a map of its own, by a number in place of `CALLER`. */
  isMap?: true;
}

/** As many items as fit between `open` and `close`, padded to the limit. */
function filled(open: string, item: (index: number) => string, close: string, most: number = Infinity): string {
  const items: string[] = [];
  let size = open.length + close.length;
  while (items.length < most) {
    const next = item(items.length);
    size += Buffer.byteLength(next) + 1;
    if (size > LIMIT) break;
    items.push(next);
  }
  const text = open + items.join(',') + close;
  return text + ' '.repeat(LIMIT - Buffer.byteLength(text));
}

function polygon(center: { x: number; y: number }, corners: number): { type: string; vertices: object[] } {
  const vertices = many(corners, (k) => ({
    x: center.x + Math.cos((2 * Math.PI * k) / corners),
    y: center.y + Math.sin((2 * Math.PI * k) / corners),
  }));
  return { type: 'polygon', vertices };
}

/** 707 of these make just under 250,000 pairs. */
function crowded(index: number): object {
  return { type: 'circle', id: String(index).padEnd(128, '.'), center: spot(1), radius: 5 };
}

function mover(): object {
  return { center: spot(10), width: uniform(1, 10), height: uniform(1, 10), velocity: spot(5) };
}

const queries = (item: (index: number) => string, most?: number): string => filled('{"queries":[', item, ']}', most);
const mapOf = (item: () => object, most: number): string =>
  filled(
    `{"bodies":[{"type":"point","x":0,"y":0}],"map":{"bodies":[{"type":"point","id":"${CALLER}","x":0,"y":0},`,
    () => JSON.stringify(item()),
    ']}}',
    most,
  );
const BATCH = '/sweep/aabb/batch';

export const HEAVY: Record<string, Heavy> = {
  'a batch of 100,000 sweeps': {
    path: BATCH,
    body: () => queries(() => JSON.stringify({ a: mover(), b: mover() }), 100_000),
  },
  'a scene of 100,000 hexagons': {
    path: '/scene/overlaps',
    body: () => filled('{"bodies":[', () => JSON.stringify(polygon(spot(500), 6)), ']}', 100_000),
  },
  'a scene of two million vertices': {
    path: '/scene/overlaps',
    body: () => {
      const vertices = many(256, (k) => ({ x: k >> 5, y: 0 }));
      return filled('{"bodies":[', () => JSON.stringify({ type: 'polygon', mask: 0, vertices }), ']}');
    },
  },
  '250,000 pairs with long ids': {
    path: '/scene/sweep',
    body: () => filled('{"maxTime":1,"bodies":[', (k) => JSON.stringify(crowded(k)), ']}', 707),
  },
  'those pairs among 99,000 polygons': {
    path: '/scene/sweep',
    body: () => {
      const aloof = { type: 'polygon', mask: 0, vertices: many(17, (x) => ({ x, y: x * x })) };
      return filled('{"maxTime":1,"bodies":[', (k) => JSON.stringify(k < 707 ? crowded(k) : aloof), ']}', 100_000);
    },
  },
  'maps of 99,000 hexagons': {
    path: '/scene/nearest',
    body: () => mapOf(() => polygon(spot(500), 6), 99_000),
    isMap: true,
  },
  'maps of 600,000 sides': {
    path: '/scene/nearest',
    body: () => mapOf(() => ({ type: 'region', rings: [polygon(spot(0.5), 1000).vertices] }), 600),
    isMap: true,
  },
  'maps of a million corners of tiles': {
    path: '/scene/nearest',
    body: () => {
      const rows = many(700, (y) => (y % 2 === 0 ? '#.'.repeat(700) : ''));
      return mapOf(() => ({ type: 'tiles', x: 0, y: 0, tileWidth: 1, tileHeight: 1, solid: '#', rows }), 1);
    },
    isMap: true,
  },
  '100,000 long unknown keys': {
    path: BATCH,
    body: () => queries((k) => `{"${String(k).padEnd(320, 'k')}":0}`, 100_000),
  },
  'brackets alone': { path: BATCH, body: () => '['.repeat(LIMIT) },
  '16 million zeros': { path: BATCH, body: () => queries(() => '0') },
  '16 million zeros in one query': { path: BATCH, body: () => filled('{"queries":[[', () => '0', ']]}') },
  '16 million zeros in 200 queries': { path: BATCH, body: () => queries(() => `[${'0,'.repeat(80_000)}0]`) },
  '16 million indexes to ignore': {
    path: '/scene/raycast',
    body: () => {
      const ray = JSON.stringify({ origin: spot(1), direction: spot(1), ignore: many(100_000, () => 0) });
      return filled('{"bodies":[{"type":"point","x":0,"y":0}],"rays":[', () => ray, ']}');
    },
  },
  '3 million empty objects': { path: BATCH, body: () => queries(() => `[${'{},'.repeat(28)}{}]`, 99_000) },
  'no two keys alike': {
    path: BATCH,
    body: () => queries((k) => `{${many(64, (key) => `"k${(64 * k + key).toString(36)}":0`).join(',')}}`),
  },
  'numbers as keys': { path: BATCH, body: () => queries(() => `[${'{"34":0},'.repeat(28)}0]`, 100_000) },
  'a fault in the last byte': {
    path: BATCH,
    body: () => `${queries(() => JSON.stringify({ a: mover(), b: mover() }), 100_000).slice(0, -1)}!`,
  },
};
