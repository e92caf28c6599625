import type { Batch } from '../../solver/types.js';
import type { Figure } from '../model/figures.js';
import { hasMapById } from '../model/map.js';
import { isBatch, partOf } from '../model/query.js';
import type { Reply } from '../service/ask.js';
import type { Refusal } from '../service/client.js';
import type { Unit } from '../text/format.js';
import { tellBounce } from './bounce.js';
import { caveatsOf } from './caveats.js';
import { tellContainment, tellContainments } from './contain.js';
import { tellOverlap } from './overlap.js';
import { tellPaths } from './paths.js';
import { tellRaycast } from './raycast.js';
import { tellRigid } from './rigid.js';
import { tellNearest, tellOverlaps, tellSweeps } from './scene-pairs.js';
import { tellSimulation } from './simulate.js';
import { tellSlide } from './slide.js';
import type { AnsweredCase, Story } from './story.js';
import { tellSweep } from './sweep.js';

/** The function that makes each route's story, looked up by the route's path or else by its mode. */
const TELLERS: Record<string, (told: AnsweredCase<never, never>) => Story> = {
  overlap: tellOverlap,
  sweep: tellSweep,
  bounce: tellBounce,
  '/contain/shapes': tellContainment,
  '/response/rigid': tellRigid,
  '/scene/contain': tellContainments,
  '/scene/paths': tellPaths,
  '/scene/overlaps': tellOverlaps,
  '/scene/intersections': tellOverlaps,
  '/scene/nearest': tellNearest,
  '/scene/sweep': tellSweeps,
  '/scene/raycast': tellRaycast,
  '/scene/slide': tellSlide,
  '/scene/simulate': tellSimulation,
};

/** What a reply comes to for the query that is shown: a story, or a refusal. */
export interface Verdict {
  story?: Story;
  refusal?: Refusal;
  /** The indexes of a batch's refused queries. */
  refused?: readonly number[];
}

const UNDRAWN: Refusal = {
  title: 'Not drawn',
  detail: 'The answer is not in a form that this page knows.',
  errors: [],
};

const MAP_BY_ID = "The map was sent by its id, so the page can't draw its bodies.";

/** Turns a reply into a story or a refusal. `figures` must be those of the request that was answered. */
export function tell(reply: Reply, batchIndex: number, figures: readonly Figure[], unit: Unit): Verdict {
  try {
    return { ...verdictOf(reply, batchIndex, figures, unit), refused: refusedIn(reply) };
  } catch (error) {
    // Answers are not checked field by field, and a proxy may send JSON of its own. The page must go on.
    console.debug(error);
    return { refusal: UNDRAWN };
  }
}

function refusedIn({ query, body, refusal }: Reply): number[] {
  if (refusal || !isBatch(query)) return [];
  return (body as Batch<unknown>).results.flatMap(({ error }, index) => (error ? [index] : []));
}

function verdictOf(reply: Reply, batchIndex: number, figures: readonly Figure[], unit: Unit): Verdict {
  const { query, body, refusal, ways, gap, isDrawing } = reply;
  if (refusal) return { refusal };
  const { answer, error } = isBatch(query)
    ? ((body as Batch<unknown>).results[batchIndex] ?? {})
    : { answer: body, error: undefined };
  if (answer === undefined) return { refusal: error };
  const part = partOf(query, batchIndex);
  const { route, request } = part;
  // The service has taken the request and answered it, so both have the types that this route's teller needs.
  const told = { request, answer, figures, unit, ways, gap, isDrawing } as AnsweredCase<never, never>;
  const story = (TELLERS[route.path] ?? TELLERS[route.mode])(told);
  // A scene's first contact says that all is clear until then.
  const readsAsClear = story.tone === 'clear' || route.path === '/scene/sweep';
  const notes = [...(readsAsClear ? caveatsOf(part, figures) : []), ...(hasMapById(request) ? [MAP_BY_ID] : [])];
  return { story: { ...story, sentence: [story.sentence, ...notes].join(' ') } };
}
