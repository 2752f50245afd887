import { chromium } from '@playwright/test';
import { browserArgs, ensureBrowser } from '../scripts/find-browser.js';

export const launchBrowser = () => chromium.launch({ executablePath: ensureBrowser(), args: browserArgs });

export const RUSSIAN = { locale: 'ru-RU', timezoneId: 'Europe/Moscow' };
