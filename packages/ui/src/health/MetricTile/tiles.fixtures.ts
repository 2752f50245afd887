import { oxygenMetric, pulseMetric } from '@medcabinet/domain';
import { FlaskConical, Footprints, Heart, Moon, Weight, Wind } from 'lucide-react';
import { adult, moment, today } from '../diary.fixtures.ts';
import type { MetricTileProps } from './MetricTile.tsx';

export const pulseTile: MetricTileProps = {
  name: 'Пульс',
  icon: Heart,
  href: '/pulse',
  today,
  reading: {
    amount: { value: 68, unit: 'уд/мин' },
    takenAt: moment(0, 8, 5),
    status: pulseMetric(adult).assess?.(68),
    trend: [72, 70, 76, 69, 71, 66, 68],
  },
};

const others: Omit<MetricTileProps, 'today'>[] = [
  {
    name: 'Кислород',
    icon: Wind,
    href: '/oxygen',
    reading: {
      amount: { value: 97, unit: '%' },
      takenAt: moment(0, 8, 6),
      status: oxygenMetric().assess?.(97),
      trend: [96, 98, 97, 97, 98, 96, 97],
    },
  },
  {
    name: 'Вес',
    icon: Weight,
    href: '/weight',
    reading: {
      amount: { value: 71.4, unit: 'кг' },
      takenAt: moment(1, 7, 40),
      status: { label: 'ИМТ 25,3', tone: 'warning' },
      trend: [73, 72.8, 72.9, 72.2, 72, 71.6, 71.4],
    },
  },
  {
    name: 'Сон',
    icon: Moon,
    href: '/sleep',
    reading: {
      amount: [
        { value: 7, unit: 'ч' },
        { value: 20, unit: 'мин' },
      ],
      takenAt: moment(0, 7, 10),
      status: { label: 'Цель достигнута', tone: 'good' },
      trend: [6.2, 7, 6.6, 8, 7.1, 6.9, 7.3],
    },
  },
  {
    name: 'Активность',
    icon: Footprints,
    href: '/activity',
    reading: {
      amount: { value: 5240, unit: 'шагов' },
      takenAt: moment(0, 11, 50),
      status: { label: '66 % цели', tone: 'accent' },
      trend: [7400, 6100, 9200, 4300, 7000, 8100, 5240],
    },
  },
  {
    name: 'Анализы',
    icon: FlaskConical,
    href: '/analyses',
    reading: {
      amount: { value: 12, unit: 'файлов' },
      takenAt: moment(6, 14),
      status: { label: '1 в обработке', tone: 'progress' },
    },
  },
];

export const tiles: MetricTileProps[] = [pulseTile, ...others.map((tile) => ({ ...tile, today }))];
