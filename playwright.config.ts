import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { browserArgs, findBrowser } from './scripts/find-browser.js';

/** A test pattern for the camera and a beep for the microphone, and calls that need no network but loopback. */
const CALL_ARGS = [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  '--allow-loopback-in-peer-connection',
];

export default defineConfig({
  testDir: 'e2e',
  // Each worker runs a server with its own database, and a browser.
  workers: Math.min(availableParallelism(), 4),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  projects: [
    { name: 'journeys', testIgnore: 'every-call/*' },
    // Whatever selects this check runs every journey first, since it reads what they recorded.
    { name: 'every-call', testMatch: 'every-call/*.spec.ts', dependencies: ['journeys'] },
  ],
  use: {
    locale: 'ru-RU',
    timezoneId: 'Europe/Moscow',
    actionTimeout: 30_000,
    navigationTimeout: 30_000,
    // A worker would answer before a test's own routes. The tests about it allow it for themselves.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findBrowser(), args: [...browserArgs, ...CALL_ARGS] },
  },
});
