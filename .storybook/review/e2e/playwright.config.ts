import { defineConfig } from '@playwright/test';
import cabinetConfig from '../../../playwright.config.ts';

// `npm run test:review-tools` serves the built Storybook and runs these against it.
export default defineConfig(cabinetConfig, {
  testDir: '.',
  outputDir: '../../../test-results/review',
  use: { baseURL: process.env.STORYBOOK_URL, viewport: { width: 1280, height: 800 } },
});
