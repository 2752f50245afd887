import type { Letter } from '../mail/mail-port.ts';

/** Each message says what its code will do, so that nobody is talked into reading it out for something else. */
const wording = {
  login: { forWhat: 'для входа в личный кабинет', otherwise: 'без кода войти нельзя' },
  register: { forWhat: 'для регистрации', otherwise: 'без кода кабинет не будет создан' },
  restore: { forWhat: 'для смены пароля', otherwise: 'ваш пароль останется прежним' },
  changePhone: { forWhat: 'для смены телефона', otherwise: 'без кода номер не изменится' },
  deleteAccount: { forWhat: 'для удаления аккаунта', otherwise: 'без кода ничего не удалится' },
  changeEmail: { forWhat: 'для подтверждения почты', otherwise: 'без кода адрес не будет привязан к кабинету' },
};

export type CodePurpose = keyof typeof wording;

/** At most 70 characters, which is one SMS in Cyrillic. */
export function codeSms(purpose: CodePurpose, code: string): string {
  return `Код ${wording[purpose].forWhat}: ${code}. Никому его не сообщайте.`;
}

/** The subject holds no code, because it shows on a locked screen and in mail logs. */
export function codeLetter(purpose: CodePurpose, code: string, minutes: number): Omit<Letter, 'to'> {
  const { forWhat, otherwise } = wording[purpose];
  return {
    subject: `Код ${forWhat}`,
    text: [
      `Код ${forWhat}: ${code}`,
      `Он действует ${minutes} минут. Никому его не сообщайте, даже врачу или сотруднику поддержки.`,
      `Если вы не запрашивали код, ничего делать не нужно: ${otherwise}.`,
    ].join('\n\n'),
  };
}
