import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from '../run.js';
import { readJson, runTimeDependencies } from './run-time-dependencies.js';

const manifest = { ...readJson('package.json'), dependencies: runTimeDependencies() };
for (const name of Object.keys(manifest.dependencies)) delete manifest.devDependencies[name];
writeFileSync(join(root, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);
run('npm', ['install', '--package-lock-only', '--ignore-scripts']);
