import { responseRigid } from '../../solver/index.js';
import { defineOperation, type Operation } from '../operation.js';
import {
  Coordinate,
  closed,
  Flag,
  field,
  Measure,
  MeasuredVector,
  oneOfWords,
  open,
  optional,
  Size,
  sometimes,
  Vector,
} from '../schemas/build.js';
import { shapeOrBody } from '../schemas/null-fields.js';
import { velocityField } from '../schemas/shapes.js';
import { KineticEnergy, massFields, restitution } from './response.js';

const RigidBody = shapeOrBody('RigidBody', 'A body of any shape, about to be struck.', {
  center: field(Vector, 'Its centre of mass.'),
  ...velocityField,
  angularVelocity: optional(Coordinate, 'Radians a unit of time, from +x toward +y.', 0),
  ...massFields,
  inertia: optional(Size, "Its moment of inertia about `center`, above 0. Without it, the spin can't change."),
});

const StruckBody = open('StruckBody', 'A body as it was sent, with its new velocity and spin.', {
  center: field(MeasuredVector, 'As sent.'),
  velocity: field(MeasuredVector, 'After the impact.'),
  angularVelocity: field(Measure, 'After the impact.'),
  mass: sometimes(Measure, 'As sent.'),
  inertia: sometimes(Measure, 'As sent.'),
  fixed: sometimes(Flag, 'As sent.'),
});

export const rigidOperation: Operation = defineOperation({
  id: 'responseRigid',
  path: '/response/rigid',
  tag: 'Pair',
  kind: 'pair',
  summary: 'Impact with spin',
  description:
    "Coulomb's friction acts throughout the impact, so a slip may stop or reverse in it. `restitution` is Stronge's: its square is the " +
    'share of the work of compression that comes back. So no energy is created, unless a fixed body moves or one without `inertia` ' +
    'spins. With no friction, spin or `inertia` it equals `/response/elastic`. This route works in plain doubles.',
  request: closed('RigidRequest', 'Two bodies in contact.', {
    a: field(RigidBody, 'The first body.'),
    b: field(RigidBody, 'The second body.'),
    point: field(Vector, "Where they touch: a sweep's `point`, say."),
    normal: field(Vector, "From `a` to `b`, of any length but 0: a sweep's `normal`, say."),
    restitution,
    friction: optional(Size, "Coulomb's coefficient.", 0),
  }),
  answer: open('RigidResponse', 'Two bodies after an impact.', {
    status: field(oneOfWords(['bounced', 'separating']), '`separating`: not closing at `point`, so nothing changes.'),
    impulse: field(Measure, 'Acts on `b` along `normal`, and on `a` against it. 0 unless `bounced`.'),
    frictionImpulse: field(
      Measure,
      'Acts on `b` along `normal` turned a quarter from +x toward +y, and on `a` against that.',
    ),
    a: field(StruckBody, 'The first body, ready to be sent again.'),
    b: field(StruckBody, 'The second body, ready to be sent again.'),
    kineticEnergy: field(KineticEnergy, 'The energy before and after, with that of spin where there is `inertia`.'),
  }),
  examples: {
    grip: {
      summary: 'A solid ball grips the floor, and leaves spinning at 5/7 of its speed',
      value: {
        a: { center: { x: 0, y: 0.5 }, velocity: { x: 3.5, y: -4 }, mass: 2, inertia: 0.2 },
        b: { center: { x: 0, y: -1 }, fixed: true },
        point: { x: 0, y: 0 },
        normal: { x: 0, y: -1 },
        restitution: 0.75,
        friction: 0.5,
      },
    },
  },
  solve: responseRigid,
});
