import { PhoneMissed } from 'lucide-react';

export const MISSED_CALL = {
  title: 'Пропущенный звонок',
  icon: PhoneMissed,
  tone: 'danger',
  children: 'Назначить другое время?',
  answers: [
    { id: 'yes', label: 'Да', isPrimary: true },
    { id: 'no', label: 'Нет' },
  ],
} as const;
