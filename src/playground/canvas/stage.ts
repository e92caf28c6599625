import { isOnEarth } from '../model/earth.js';
import { boundsOf, type Figure, type Shift } from '../model/figures.js';
import { isZero, minus, times, xy, ZERO } from '../model/vector.js';
import type { Clock } from '../state/clock.js';
import type { View } from '../state/state.js';
import type { Store } from '../state/store.js';
import type { Story } from '../story/story.js';
import { num } from '../text/format.js';
import { Camera } from './camera.js';
import { drawFigures, drawHandles, MOST_ANNOTATED } from './draw-figures.js';
import { drawMark, isBackdrop, marksAt } from './draw-marks.js';
import { framing } from './framing.js';
import { drawGrid } from './grid.js';
import { type Handle, handlesOf } from './handles.js';
import { Labels } from './labels.js';
import { readPalette } from './palette.js';
import { Pen } from './pen.js';

/** The canvas: it paints the store's view at the clock's time, at most once a frame. */
export class Stage {
  readonly canvas: HTMLCanvasElement;
  readonly camera = new Camera();
  private readonly store: Store;
  private readonly clock: Clock;
  private arrowTime = 1;
  private loads = -1;
  /**
   * Whether to fit the view again when the answer comes. A new case is fitted at once, before its answer shows where
   * things go.
   */
  private awaitsAnswer = false;
  /** Whether a resize fits the view again. It does until the user pans, zooms or drags. */
  private isFitted = true;
  /** Whether the user has panned or zoomed. The view then stays, unless an edit moves a figure wholly out of it. */
  private isSteered = false;
  /** Whether a pointer is down, in which case an edit must not move the view. */
  private isPressed = false;
  /** Whether the view should follow the latest edit, at once and when its answer comes. It never follows a drag. */
  private followsEdit = false;
  private figures: readonly Figure[] = [];
  private isQueued = false;

  constructor(canvas: HTMLCanvasElement, store: Store, clock: Clock) {
    this.canvas = canvas;
    this.store = store;
    this.clock = clock;
    store.watch((view) => this.follow(view));
    clock.watch(() => this.redraw());
    for (const type of ['pointerdown', 'pointerup', 'pointercancel'])
      canvas.addEventListener(type, () => {
        this.isPressed = type === 'pointerdown';
      });
    new ResizeObserver(() => this.resize()).observe(canvas);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => this.redraw());
  }

  get handles(): Handle[] {
    const { figures, selected } = this.store.view;
    const held = figures.length <= MOST_ANNOTATED ? figures : figures.filter(({ pointer }) => pointer === selected);
    return held.flatMap((figure) => handlesOf(figure, figure.pointer === selected, this.camera, this.arrowTime));
  }

  /** How far a figure is shown from where it was sent. */
  readonly offsetOf = (figure: Figure): Shift => {
    const { time } = this.clock;
    return ((time > 0 || figure.keyframes) && this.store.view.story?.motion?.offsetAt(figure, time)) || ZERO;
  };

  fit(): void {
    const { bounds, arrowTime } = framing(this.store.view.figures, this.store.view.story);
    this.camera.fit(bounds);
    this.arrowTime = arrowTime;
    this.isFitted = true;
    this.isSteered = false;
    this.redraw();
  }

  /** Lets `move` change the camera for the user, and cancels any automatic fitting that is due. */
  steer(move?: (camera: Camera) => void): void {
    move?.(this.camera);
    this.isSteered ||= move !== undefined;
    this.isFitted = this.awaitsAnswer = this.followsEdit = false;
    this.redraw();
  }

  private follow({ loads, yUp, story, figures, pending }: View): void {
    this.camera.yUp = yUp;
    const isAnswered = story !== undefined && !pending;
    if (figures !== this.figures) this.followsEdit = !this.isPressed;
    const hasStrayed = this.followsEdit && this.hasStrayed(figures, isAnswered ? story : undefined);
    if (loads !== this.loads || hasStrayed || (this.awaitsAnswer && isAnswered)) {
      this.loads = loads;
      this.awaitsAnswer = !isAnswered;
      this.fit();
    }
    this.figures = figures;
    this.followsEdit &&= pending;
    this.redraw();
  }

  private hasStrayed(figures: readonly Figure[], story: Story | undefined): boolean {
    const { camera } = this;
    if (this.isSteered) {
      const before = new Set(this.figures.map(({ source }) => source));
      return figures.some((figure) => !before.has(figure.source) && !camera.glimpses(boundsOf([figure])));
    }
    // Until the answer comes, don't zoom in: the empty space may be where the figures will travel.
    return story ? !camera.frames(framing(figures, story).bounds) : !camera.holds(boundsOf(figures));
  }

  private resize(): void {
    const size = xy(this.canvas.clientWidth || 1, this.canvas.clientHeight || 1);
    // The top left stays put, or the picture would jump under a drag that adds a row to the timeline.
    this.camera.pan(times(minus(this.camera.size, size), 0.5));
    this.camera.size = size;
    if (this.isFitted) this.fit();
    this.paint();
  }

  private redraw(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    requestAnimationFrame(() => {
      this.isQueued = false;
      this.paint();
    });
  }

  private paint(): void {
    const { canvas, camera, arrowTime } = this;
    const { figures, story, selected, unit, impliedUnit, part } = this.store.view;
    const { time } = this.clock;
    const context = canvas.getContext('2d');
    if (context === null) return;
    // Setting the size also clears the canvas.
    canvas.width = Math.round(camera.size.x * devicePixelRatio);
    canvas.height = Math.round(camera.size.y * devicePixelRatio);
    context.scale(devicePixelRatio, devicePixelRatio);

    const pen = new Pen(context, readPalette(), camera.size);
    const captions: string[] = [];
    const frame = { pen, camera, arrowTime, captions, offsetOf: this.offsetOf, labels: new Labels(pen) };
    const marks = marksAt(story?.marks ?? [], time);
    drawGrid(pen, camera, impliedUnit ?? unit, isOnEarth(part.request));
    for (const mark of marks) if (isBackdrop(mark)) drawMark(frame, mark);
    drawFigures(frame, figures, selected);
    drawHandles(frame, this.handles, time > 0);
    for (const mark of marks) if (!isBackdrop(mark)) drawMark(frame, mark);
    frame.labels.write();

    context.font = '11px system-ui, sans-serif';
    if (figures.length <= MOST_ANNOTATED && figures.some(({ velocity }) => !isZero(velocity)))
      captions.push(`arrows: travel in t = ${num(arrowTime)}`);
    pen.text(captions.join(' · '), xy(camera.size.x - 7, camera.size.y - 28), 'label', 'right');
  }
}
