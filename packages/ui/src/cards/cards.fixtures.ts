import type { CardServiceRow } from './CardServices/CardServices.tsx';

export const SERVICES: CardServiceRow[] = [
  { id: 1, name: 'Терапевт', description: 'Простуда, давление, разбор анализов', availability: 'online', href: '#1' },
  {
    id: 2,
    name: 'Врач на дом',
    availability: 'phoneOnly',
    notice: 'Для получения услуги обратитесь по бесплатному номеру телефона 5070',
    href: 'tel:5070',
  },
  { id: 3, name: 'Дерматолог', availability: 'unavailable', notice: 'Приём возобновится в апреле.' },
  {
    id: 4,
    name: 'Второе мнение',
    description:
      'Врач изучит выписки, снимки и результаты анализов, сверит назначенное лечение с клиническими рекомендациями, объяснит, какие обследования ещё стоит пройти, и подготовит письменное заключение, которое можно показать лечащему врачу.',
    availability: 'online',
    href: '#4',
  },
  { id: 5, name: 'Педиатр', availability: 'online', href: '#5' },
];

export const FAMILY = [
  { id: 1, name: 'Анна Соколова', detail: 'Владелец карты' },
  { id: 2, name: 'Миша Соколов', detail: '7 лет' },
  { id: 3, name: 'Игорь Соколов', detail: '41 год' },
  { id: 4, name: 'Вера Лебедева', detail: '68 лет' },
];
