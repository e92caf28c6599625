import { availableParallelism } from 'node:os';
import { quote } from './solver/errors.js';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export interface Config {
  port: number;
  host: string;
  logLevel: (typeof LOG_LEVELS)[number];
  workers: number;
  solveTimeoutMs: number;
  mapCacheBytes: number;
  shutdownDelayMs: number;
  apiKeys: string[];
  corsOrigins: string[];
}

/** Holds Natural Earth's countries at 1:10m, even with one worker. */
const MAP_MIB_PER_WORKER = 256;

export const SETTINGS_HELP = `  PORT               port to listen on; 0 takes a free one (3000)
  HOST               address to listen on (127.0.0.1)
  LOG_LEVEL          ${LOG_LEVELS.join(', ')} (info)
  WORKERS            threads for scenes and large batches (the cores available)
  SOLVE_TIMEOUT_MS   the longest that one of those may run (10000)
  MAP_CACHE_MIB      memory for maps, in all threads; 0 holds none (${MAP_MIB_PER_WORKER} for each worker)
  SHUTDOWN_DELAY_MS  how long to go on serving, unready, after SIGTERM (1000)
  API_KEYS           comma-separated bearer tokens for the POST routes and /metrics (none: all are open)
  CORS_ORIGINS       comma-separated origins whose pages may call the service, or * (none)`;

const MAX_WORKERS = 256;
const MIB = 1024 * 1024;
const A_TEBIBYTE_IN_MIB = 1024 * 1024;
const AN_HOUR_MS = 3_600_000;

/** Its message is the one line that ends start-up. */
export class StartupError extends Error {}

type Environment = Record<string, string | undefined>;

/** An empty setting is an unset one, as Compose and Helm templates write it. */
function text(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
}

function list(env: Environment, name: string): string[] {
  return (text(env, name) ?? '')
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function wholeNumber(env: Environment, name: string, least: number, most: number): number | undefined {
  const value = text(env, name);
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
  throw new StartupError(`${name} must be a whole number from ${least} to ${most}, got ${quote(value)}`);
}

function logLevel(env: Environment): Config['logLevel'] {
  const value = text(env, 'LOG_LEVEL') ?? 'info';
  const level = LOG_LEVELS.find((known) => known === value.toLowerCase());
  if (level !== undefined) return level;
  throw new StartupError(`LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, got ${quote(value)}`);
}

/** Its errors never show a key. */
function apiKeys(env: Environment): string[] {
  if (text(env, 'API_KEYS') === undefined) return [];
  const keys = list(env, 'API_KEYS');
  if (keys.length === 0) throw new StartupError('API_KEYS holds no key; leave it unset for an open service');
  const bad = keys.findIndex((key) => !/^[!-~]+$/.test(key));
  if (bad >= 0)
    throw new StartupError(`API_KEYS must be comma-separated ASCII with no spaces, but key ${bad + 1} is not`);
  return keys;
}

/** As a browser writes it: in lower case, with no default port or last slash. */
function origin(value: string): string {
  if (value === '*') return value;
  if (/^[\w+.-]+:\/\/[^/?#@*]+\/?$/.test(value) && URL.canParse(value)) {
    const { protocol, host } = new URL(value);
    return `${protocol}//${host}`;
  }
  throw new StartupError(`CORS_ORIGINS must be * or origins such as https://example.com:8443, got ${quote(value)}`);
}

export function readConfig(env: Environment): Config {
  const workers = wholeNumber(env, 'WORKERS', 1, MAX_WORKERS) ?? Math.min(availableParallelism(), MAX_WORKERS);
  return {
    port: wholeNumber(env, 'PORT', 0, 65_535) ?? 3000,
    host: text(env, 'HOST') ?? '127.0.0.1',
    logLevel: logLevel(env),
    workers,
    solveTimeoutMs: wholeNumber(env, 'SOLVE_TIMEOUT_MS', 1, AN_HOUR_MS) ?? 10_000,
    mapCacheBytes: MIB * (wholeNumber(env, 'MAP_CACHE_MIB', 0, A_TEBIBYTE_IN_MIB) ?? MAP_MIB_PER_WORKER * workers),
    shutdownDelayMs: wholeNumber(env, 'SHUTDOWN_DELAY_MS', 0, AN_HOUR_MS) ?? 1000,
    apiKeys: apiKeys(env),
    corsOrigins: list(env, 'CORS_ORIGINS').map(origin),
  };
}
