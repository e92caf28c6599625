import { asList, valueAt, withValue } from '../model/json.js';
import type { Query } from '../model/query.js';
import { queryOf } from '../presets/index.js';
import type { Preset } from '../presets/preset.js';
import { ask, type Reply } from '../service/ask.js';
import { Latest } from '../service/latest.js';
import { History } from './history.js';
import { type State, type View, viewMaker } from './state.js';

/** What the user is working on: a query, which item of a batch is shown, and the preset that it came from. */
export type Case = Pick<State, 'query' | 'batchIndex' | 'preset'>;
type Step = Case & Pick<State, 'selected' | 'loads'>;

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
    this.state = { query, batchIndex: 0, unit: 'm', yUp: true, loads: 0, needsKey: false };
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

  /** Loads a different case, and discards the previous case's answer. */
  load(query: Query, more: Partial<State> = {}): void {
    if (this.state.loads > 0) this.history.record(this.step);
    this.restore({ query, batchIndex: 0, ...more, loads: ++this.lastLoad });
  }

  /** Restores the undo history that an earlier page in this tab saved. */
  resume(past: readonly Case[], now: Case | undefined, future: readonly Case[]): void {
    const stepOf = (kept: Case): Step => ({ ...kept, loads: ++this.lastLoad });
    this.history.past = past.map(stepOf);
    this.history.future = future.map(stepOf);
    this.restore(now && stepOf(now));
  }

  loadPreset(preset: Preset): void {
    this.load(queryOf(preset), { preset });
  }

  showQuery(batchIndex: number): void {
    this.set({ batchIndex, selected: undefined, loads: ++this.lastLoad });
  }

  /** Sets one field of the request. `undefined` leaves it out. */
  edit(pointer: string, value: unknown, more: Partial<State> = {}): void {
    const { query } = this.state;
    const isChange = JSON.stringify(valueAt(query.request, pointer)) !== JSON.stringify(value);
    if (isChange) this.history.record(this.step, pointer);
    const preset = isChange ? undefined : this.state.preset;
    this.set({ query: { ...query, request: withValue(query.request, pointer, value) }, preset, ...more });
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
    const { query, batchIndex, preset, selected, loads } = this.state;
    return { query, batchIndex, preset, selected, loads };
  }

  private restore(step: Step | undefined): void {
    if (step === undefined) return;
    this.calls.cancel();
    const reply = step.loads === this.state.loads ? this.state.reply : undefined;
    this.set({ preset: undefined, selected: undefined, notice: undefined, ...step, reply });
    this.send();
  }

  private send(): void {
    const { query } = this.state;
    this.calls.run((signal) => ask(query, this.key, signal));
  }

  private receive(reply: Reply): void {
    this.set({ reply, needsKey: this.state.needsKey || reply.status === 401 });
  }
}
