import { defineConfig } from '@playwright/test';
import { browserArgs, findBrowser } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'e2e',
  // Each worker runs a server with its own database, and that is as much as two cores carry.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    locale: 'ru-RU',
    timezoneId: 'Europe/Moscow',
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: browserArgs },
  },
});
