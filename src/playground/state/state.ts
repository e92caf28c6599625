import { type Figure, readFigures } from '../model/figures.js';
import { type Part, partOf, type Query } from '../model/query.js';
import { impliedUnit } from '../model/space.js';
import type { Preset } from '../presets/preset.js';
import type { Reply } from '../service/ask.js';
import { tell, type Verdict } from '../story/tell.js';
import type { Unit } from '../text/format.js';
import type { Linked } from '../text/link.js';
import { memo } from './memo.js';
import { type Offer, offersFor } from './offers.js';

/**
 * The page's state. `query` is the one source of truth: the canvas, the form, the JSON and the URL all show it and all
 * edit it.
 */
export interface State extends Linked {
  /** The preset that was loaded. The first edit clears it, since its name and note may no longer be true. */
  preset?: Preset;
  /** Text in the request box that is no request yet, such as half of one. It is undone and stored with its case. */
  draft?: string;
  /** How many links were opened on the way to this case. Each brings its own `unit` and `yUp`. */
  links: number;
  /** The pointer of the chosen figure. */
  selected?: string;
  /** The latest reply. While an edit awaits its own, this is the reply to an earlier `query`. */
  reply?: Reply;
  /**
   * A number that identifies the loaded case. The view is fitted afresh when it changes, which an edit doesn't cause.
   */
  loads: number;
  /**
   * A message on what the page changed unasked, or could not do. It stays through edits, so that the layout doesn't
   * shift during a drag.
   */
  notice?: string;
  /** Whether the next Undo takes back what the notice tells of. Any further change ends that. */
  isNoticeUndoable?: boolean;
  needsKey: boolean;
}

/** The state, with everything that is derived from it. */
export interface View extends State, Verdict {
  part: Part;
  figures: readonly Figure[];
  pending: boolean;
  /** The unit that the request itself settles. It is shown in place of the chosen one. */
  impliedUnit?: Unit;
  offers: readonly Offer[];
}

const NO_OFFERS: readonly Offer[] = [];

export function viewMaker(): (state: State) => View {
  const part = memo(partOf);
  const figuresOf = memo((query: Query, index: number) => readFigures(partOf(query, index)));
  const unitOf = memo((query: Query, index: number) => impliedUnit(partOf(query, index), figuresOf(query, index)));
  const verdict = memo((reply: Reply | undefined, index: number, unit: Unit): Verdict => {
    return reply ? tell(reply, index, figuresOf(reply.query, index), unitOf(reply.query, index) ?? unit) : {};
  });
  const offers = memo((query: Query, index: number, { refusal, refused }: Verdict) =>
    refusal || refused?.length ? offersFor(query, index, refusal) : NO_OFFERS,
  );
  return (state) => {
    const { query, batchIndex, reply, unit } = state;
    const told = verdict(reply, batchIndex, unit);
    return {
      ...state,
      ...told,
      offers: offers(query, batchIndex, told),
      part: part(query, batchIndex),
      figures: figuresOf(query, batchIndex),
      impliedUnit: unitOf(query, batchIndex),
      pending: reply?.query !== query,
    };
  };
}
