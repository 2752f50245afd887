import { spawnSync } from 'node:child_process';
import { isAbsolute, join } from 'node:path';

const { npm_lifecycle_event: event, npm_package_resolved: packedFrom = '' } = process.env;

// For a git URL npm runs no `prepack`, only `prepare`, which it also runs after every install in a checkout
// and for `npx medcabinet` there. It names the package's folder only when it is about to pack it; `npx` gives "null".
if (event === 'prepack' || isAbsolute(packedFrom)) {
  // The standard output of `npm pack` is the tarball's name, which scripts read.
  const stdio = ['ignore', process.stderr, process.stderr];
  const { status } = spawnSync(process.execPath, [join(import.meta.dirname, 'build-afresh.js')], { stdio });
  process.exitCode = status ?? 1;
}
