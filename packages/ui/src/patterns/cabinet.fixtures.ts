import {
  IconCard,
  IconConsultations,
  IconHandbook,
  IconHealth,
  IconLegal,
  IconProfile,
  IconSupport,
} from '../foundations/Icon/glyphs.ts';

export const TODAY = '2027-03-10';

export const moscowTime = (time: string, date = TODAY) => Date.parse(`${date}T${time}:00+03:00`);

/** Page-sized patterns name the tab and move the focus, so on a docs page each gets a frame of its own. */
export const WHOLE_PAGE = { layout: 'fullscreen', docs: { story: { inline: false, height: '640px' } } };

export const ON_PHONE = { viewport: { value: 'phone' } };

export const SHELL = {
  brand: 'Личный кабинет',
  person: { name: 'Анна Соколова', detail: '+7 900 000-00-01' },
  support: { phone: '8 800 000-00-00', label: 'Поддержка, круглосуточно' },
  items: [
    { label: 'Консультации', href: '/tasks', icon: IconConsultations, badge: 2, isCurrent: true },
    { label: 'Здоровье', href: '/health', icon: IconHealth },
    { label: 'Карты', href: '/cards', icon: IconCard },
    { label: 'Правовая помощь', href: '/legal', icon: IconLegal, badge: 1 },
    { label: 'Справочник', href: '/handbook', icon: IconHandbook },
    { label: 'Поддержка', href: '/support', icon: IconSupport },
    { label: 'Профиль', href: '/profile', icon: IconProfile },
  ],
};

export const CONSULTATION_DETAILS = [
  { label: 'Услуга', value: 'Консультация терапевта' },
  { label: 'Время', value: '10 марта, 11:30 МСК' },
  { label: 'Суть запроса', value: 'Третий день по утрам давление выше 140.' },
];
