import type { Query } from '../model/query.js';
import { uses } from '../model/routes.js';
import type { Clock } from '../state/clock.js';
import { memo } from '../state/memo.js';
import type { Store } from '../state/store.js';
import type { Motion, Track } from '../story/story.js';
import { instant, num } from '../text/format.js';
import { byId, element, setText } from './dom.js';

const SLIDER_STEPS = 1000;
/** With more ticks than this, none is drawn, since they would hide the slider. */
const MOST_TICKS = 120;

function share(time: number, duration: number): number {
  return duration > 0 ? Math.max(0, Math.min(time / duration, 1)) : 0;
}

function trackRow({ label, text, ink, interval }: Track, duration: number): HTMLElement[] {
  const lane = element('div', { className: 'lane' });
  if (interval && interval[1] >= 0 && interval[0] <= duration) {
    const bar = element('i', { className: 'bar' });
    bar.dataset.ink = ink;
    bar.style.left = `${100 * share(interval[0], duration)}%`;
    bar.style.right = `${100 - 100 * share(interval[1], duration)}%`;
    lane.append(bar);
  }
  return [element('span', { title: label }, label), lane, element('span', { title: text }, text)];
}

function ticks({ moments, duration }: Motion): HTMLElement[] {
  const shown = moments.filter((time) => time >= 0 && time <= duration);
  const percents = [...new Set(shown.map((time) => Math.round(400 * share(time, duration)) / 4))];
  return (percents.length > MOST_TICKS ? [] : percents).map((percent) => {
    const tick = element('i');
    tick.style.left = `${percent}%`;
    return tick;
  });
}

export function addTimeline(store: Store, clock: Clock): void {
  const timeline = byId('timeline', HTMLElement);
  const slider = byId('time', HTMLInputElement);
  const play = byId('play', HTMLButtonElement);
  slider.max = String(SLIDER_STEPS);
  slider.oninput = () => clock.seek((slider.valueAsNumber / SLIDER_STEPS) * clock.duration);
  play.onclick = () => clock.toggle();
  byId('next', HTMLButtonElement).onclick = () => {
    const { time, duration } = clock;
    const next = store.view.story?.motion?.moments.find((moment) => moment > time) ?? duration;
    clock.seek(time < duration ? next : 0);
  };

  const showTime = (): void => {
    const { time, duration, playing } = clock;
    const start = store.view.story?.motion?.start;
    const text = `t = ${start === undefined ? num(time, 4) : instant(start + time, duration)}`;
    slider.valueAsNumber = Math.round(SLIDER_STEPS * share(time, duration));
    slider.ariaValueText = text;
    play.ariaLabel = playing ? 'Pause' : 'Play';
    timeline.style.setProperty('--now', `${100 * share(time, duration)}%`);
    setText(byId('now', HTMLElement), text);
  };
  clock.watch(showTime);

  // An edit changes the state at time 0, so it rewinds the clock.
  const rewind = memo((_query: Query, _loads: number) => clock.seek(0));
  const showMotion = memo((motion: Motion | undefined) => {
    clock.setDuration(motion?.duration ?? 0);
    showTime();
    timeline.inert = motion === undefined;
    // Without an answer the rows stay, dimmed, so that the canvas does not jump under a drag.
    if (motion === undefined) return;
    byId('tracks', HTMLElement).replaceChildren(...motion.tracks.flatMap((track) => trackRow(track, motion.duration)));
    byId('ticks', HTMLElement).replaceChildren(...ticks(motion));
  });
  const clearRows = memo((_loads: number) => {
    for (const id of ['tracks', 'ticks']) byId(id, HTMLElement).replaceChildren();
  });
  store.watch(({ query, loads, story }) => {
    timeline.hidden = !query.route.slots.some((slot) => uses(slot, 'velocity') || uses(slot, 'path'));
    rewind(query, loads);
    clearRows(loads);
    showMotion(story?.motion);
  });
}
