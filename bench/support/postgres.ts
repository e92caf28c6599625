// A PostgreSQL server of the suite's own, in a temporary folder and on loopback. Linux only.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { cpuMsOf, freePort } from './load.js';

export interface Postgres {
  /** Gives the rows as lines, with `|` between their columns. */
  sql(statements: string): string;
  /** Runs a pgbench script as prepared statements. Gives the server's processor time a run, in microseconds. */
  cpuFor(script: string, connections: number): Promise<number>;
  stop(): Promise<void>;
}

/** Its best for short queries on data that fits in memory: each statement is planned once, and nothing else runs. */
const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  shared_preload_libraries: 'postgis-3',
  plan_cache_mode: 'force_generic_plan',
  random_page_cost: 1,
  jit: 'off',
  max_parallel_workers_per_gather: 0,
  autovacuum: 'off',
  fsync: 'off',
  log_min_messages: 'fatal',
};

/** The folder of PostgreSQL's programs, if it is installed with PostGIS. */
export function findPostgis(): string | undefined {
  const { status, stdout } = spawnSync('pg_config', ['--bindir', '--sharedir'], { encoding: 'utf8' });
  if (status !== 0) return undefined;
  const [programs, shared] = stdout.split('\n');
  const needed = [join(programs, 'postgres'), join(programs, 'pgbench'), join(shared, 'extension/postgis.control')];
  return needed.every(existsSync) ? programs : undefined;
}

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
function serverUser(): { uid: number; gid: number } | undefined {
  const idOf = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function startPostgres(programs: string): Promise<Postgres> {
  const folder = mkdtempSync(join(tmpdir(), 'collision-postgres-'));
  const [port, password, user] = [String(await freePort()), randomUUID(), serverUser()];
  writeFileSync(join(folder, 'password'), password);
  if (user) for (const file of [folder, join(folder, 'password')]) chownSync(file, user.uid, user.gid);
  const env = { PGHOST: '127.0.0.1', PGPORT: port, PGUSER: 'postgres', PGPASSWORD: password };
  const options = { cwd: folder, env, ...user };
  const program = (name: string): string => join(programs, name);

  execFileSync(program('initdb'), '-D data -U postgres -A scram-sha-256 --pwfile password -N'.split(' '), options);
  const settings = Object.entries(SETTINGS).map(([name, value]) => `--${name}=${value}`);
  const server = spawn(program('postgres'), ['-D', 'data', ...settings], { ...options, stdio: 'ignore' });
  const exited = once(server, 'exit');
  // SIGINT is the shutdown that doesn't wait for clients.
  const kill = (): void => void server.kill('SIGINT');
  process.once('exit', kill);
  for (let tries = 0; spawnSync(program('pg_isready'), options).status !== 0; tries++) {
    if (tries === 100) throw new Error(`PostgreSQL did not come up in ${folder}`);
    await sleep(100);
  }

  /** Each connection is served by a process of its own. */
  const cpuMs = (): number =>
    (readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, 'utf8').match(/\d+/g) ?? []).reduce(
      (sum, pid) => sum + cpuMsOf(Number(pid)),
      0,
    );

  /** Only the time between two of pgbench's reports counts, which leaves out connecting and planning. */
  async function cpuFor(script: string, connections: number): Promise<number> {
    const flags = `-n -M prepared -c ${connections} -T 4 -P 1 --progress-timestamp -f -`.split(' ');
    const pgbench = spawn(program('pgbench'), flags, { ...options, stdio: ['pipe', 'ignore', 'pipe'] });
    const ended = once(pgbench, 'exit');
    pgbench.stdin.end(script);
    const reports: { seconds: number; perSecond: number; cpuMs: number }[] = [];
    for await (const line of createInterface(pgbench.stderr)) {
      const report = /^progress: ([\d.]+) s, ([\d.]+) tps/.exec(line);
      if (report === null) console.error(line);
      else if (reports.length < 3)
        reports.push({ seconds: Number(report[1]), perSecond: Number(report[2]), cpuMs: cpuMs() });
    }
    if ((await ended)[0] !== 0 || reports.length < 3) throw new Error('pgbench failed');
    const [first, second, third] = reports;
    const runs =
      second.perSecond * (second.seconds - first.seconds) + third.perSecond * (third.seconds - second.seconds);
    return ((third.cpuMs - first.cpuMs) * 1000) / runs;
  }

  return {
    sql: (input) =>
      execFileSync(program('psql'), ['-XqAt', '-v', 'ON_ERROR_STOP=1'], { ...options, input, encoding: 'utf8' }),
    cpuFor,
    stop: async () => {
      process.off('exit', kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
