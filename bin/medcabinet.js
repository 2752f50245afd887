#!/usr/bin/env node
import '../scripts/check-node.cjs';
import { existsSync } from 'node:fs';

// A checkout builds itself the first time.
const entry = ['../apps/server/dist/cli.js', '../scripts/start.js']
  .map((path) => new URL(path, import.meta.url))
  .find((url) => existsSync(url));

if (entry) await import(entry.href);
else {
  console.error(
    'This copy of medcabinet was not built, because npm was told to run no scripts. ' +
      'Run "npm pack" in a clone of the repository, and install the tarball that it writes.',
  );
  process.exitCode = 1;
}
