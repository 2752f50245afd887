import { paths } from '../app/paths.ts';

export const consultationsCrumb = { label: 'Консультации', href: paths.tasks };

export const questionsCrumb = { label: 'Вопросы по услугам', href: paths.questions };
