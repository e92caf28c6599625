import { refuse } from '../errors.js';
import type { Bodies } from '../scene/bodies.js';
import type { SceneContainRequest } from '../scene/types.js';
import { type Figure, isInverted, Outline } from '../shapes/outline.js';
import { hullOf } from '../shapes/solid.js';
import type { ContainRequest } from '../types.js';
import { readBodies } from './bodies.js';
import { checkObject, readEach } from './fields.js';
import { OutlineTally } from './outline.js';
import { readLoneFigure } from './shape.js';
export function readContain(request: ContainRequest): { shape: Figure; container: Figure } {
  checkObject(request, '');
  const tally = new OutlineTally();
  const shape = readLoneFigure(request.shape, '/shape', tally);
  const container = readLoneFigure(request.container, '/container', tally);
  checkBounded(shape, '/shape');
  checkContainer(container, '/container');
  return { shape, container };
}

export function readSceneContain(request: SceneContainRequest): { bodies: Bodies; containers: Bodies } {
  checkObject(request, '');
  const tally = new OutlineTally();
  const bodies = readBodies(request.bodies, 'bodies', { tally });
  const containers = readBodies(request.containers, 'containers', { tally });
  readEach(bodies.figures, 'bodies', (figure) => checkBounded(figure, ''));
  readEach(containers.figures, 'containers', (figure) => checkContainer(figure, ''));
  return { bodies, containers };
}

function checkBounded(figure: Figure, at: string): void {
  if (isInverted(figure))
    refuse(`${at}/inverted`, 'must be false or left out: an inverted region has no end, so nothing holds it');
}

function checkContainer(figure: Figure, at: string): void {
  if (!(figure instanceof Outline)) {
    if (!hullOf(figure).hasArea()) refuse(at, 'must have area to hold anything');
  } else if (figure.fill === 'none') {
    refuse(at, 'is a chain, which has no inside even when it closes: send a "region"');
  }
}
