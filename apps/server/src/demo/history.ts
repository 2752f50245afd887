import type { Task } from '@medcabinet/domain';
import { DURATION_LABEL, PAEDIATRICIAN, THERAPIST } from './catalogue.ts';

export interface PastConsultation {
  daysAgo: number;
  hour: number;
  serviceId: number;
  description: string;
  answers?: Task['answers'];
  /** The doctor writes first, then the two take turns. */
  chat: string[];
  isOpen?: true;
  isForChild?: true;
  /** What the patient did with it afterwards. */
  marks?: Partial<Pick<Task, 'isFavourite' | 'rating' | 'thanks'>>;
}

const aboutMisha = [{ label: 'Имя ребёнка', value: 'Миша' }];

/** Oldest first. The chats are about everyday matters and hold no diagnosis or prescription. */
export const history: PastConsultation[] = [
  {
    daysAgo: 312,
    hour: 10,
    serviceId: THERAPIST,
    description: 'Хочу пройти ежегодный осмотр. С чего начать?',
    chat: [
      'Здравствуйте, Анна! Когда вы проходили осмотр в последний раз?',
      'Года два назад.',
      'Тогда запишитесь на диспансеризацию в своей поликлинике. Результаты можем обсудить здесь.',
    ],
  },
  {
    daysAgo: 247,
    hour: 18,
    serviceId: PAEDIATRICIAN,
    description: 'Нужна справка для бассейна. Где её получить?',
    isForChild: true,
    answers: aboutMisha,
    chat: [
      'Добрый вечер! Справку выдаёт педиатр после очного осмотра. Уточните в бассейне, нужны ли анализы.',
      'Спасибо, так и сделаем.',
    ],
  },
  {
    daysAgo: 183,
    hour: 12,
    serviceId: THERAPIST,
    marks: { isFavourite: true, rating: 5, thanks: 'Спасибо, всё объяснили спокойно и понятно.' },
    description: 'Купила тонометр. Как правильно измерять давление дома?',
    chat: [
      'Здравствуйте! Перед измерением спокойно посидите пять минут. Манжета должна быть на уровне сердца.',
      'А записывать каждое измерение?',
      'Да, в дневник здоровья. Так нам будет проще увидеть общую картину.',
    ],
  },
  {
    daysAgo: 126,
    hour: 9,
    serviceId: THERAPIST,
    description: 'Собираюсь сдавать анализ крови. Как подготовиться?',
    chat: [
      'Доброе утро! Подготовка зависит от анализа, поэтому возьмите памятку в лаборатории. Если что-то будет непонятно, напишите.',
      'Памятку дали, всё понятно. Спасибо!',
    ],
  },
  {
    daysAgo: 74,
    hour: 19,
    serviceId: PAEDIATRICIAN,
    marks: { isFavourite: true, rating: 5 },
    description: 'Сыну трудно вставать по утрам. Как наладить режим?',
    isForChild: true,
    answers: [...aboutMisha, { label: DURATION_LABEL, value: 'Больше недели назад' }],
    chat: [
      'Здравствуйте! Во сколько Миша обычно ложится?',
      'Около одиннадцати, после мультфильмов.',
      'Попробуйте постепенно укладывать его раньше и убирать экран за час до сна.',
    ],
  },
  {
    daysAgo: 33,
    hour: 14,
    serviceId: THERAPIST,
    marks: { rating: 4 },
    description: 'К вечеру устают глаза от работы за компьютером.',
    answers: [{ label: DURATION_LABEL, value: 'Больше месяца назад' }],
    chat: [
      'Добрый день! Вы делаете перерывы? Давно проверяли зрение?',
      'Перерывов почти нет, а зрение проверяла давно.',
      'Начните с коротких перерывов и запишитесь к офтальмологу на очный осмотр.',
    ],
  },
  {
    daysAgo: 12,
    hour: 11,
    serviceId: THERAPIST,
    description: 'Хочу больше двигаться после долгого перерыва. С чего начать?',
    chat: [
      'Здравствуйте! Начните с ежедневных прогулок в удобном темпе и отмечайте самочувствие.',
      'Спасибо, начну сегодня.',
    ],
  },
  {
    daysAgo: 1,
    hour: 17,
    serviceId: THERAPIST,
    description: 'Веду дневник давления. Подскажите, как часто нужно измерять.',
    chat: [
      'Здравствуйте, Анна! В какое время вы обычно измеряете давление?',
      'Каждое утро, а последний месяц и вечером.',
      'Хорошо, так и продолжайте. Пришлите сюда отчёт из дневника: посмотрим записи вместе.',
    ],
    isOpen: true,
  },
];
