import type { Letter } from '../mail/mail-port.ts';

/** It may be read on a locked screen, so it names no person, doctor, service, study or medicine. */
export interface News {
  title: string;
  /** At most 70 characters, so that an SMS with its link takes two segments. */
  text: string;
  path: string;
}

export const toSms = ({ text, path }: News, origin: string | undefined) => (origin ? `${text} ${origin}${path}` : text);

export function toLetter({ title, text, path }: News, origin: string | undefined): Omit<Letter, 'to'> {
  const link = (to: string) => (origin ? `\n${origin}${to}` : '');
  const paragraphs = [
    text,
    `Подробности — в личном кабинете.${link(path)}`,
    `Отключить такие письма можно там же: «Профиль» → «Уведомления».${link('/lk/profile/notifications')}`,
  ];
  return { subject: title, text: paragraphs.join('\n\n') };
}
