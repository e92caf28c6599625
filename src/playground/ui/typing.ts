// Text that may be only half typed is taken in after a pause, or as soon as the user turns to something else.
const PAUSE_MS = 500;

let waiting: { take(): void; timer: ReturnType<typeof setTimeout> } | undefined;

export function takeAfterPause(take: () => void): void {
  dropTyping();
  waiting = { take, timer: setTimeout(finishTyping, PAUSE_MS) };
}

export function dropTyping(): void {
  clearTimeout(waiting?.timer);
  waiting = undefined;
}

export function finishTyping(): void {
  const take = waiting?.take;
  dropTyping();
  take?.();
}
