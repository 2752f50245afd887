import { availableParallelism } from 'node:os';
import { getJestConfig } from '@storybook/test-runner';
import { batchGeneratedTests } from './scripts/storybook/batch-tests.js';
import { contextOptions, launchOptions } from './scripts/storybook/browser-options.js';

const defaults = getJestConfig();
const { TEST_ROOT, STORY_FILTER = '' } = process.env;

export default {
  ...defaults,
  ...(TEST_ROOT && { testMatch: [batchGeneratedTests(TEST_ROOT, new RegExp(STORY_FILTER, 'i'))] }),
  maxWorkers: Math.min(availableParallelism(), 4),
  // Generous on purpose: a timeout here catches a hang and never measures speed.
  testTimeout: 240_000,
  testEnvironmentOptions: {
    'jest-playwright': {
      ...defaults.testEnvironmentOptions['jest-playwright'],
      launchOptions: launchOptions(),
      contextOptions,
    },
  },
};
