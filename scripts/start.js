import { installIfStale } from './install.js';
import { turbo } from './run.js';

installIfStale();
turbo(['run', 'build', '--filter=./apps/*']);
await import('../apps/server/dist/cli.js');
