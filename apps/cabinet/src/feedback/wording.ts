import type { FeedbackNote } from '@medcabinet/api';
import type { TaskKind } from '@medcabinet/domain';

export const RATING_WORDING = {
  consultation: {
    title: 'Как прошла консультация?',
    first: 'Оценить консультацию?',
    change: 'Вы хотите изменить оценку консультации?',
  },
  question: { title: 'Помог ли вам ответ?', first: 'Оценить ответ?', change: 'Вы хотите изменить оценку ответа?' },
  support: {
    title: 'Помогла ли вам поддержка?',
    first: 'Оценить работу поддержки?',
    change: 'Вы хотите изменить оценку работы поддержки?',
  },
} satisfies Record<TaskKind, Record<string, string>>;

export const NOTE_WORDING = {
  thanks: {
    action: 'Поблагодарить',
    title: 'Благодарность',
    field: 'Что вам понравилось?',
    sentLabel: 'Ваша благодарность',
    success: 'Благодарность успешно добавлена',
  },
  claim: {
    action: 'Написать претензию',
    title: 'Претензия',
    field: 'Что пошло не так?',
    sentLabel: 'Ваша претензия',
    success: 'Претензия отправлена',
  },
} satisfies Record<FeedbackNote, Record<string, string>>;
