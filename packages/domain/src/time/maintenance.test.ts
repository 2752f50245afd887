import { expect, test } from 'vitest';
import { maintenanceNotice } from './maintenance.ts';

const at = (time) => Date.parse(`2025-04-${time}:00+03:00`);
const window = { announceFrom: at('21T00:00'), start: at('24T00:00'), end: at('24T06:00') };
const textAt = (now, zone = 'Europe/Moscow') => maintenanceNotice(window, now, zone)?.text.replaceAll('\u00a0', ' ');

test('the notice stands from its announcement until the very end of the work', () => {
  expect([at('21T00:00') - 1, at('21T00:00'), at('24T02:00'), at('24T06:00')].map((now) => textAt(now))).toEqual([
    undefined,
    'Кабинет может быть недоступен 24 апреля с 00:00 до 06:00 МСК.',
    'Возможны сбои. Планируем закончить 24 апреля, 06:00 МСК.',
    undefined,
  ]);
});

test('a patient in another zone sees her own days and hours first', () => {
  expect(textAt(at('22T12:00'), 'Europe/Kaliningrad')).toBe(
    'Кабинет может быть недоступен с 23:00 23 апреля до 05:00 24 апреля по вашему времени (24 апреля с 00:00 до 06:00 МСК).',
  );
});
