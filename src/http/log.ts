import { once } from 'node:events';
import { type DestinationStream, destination, type Logger, pino } from 'pino';

const BUFFER_CHARACTERS = 12_000;
const FLUSH_MS = 200;
/** When nothing reads the output, lines past this are dropped rather than held. */
const BACKLOG_BYTES = 16 * 1024 * 1024;

export interface RequestLine {
  reqId: string;
  method: string | undefined;
  url: string;
  status: number;
  code: string | undefined;
  ms: number;
}

/** JSON lines. */
export class Log {
  readonly logger: Logger;
  private readonly stream: DestinationStream;
  private readonly logsRequests: boolean;

  constructor(level: string, stream: DestinationStream) {
    this.logger = pino({ level, base: null }, stream);
    this.stream = stream;
    this.logsRequests = this.logger.isLevelEnabled('info');
  }

  /** The line that `logger.info` would write, for a twentieth less time a single call. Only the URL needs escaping. */
  request({ reqId, method, url, status, code, ms }: RequestLine): void {
    if (!this.logsRequests) return;
    const problem = code === undefined ? '' : `,"code":"${code}"`;
    this.stream.write(
      `{"level":30,"time":${Date.now()},"reqId":"${reqId}","method":"${method}","url":${JSON.stringify(url)},"status":${status}${problem},"ms":${ms}}\n`,
    );
  }
}

/** On standard output, buffered: a write a request would cost a third of the throughput. */
export function openLog(level: string): { log: Log; closeLog: () => Promise<void> } {
  const output = destination({ sync: false, maxLength: BACKLOG_BYTES });
  // The destination's own buffering measures all that it holds for each new line.
  let lines = '';
  const flush = (): void => {
    if (lines !== '') output.write(lines);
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
    output.end();
    await once(output, 'close');
  };
  const buffered = { write, flush };
  return { log: new Log(level, buffered), closeLog };
}
