// npm runs this after an install in the checkout, and before it packs one. It is plain JavaScript, because the build
// tools may be missing: npm leaves them out with --omit=dev, with NODE_ENV=production and in a global install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const PACK_FIRST = `npm installs no build tools in a global install from a git URL or a folder. Make a tarball first:

  npm pack <the git URL>     (or, in a checkout: npm ci && npm pack)
  npm install -g ./collision-service-${process.env.npm_package_version}.tgz`;

const BUILD_FIRST = `dist/ is not built, and the build tools are dev dependencies, which this install leaves out. Build first:

  npm ci --include=dev
  npm ci --omit=dev`;

if (existsSync('node_modules/typescript') && existsSync('node_modules/tsx')) {
  process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1;
} else if (existsSync('dist/main.js')) {
  console.error('collision-service: there are no build tools, so dist/ is used as it is.');
} else {
  const isGlobal = process.env.npm_config_global === 'true' || process.env.npm_config_location === 'global';
  console.error(`collision-service: ${isGlobal ? PACK_FIRST : BUILD_FIRST}\n`);
  process.exitCode = 1;
}
