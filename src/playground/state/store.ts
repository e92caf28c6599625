import { asList, valueAt, withValue } from '../model/json.js';
import type { Query } from '../model/query.js';
import { presetOf, queryOf } from '../presets/index.js';
import type { Preset } from '../presets/preset.js';
import { ask, type Reply } from '../service/ask.js';
import { Latest } from '../service/latest.js';
import type { Linked } from '../text/link.js';
import { History } from './history.js';
import { type State, type View, viewMaker } from './state.js';

/** What the user is working on: all that a link holds, the preset that it came from, and any unfinished text. */
export type Case = Linked & Pick<State, 'preset' | 'draft' | 'links'>;
type Step = Case & Pick<State, 'selected' | 'loads'>;

/** What belongs to one case, and must not be left over when another is shown. */
const CLEARED: Partial<State> = {
  preset: undefined,
  draft: undefined,
  selected: undefined,
  notice: undefined,
  isNoticeUndoable: false,
};

/** Holds the state, sends the query to the service whenever it changes, and notifies the page of each change. */
export class Store {
  view: View;
  readonly history = new History<Step>();
  private state: State;
  private lastLoad = 0;
  /** The API key. It is kept out of the state, so that it can't reach the URL or a snippet. */
  private key = '';
  private readonly makeView = viewMaker();
  private readonly watchers: ((view: View) => void)[] = [];
  private readonly calls = new Latest<Reply>((reply) => this.receive(reply));

  constructor(query: Query) {
    this.state = { query, batchIndex: 0, unit: 'm', yUp: true, links: 0, loads: 0, needsKey: false };
    this.view = this.makeView(this.state);
  }

  get hasKey(): boolean {
    return this.key !== '';
  }

  watch(watcher: (view: View) => void): void {
    this.watchers.push(watcher);
  }

  set(changes: Partial<State>): void {
    const state = { ...this.state, ...changes };
    const lastQuery = Math.max(0, asList(state.query.request.queries).length - 1);
    this.state = { ...state, batchIndex: Math.min(state.batchIndex, lastQuery) };
    this.view = this.makeView(this.state);
    for (const watcher of this.watchers) watcher(this.view);
  }

  /** Loads a different case, and discards the previous case's answer. Loads of one `subject` in a row are one step. */
  load(query: Query, more: Partial<State> = {}, subject?: string): void {
    if (this.state.loads > 0) this.history.record(this.step, subject);
    this.show({ query, batchIndex: 0, ...more, loads: ++this.lastLoad });
  }

  openLink(linked: Linked): void {
    this.load(linked.query, { ...linked, preset: presetOf(linked.query), links: this.state.links + 1 });
  }

  /** Takes up the case and the undo history that another page in this tab stored. */
  resume(past: readonly Case[], now: Case, future: readonly Case[]): void {
    const stepOf = (kept: Case): Step => ({ ...kept, loads: ++this.lastLoad });
    this.history.reset(past.map(stepOf), future.map(stepOf));
    this.show(stepOf(now));
  }

  loadPreset(preset: Preset): void {
    this.load(queryOf(preset), { preset });
  }

  showQuery(batchIndex: number): void {
    this.set({ batchIndex, selected: undefined, loads: ++this.lastLoad });
  }

  /** Sets one field of the request. `undefined` leaves it out. */
  edit(pointer: string, value: unknown, more: Partial<State> = {}): void {
    const { query, draft } = this.state;
    const isChange = JSON.stringify(valueAt(query.request, pointer)) !== JSON.stringify(value);
    const isStep = isChange || draft !== undefined;
    if (isStep) this.history.record(this.step, pointer);
    this.set({
      query: { ...query, request: withValue(query.request, pointer, value) },
      ...(isStep && { preset: undefined, draft: undefined, isNoticeUndoable: false }),
      ...more,
    });
    this.send();
  }

  /** Like `edit`, but always a separate undo step. */
  replace(pointer: string, value: unknown, more: Partial<State> = {}): void {
    this.history.endStep();
    this.edit(pointer, value, { notice: undefined, ...more });
    this.history.endStep();
  }

  undo(): void {
    this.restore(this.history.undo(this.step));
  }

  redo(): void {
    this.restore(this.history.redo(this.step));
  }

  useKey(key: string): void {
    this.key = key;
    this.retry();
  }

  /** Sends the query again. The last reply is dropped, so that the page shows that it is waiting. */
  retry(): void {
    this.calls.cancel();
    this.set({ reply: undefined });
    this.send();
  }

  private get step(): Step {
    const { query, batchIndex, unit, yUp, preset, draft, links, selected, loads } = this.state;
    return { query, batchIndex, unit, yUp, preset, draft, links, selected, loads };
  }

  /** Choosing a unit or a direction of y is no step, so they change only where the step leads across a link. */
  private restore(step: Step | undefined): void {
    if (step === undefined) return;
    const { unit, yUp } = step.links === this.state.links ? this.state : step;
    this.show({ ...step, unit, yUp });
  }

  private show(changes: Partial<State>): void {
    this.calls.cancel();
    const reply = changes.loads === this.state.loads ? this.state.reply : undefined;
    this.set({ ...CLEARED, ...changes, reply });
    this.send();
  }

  private send(): void {
    const { query } = this.state;
    this.calls.run((signal, early) => ask(query, this.key, signal, early));
  }

  private receive(reply: Reply): void {
    this.set({ reply, needsKey: this.state.needsKey || reply.status === 401 });
  }
}
