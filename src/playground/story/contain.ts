import type { ContainPair, SceneContainRequest } from '../../solver/scene-types.js';
import type { Containment } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { ZERO } from '../model/vector.js';
import { count, num, type Unit } from '../text/format.js';
import { listed } from './listing.js';
import { type Case, drawnNote, figuresIn, type Mark, MOST_DRAWN, MOST_LISTED, type Story } from './story.js';

type Status = Containment['status'];

/** Best first. */
const STATUSES: readonly Status[] = ['inside', 'flush', 'crossing', 'outside'];
const TONES = { inside: 'clear', flush: 'touch', crossing: 'hit', outside: 'hit' } as const;
const INKS = { inside: 'normal', flush: 'b', crossing: 'contact', outside: 'contact' } as const;
const OUTSIDE: Containment = { contained: false, status: 'outside', clearance: null };
const GHOSTS = 'grown by its clearance';

function describe({ status, clearance }: Containment, unit: Unit, digits?: number): string {
  return clearance ? `${status}, ${num(clearance, digits)} ${unit} clear` : status;
}

function marksOf(figure: Figure, { status, clearance }: Containment, label?: string): Mark[] {
  const halo: Mark = { kind: 'halo', figure, ink: INKS[status], label };
  return clearance && label ? [{ kind: 'ghost', figure, offset: ZERO, margin: clearance }, halo] : [halo];
}

export function tellContainment({ answer, figures, unit }: Case<unknown, Containment>): Story {
  const { status, contained, clearance } = answer;
  const sentences: Record<Status, string> = {
    inside: `Inside, ${num(clearance ?? 0)} ${unit} clear of the container's outline.`,
    flush: "Inside, and exactly touching the container's outline.",
    crossing: 'Not contained: partly in the container, and partly out.',
    outside: 'Not contained: no part is within the container.',
  };
  return {
    status,
    tone: TONES[status],
    sentence: sentences[status],
    facts: [
      ['contained', String(contained)],
      ['clearance', clearance === null ? 'none' : `${num(clearance)} ${unit}`],
    ],
    marks: marksOf(figures[0], answer, describe(answer, unit, 4)),
    ghosts: GHOSTS,
  };
}

/** A body is in no pair if it is outside every container, and also if its mask or group leaves them out. */
const labelOf = (status: Status): string => (status === 'outside' ? 'with no container' : status);

/** Each body is told by the container that holds it best. */
export function tellContainments({
  answer,
  figures,
  unit,
}: Case<SceneContainRequest, { pairs: ContainPair[] }>): Story {
  const [bodies, containers] = [figuresIn(figures, 'bodies'), figuresIn(figures, 'containers')];
  const best = bodies.map(() => OUTSIDE);
  for (const found of answer.pairs)
    if (STATUSES.indexOf(found.status) < STATUSES.indexOf(best[found.a].status)) best[found.a] = found;
  const held = best.filter(({ contained }) => contained).length;
  const tallies = STATUSES.flatMap((status) => {
    const amount = best.filter((found) => found.status === status).length;
    return amount > 0 ? `${amount.toLocaleString('en')} ${labelOf(status)}` : [];
  });
  const isLabelled = bodies.length <= 2 * MOST_LISTED;
  return {
    status: count(answer.pairs.length, 'pair'),
    tone: held === bodies.length ? 'clear' : 'hit',
    sentence:
      bodies.length === 0
        ? 'There are no bodies.'
        : `${held.toLocaleString('en')} of ${count(bodies.length, 'body', 'bodies')} contained: ${tallies.join(', ')}.${drawnNote(bodies.length)}`,
    facts: listed(answer.pairs, (found) => [
      `${bodies[found.a].name} in ${containers[found.b].name}`,
      describe(found, unit),
    ]),
    marks: bodies
      .slice(0, MOST_DRAWN)
      .flatMap((body, index) => marksOf(body, best[index], isLabelled ? labelOf(best[index].status) : undefined)),
    ghosts: GHOSTS,
  };
}
