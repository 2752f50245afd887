import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { installIfStale } from '../install.js';
import { root, turbo } from '../run.js';

const APPS = ['apps/server', 'apps/cabinet', 'apps/desk'];

const packed = relative(root, process.cwd()).replaceAll('\\', '/');
const workspaces = packed ? [packed] : APPS;

// npm has already installed for a git URL, and so has anyone who works in the checkout.
if (!existsSync(join(root, 'node_modules/turbo'))) installIfStale();

// Neither the compiler nor the build cache removes the files of an earlier build.
for (const workspace of workspaces) rmSync(join(root, workspace, 'dist'), { recursive: true, force: true });
turbo(['run', 'build', ...workspaces.map((workspace) => `--filter=./${workspace}`)]);
