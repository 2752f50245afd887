import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

// The headless shell comes first: with no window of its own to draw, it leaves more of the processor to the tests.
const COMMANDS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const DOWNLOAD_TIMEOUT_MS = 180_000;
const APT_TIMEOUT_MS = 600_000;

/** Without these Chromium calls Google's hosts at every start, which is slow on a closed network. */
export const browserArgs = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
  '--no-pings',
];

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function onPath(commands) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return commands.flatMap((name) => folders.map((folder) => path.resolve(folder, name + suffix))).find(isExecutable);
}

/** Playwright is loaded late, because on a fresh clone this file is imported before anything is installed. */
function downloadedByPlaywright() {
  try {
    return [require('@playwright/test').chromium.executablePath()].find(isExecutable);
  } catch {
    return undefined;
  }
}

/**
 * The path of a Chromium: `CHROME_PATH`, then PATH, then the one that Playwright has already downloaded.
 * A wrong `CHROME_PATH` throws, so that a typo does not quietly test in another browser.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (!chosen) return onPath(COMMANDS) ?? downloadedByPlaywright();
  if (!isExecutable(chosen)) throw new Error(`CHROME_PATH is set to ${chosen}, which is not an executable file.`);
  return path.resolve(chosen);
}

function downloadWithPlaywright() {
  console.log('No Chromium found. Asking Playwright to download one…');
  const command = [require.resolve('@playwright/test/cli'), 'install', 'chromium', '--no-shell'];
  spawnSync(process.execPath, command, { stdio: 'inherit', timeout: DOWNLOAD_TIMEOUT_MS });
  return findBrowser();
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath(['apt-get'])) return undefined;
  console.log('Installing Chromium with apt…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const command of [['update'], ['install', '--yes', '--no-install-recommends', 'chromium-headless-shell']]) {
    spawnSync('apt-get', ['-qq', ...command], { stdio: 'inherit', timeout: APT_TIMEOUT_MS, env });
  }
  return findBrowser();
}

/**
 * As `findBrowser`, but installs a browser when there is none, and throws when it cannot.
 * @returns {string}
 */
export function ensureBrowser() {
  const browser = findBrowser() ?? downloadWithPlaywright() ?? installWithApt();
  if (browser) return browser;
  throw new Error('No browser: install Chromium or Google Chrome, and set CHROME_PATH to it if it is not on PATH.');
}
