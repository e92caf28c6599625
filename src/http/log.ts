import { once } from 'node:events';
import { destination, type Logger, pino } from 'pino';

const BUFFER_BYTES = 4096;
const FLUSH_MS = 200;
/** When nothing reads the output, lines past this are dropped rather than held. */
const BACKLOG_BYTES = 16 * 1024 * 1024;

/** JSON lines on standard output, buffered: a write a request would cost a third of the throughput. */
export function openLog(level: string): { logger: Logger; closeLog: () => Promise<void> } {
  const stream = destination({
    sync: false,
    minLength: BUFFER_BYTES,
    maxLength: BACKLOG_BYTES,
    periodicFlush: FLUSH_MS,
  });
  const closeLog = async (): Promise<void> => {
    stream.end();
    await once(stream, 'close');
  };
  return { logger: pino({ level, base: null }, stream), closeLog };
}
