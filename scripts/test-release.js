import { runChecks } from './run-checks.js';

await runChecks(['build', 'test:unit -- apps/server', 'test:pack', 'test:e2e -- call-relay']);
