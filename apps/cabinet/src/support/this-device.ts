import type { Config } from '@medcabinet/api';
import type { DeviceDetails } from '@medcabinet/domain';
import Bowser from 'bowser';

const HARDWARE: Record<string, string> = { desktop: 'Компьютер', mobile: 'Телефон', tablet: 'Планшет' };

const words = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(' ');

/** A first guess, which the patient sees and may correct: the trouble may be on another device. */
export function describeDevice(userAgent: string, config: Config): DeviceDetails {
  const parsed = userAgent ? Bowser.parse(userAgent) : undefined;
  const { os, platform, browser } = parsed ?? {};
  const hardware = platform?.model ?? HARDWARE[platform?.type ?? ''];
  return {
    system: words(os?.name, os?.name === 'Windows' ? os.versionName : os?.version),
    device: [hardware, words(browser?.name, browser?.version?.split('.')[0])].filter(Boolean).join(', '),
    appVersion: words('Сайт', config.headers.always['app-version']),
  };
}
