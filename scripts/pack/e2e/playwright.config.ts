import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import base from '../../../playwright.config.ts';
import { emptyFolder } from '../install-packed.js';

// The workers read this file again, and have to find the same folder.
const folder = (process.env.INSTALL_FOLDER ??= emptyFolder());

export default defineConfig({
  ...base,
  testDir: '.',
  outputDir: '../../../test-results',
  globalSetup: './install-product.js',
  // The journey's mishaps need nothing of an installation that the journey itself does not.
  grepInvert: /racing for one time|replies are lost/,
  projects: ['tarball', 'git'].map((name) => ({ name, use: { installedIn: join(folder, name) } })),
});
