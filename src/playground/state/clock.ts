/** However long a case lasts, playing it takes this long. */
const PLAY_MS = 5000;

/** The playback time. It is kept out of the store because it changes every frame and needs no call to the service. */
export class Clock {
  time = 0;
  duration = 0;
  private frame: number | undefined;
  private readonly watchers: (() => void)[] = [];

  get playing(): boolean {
    return this.frame !== undefined;
  }

  watch(watcher: () => void): void {
    this.watchers.push(watcher);
  }

  setDuration(duration: number): void {
    if (duration === this.duration) return;
    this.duration = duration;
    this.seek(this.time);
  }

  /** Jumps to a time, and pauses. */
  seek(time: number): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.show(time, undefined);
  }

  toggle(): void {
    if (this.playing || this.duration === 0) {
      this.seek(this.time);
      return;
    }
    const from = this.time < this.duration ? this.time / this.duration : 0;
    const started = performance.now();
    const tick = (): void => {
      const share = from + (performance.now() - started) / PLAY_MS;
      this.show(share * this.duration, share < 1 ? requestAnimationFrame(tick) : undefined);
    };
    tick();
  }

  private show(time: number, frame: number | undefined): void {
    this.time = Math.max(0, Math.min(time, this.duration));
    this.frame = frame;
    for (const watcher of this.watchers) watcher();
  }
}
