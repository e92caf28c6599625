import { setTimeout as sleep } from 'node:timers/promises';
import { type Logger, pino } from 'pino';

const BUFFER_CHARACTERS = 12_000;
const FLUSH_MS = 200;
/** When nothing reads the output, lines past this are dropped rather than held. */
const BACKLOG_BYTES = 16 * 1024 * 1024;
const LAST_FLUSH_MS = 2000;

/** On standard output, buffered, so that a request costs no system call of its own. */
export function openLog(level: string): { logger: Logger; closeLog: () => Promise<void> } {
  // Not pino's destination, which can't exit while its output is blocked. A broken output costs only the lines.
  const output = process.stdout.on('error', () => undefined);
  let lines = '';
  const flush = (): void => {
    if (lines !== '' && output.writableLength < BACKLOG_BYTES) output.write(lines);
    lines = '';
  };
  const write = (line: string): void => {
    lines += line;
    if (lines.length >= BUFFER_CHARACTERS) flush();
  };
  const timer = setInterval(flush, FLUSH_MS).unref();
  const closeLog = async (): Promise<void> => {
    clearInterval(timer);
    flush();
    await Promise.race([new Promise((written) => output.write('', written)), sleep(LAST_FLUSH_MS)]);
  };
  const buffered = { write, flush };
  return { logger: pino({ level, base: null }, buffered), closeLog };
}
