import { resolveConfig } from '@medcabinet/api';
import { expect, test } from 'vitest';
import { describeDevice } from './this-device.ts';

test.each([
  [
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1',
    'iOS 17.4',
    'iPhone, Safari 17',
  ],
  [
    'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:125.0) Gecko/20100101 Firefox/125.0',
    'Windows 10',
    'Компьютер, Firefox 125',
  ],
  ['', '', ''],
])('names the device behind "%s"', (userAgent, system, device) => {
  const config = resolveConfig({}, 'http://localhost');
  expect(describeDevice(userAgent, config)).toEqual({ system, device, appVersion: 'Сайт 1.0.0' });
});
