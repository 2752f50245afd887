#!/usr/bin/env node
import '../scripts/check-node.cjs';
import { existsSync } from 'node:fs';

const isBuilt = existsSync(new URL('../apps/server/dist/cli.js', import.meta.url));

await import(isBuilt ? '../apps/server/dist/cli.js' : '../scripts/start.js');
