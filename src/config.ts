import { quote } from './solver/errors.js';

export const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

export interface Config {
  port: number;
  host: string;
  logLevel: (typeof LOG_LEVELS)[number];
}

export const SETTINGS_HELP = `  PORT              port to listen on; 0 takes a free one (3000)
  HOST              address to listen on (127.0.0.1)
  LOG_LEVEL         ${LOG_LEVELS.join(', ')} (info)`;

/** Its message is the one line that ends start-up. */
export class StartupError extends Error {}

type Environment = Record<string, string | undefined>;

/** An empty setting is an unset one, as Compose and Helm templates write it. */
function text(env: Environment, name: string): string | undefined {
  return env[name]?.trim() || undefined;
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

export function readConfig(env: Environment): Config {
  return {
    port: wholeNumber(env, 'PORT', 0, 65_535) ?? 3000,
    host: text(env, 'HOST') ?? '127.0.0.1',
    logLevel: logLevel(env),
  };
}
