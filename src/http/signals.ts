import closeWithGrace from 'close-with-grace';

const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGQUIT'] as const;
/** close-with-grace would trap these too. A fault would then repeat for ever, and an abort exit 0. */
const CRASH_SIGNALS = ['SIGILL', 'SIGTRAP', 'SIGABRT', 'SIGBUS', 'SIGFPE', 'SIGSEGV', 'SIGUSR2'] as const;

/** Ctrl+C signals both npm and the service, and npm passes its own on. So signals this close together count as one. */
const SAME_SIGNAL_MS = 1000;

/** A signal, an uncaught error, or neither if the event loop has emptied. */
export interface StopCause {
  signal?: NodeJS.Signals;
  err?: Error;
}

/** Calls `stop` once, and exits when it ends. The exit code is 1 after an error, `limitMs` or a later signal. */
export function exitGracefully(limitMs: number, stop: (cause: StopCause) => Promise<void>): void {
  let signal: NodeJS.Signals | undefined;
  let stoppingSince: number | undefined;
  // The stop signals are handled here, because close-with-grace exits on any second one.
  const options = { delay: limitMs, logger: false as const, skip: [...STOP_SIGNALS, ...CRASH_SIGNALS] };
  const { close } = closeWithGrace(options, async ({ err }) => {
    stoppingSince = performance.now();
    await stop({ signal, err });
  });
  for (const name of STOP_SIGNALS)
    process.on(name, () => {
      if (stoppingSince === undefined) {
        signal = name;
        close();
      } else if (performance.now() - stoppingSince > SAME_SIGNAL_MS) process.exit(1);
    });
}
