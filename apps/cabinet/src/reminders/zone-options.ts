import { formatMoscowOffset, type Instant } from '@medcabinet/domain';

const CITIES: Record<string, string> = {
  'Europe/Kaliningrad': 'Калининград',
  'Europe/Moscow': 'Москва',
  'Europe/Samara': 'Самара',
  'Asia/Yekaterinburg': 'Екатеринбург',
  'Asia/Omsk': 'Омск',
  'Asia/Krasnoyarsk': 'Красноярск',
  'Asia/Irkutsk': 'Иркутск',
  'Asia/Yakutsk': 'Якутск',
  'Asia/Vladivostok': 'Владивосток',
  'Asia/Magadan': 'Магадан',
  'Asia/Kamchatka': 'Камчатка',
};

const nameOf = (timeZone: string, now: Instant) =>
  CITIES[timeZone] ??
  new Intl.DateTimeFormat('ru', { timeZone, timeZoneName: 'longGeneric' })
    .formatToParts(now)
    .find(({ type }) => type === 'timeZoneName')?.value;

/** Russia's zones, and the patient's own if those are elsewhere. */
export const zoneOptions = (own: string[], now: Instant) =>
  [...new Set([...Object.keys(CITIES), ...own])].map((value) => ({
    value,
    label: `${nameOf(value, now) ?? value} (${formatMoscowOffset(now, value)})`,
  }));
