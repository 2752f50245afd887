import { runChecks } from './run-checks.js';

await runChecks([
  'build',
  'test:unit -- apps/server --mode release',
  'test:operations',
  'test:pack',
  'test:install',
  'test:review-tools',
  'test:e2e',
]);
