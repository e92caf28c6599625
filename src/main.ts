#!/usr/bin/env node
import { readConfig, SETTINGS_HELP, StartupError } from './config.js';
import { quote } from './solver/errors.js';
import { VERSION } from './version.js';

const HELP = `Usage: collision-service [--help | --version]

Serves exact 2D collision queries over HTTP. Browse /docs on the running service.

Settings come from the environment (defaults in brackets):
${SETTINGS_HELP}`;

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  if (args.includes('--version') || args.includes('-v')) return console.log(VERSION);
  if (args.length > 0) throw new StartupError(`unknown argument ${quote(args[0])}: see --help`);
  const config = readConfig(process.env);
  const quit = (): void => process.exit(0);
  process.once('SIGTERM', quit);
  // Loaded late, so that --help and a bad setting answer at once.
  const { serve } = await import('./http/serve.js');
  await serve(config);
  process.off('SIGTERM', quit);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`collision-service: ${error.message}`);
  process.exitCode = 1;
}
