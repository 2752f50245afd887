import { NBSP, taskKindNames, type Task, type TaskKind } from '@medcabinet/domain';
import { paths } from '../app/paths.ts';

interface Section {
  label: string;
  href: string;
  toList: string;
  detailsTitle: string;
  createdLabel: string;
}

/** Where each kind of task is listed, and what its pages call it. */
export const SECTIONS: Record<TaskKind, Section> = {
  consultation: {
    label: 'Консультации',
    href: paths.tasks,
    toList: 'К консультациям',
    detailsTitle: 'О консультации',
    createdLabel: 'Создана',
  },
  question: {
    label: 'Вопросы по услугам',
    href: paths.questions,
    toList: 'К вопросам',
    detailsTitle: 'О вопросе',
    createdLabel: 'Задан',
  },
  support: {
    label: 'Поддержка',
    href: paths.support,
    toList: 'К обращениям',
    detailsTitle: 'Об обращении',
    createdLabel: 'Создано',
  },
};

/** `Вопрос № 1042` */
export const nameOfTask = ({ id, kind }: Pick<Task, 'id' | 'kind'>) => `${taskKindNames[kind]} №${NBSP}${id}`;
