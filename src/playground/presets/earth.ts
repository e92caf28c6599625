import { xy } from '../model/vector.js';
import type { Preset } from './preset.js';
import { geojson, positionsOfBox } from './shapes.js';

export const EARTH_PRESETS: readonly Preset[] = [
  {
    name: 'Across the antimeridian',
    path: '/scene/contain',
    note: 'The zone runs east from 177° to −178°, and 180° is no border. Positions are degrees, and clearances metres.',
    request: () => ({
      bodies: [
        geojson('trawler', 'Point', [178.2, -17]),
        geojson('ferry', 'Point', [-179, -18.5]),
        geojson('yacht', 'Point', [-177, -16.5]),
      ],
      containers: [geojson('fishing zone', 'Polygon', [positionsOfBox(177, -19.5, -178, -15.5)])],
      space: 'earth',
    }),
  },
  {
    name: 'Metres on the Earth',
    path: '/scene/nearest',
    note: 'At 60° north, a circle is twice as wide in degrees as it is high. Set space to its default, and the page asks.',
    request: () => ({
      bodies: [geojson('drone', 'Point', [10.9, 60.08])],
      against: [
        { id: 'airport', type: 'circle', center: xy(11.1, 60.19), radius: 5000 },
        geojson('reserve', 'Polygon', [positionsOfBox(10.62, 60.02, 10.78, 60.14)]),
      ],
      maxHits: 2,
      space: 'earth',
    }),
  },
];
