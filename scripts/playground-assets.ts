// Empties the built playground, since every file in it is served, and copies in what tsc does not compile.
import { cpSync, rmSync } from 'node:fs';

const built = new URL('../dist/playground', import.meta.url);
rmSync(built, { recursive: true, force: true });
cpSync(new URL('../src/playground/public', import.meta.url), built, { recursive: true });
