import { browserArgs, ensureBrowser } from '../find-browser.js';

export const DESKTOP = { width: 1280, height: 800 };

/** No host name resolves, so a story that leans on the network fails on every machine alike. */
const OFFLINE = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

export function launchOptions(extraArgs = []) {
  return { executablePath: ensureBrowser(), args: [...browserArgs, OFFLINE, ...extraArgs] };
}

export const contextOptions = {
  viewport: DESKTOP,
  locale: 'ru-RU',
  timezoneId: 'Europe/Moscow',
  reducedMotion: 'reduce',
};
