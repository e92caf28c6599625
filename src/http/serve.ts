import { setTimeout as sleep } from 'node:timers/promises';
import { type Config, StartupError } from '../config.js';
import { quote } from '../solver/errors.js';
import { VERSION } from '../version.js';
import { buildApp } from './app.js';
import { openLog } from './log.js';
import { exitGracefully } from './signals.js';

/** Past the drain's own limit, for the workers to end and the log to be flushed. */
const EXIT_MARGIN_MS = 3000;

const LISTEN_FAULTS: Record<string, string> = {
  EADDRINUSE: 'the port is in use; set PORT to another',
  EACCES: 'permission denied; set PORT to one above 1023',
  EADDRNOTAVAIL: 'HOST is not an address of this machine',
  ENOTFOUND: 'HOST is not a known name',
  EAI_AGAIN: 'HOST could not be looked up',
};

/** Listens until a signal comes, then finishes the requests in flight and exits. */
export async function serve(config: Config): Promise<void> {
  const { logger, closeLog } = openLog(config.logLevel);
  const app = await buildApp({ ...config, logger });
  const { host, port } = config;
  const url = await app.listen({ port, host }).catch(async ({ code = 'unknown error' }: NodeJS.ErrnoException) => {
    await app.close();
    throw new StartupError(`cannot listen on ${quote(host)} port ${port}: ${LISTEN_FAULTS[code] ?? code}`);
  });

  const limitMs = config.shutdownDelayMs + app.timeouts.drain + EXIT_MARGIN_MS;
  exitGracefully(limitMs, async ({ err, signal }) => {
    if (err === undefined) logger.info({ signal }, 'stopping');
    else logger.fatal({ err }, 'stopping after an uncaught error');
    app.shutdown.begun = true;
    // Callers and load balancers get time to hear of it and move, before any connection is closed under them.
    if (signal === 'SIGTERM') await sleep(config.shutdownDelayMs);
    await app.close();
    await closeLog();
  });
  logger.info(
    { url, version: VERSION, workers: config.workers, apiKeys: config.apiKeys.length },
    `listening; the docs are at ${url}/docs`,
  );
  logger.flush();
}
