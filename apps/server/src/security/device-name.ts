import type { Device } from '@medcabinet/domain';
import Bowser from 'bowser';

/** For a browser that it does not know, the parser echoes the header, which anybody can fill with anything. */
const KNOWN_BROWSERS = new Set(Object.values(Bowser.BROWSER_MAP));

const BROWSERS_IN_RUSSIAN: Record<string, string> = {
  'Yandex Browser': 'Яндекс Браузер',
  'Samsung Internet for Android': 'Samsung Internet',
  'Android Browser': 'Встроенный браузер',
  Miui: 'Браузер Xiaomi',
};

const COMPUTERS: Record<string, string> = {
  Windows: 'Компьютер с Windows',
  macOS: 'Компьютер Mac',
  Linux: 'Компьютер с Linux',
  'Chrome OS': 'Компьютер Chromebook',
};

function hardwareOf(type: string | undefined, system = ''): Pick<Device, 'kind' | 'name'> {
  if (type === 'desktop') return { kind: 'computer', name: COMPUTERS[system] ?? 'Компьютер' };
  if (type !== 'mobile' && type !== 'tablet') return { kind: 'unknown', name: 'Неизвестное устройство' };
  if (system === 'iOS') return { kind: 'mobile', name: type === 'mobile' ? 'iPhone' : 'iPad' };
  const name = type === 'mobile' ? 'Телефон' : 'Планшет';
  return { kind: 'mobile', name: system === 'Android' ? `${name} на Android` : name };
}

/** In words by which a patient can tell her own devices from a stranger's. */
export function nameDevice(userAgent: string | null): Pick<Device, 'kind' | 'name' | 'browser'> {
  if (!userAgent) return hardwareOf(undefined);
  const { platform, os, browser } = Bowser.parse(userAgent);
  const { name = '' } = browser;
  return {
    ...hardwareOf(platform.type, os.name),
    browser: KNOWN_BROWSERS.has(name) ? (BROWSERS_IN_RUSSIAN[name] ?? name) : undefined,
  };
}
