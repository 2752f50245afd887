import { runChecks } from './run-checks.js';

// Quickest first, so that a slip is reported in seconds.
await runChecks([
  'lint',
  'typecheck',
  'test:unit',
  'build',
  'test:exports',
  'test:size',
  'test:e2e -- --grep-invert @release',
  'build-storybook',
  'test:stories',
]);
