import { availableParallelism } from 'node:os';
import { vanillaExtractPlugin } from '@vanilla-extract/vite-plugin';
import { defineConfig } from 'vitest/config';
import { resolveFromSource } from './vite.shared.config.ts';

export default defineConfig({
  ...resolveFromSource,
  plugins: [vanillaExtractPlugin()],
  test: {
    include: ['{packages,apps}/*/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.js', '.storybook/**/*.test.ts'],
    setupFiles: ['scripts/seed-property-tests.js', 'scripts/restore-globals.js'],
    // Or it loads the other of graphql's two builds, and does not recognise the server's errors.
    server: { deps: { inline: ['graphql-ws'] } },
    maxWorkers: Math.min(availableParallelism(), 4),
    // Importing the server anew for every file nearly doubles the run. A global that a test replaces by hand must be put back.
    isolate: false,
    // Generous on purpose: a timeout here catches a hang and never measures speed.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
