// Another build of the solver, to measure beside this one.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Solver from 'collision-service/solver';

/** The solver of the built checkout that RELEASE names. It may lack the newer functions. */
export const release: typeof Solver | undefined = process.env.RELEASE
  ? await import(pathToFileURL(resolve(process.env.RELEASE, 'dist/solver/index.js')).href)
  : undefined;

export const NO_RELEASE = 'Set RELEASE to a built checkout of the last release, to measure beside it.';
