import type { CodeConfirmationSnapshot } from '@medcabinet/flows';
import { refusal } from '../model/flow.ts';
import { press } from '../stage/gestures.ts';

// What the entries of all flows that invoke the code-confirmation machine, in a state named `code`, have in common.

export const RUSSIAN_PHONE = '79000000001';
export const KAZAKH_PHONE = '77011234567';

export const resendCode = {
  label: 'Ask for another code',
  event: { type: 'RESEND_CODE' },
  perform: press(/Отправить код ещё раз|Повторить проверку/),
} as const;

export const codeOutcomes = {
  solveCaptcha: {
    solved: { label: 'The captcha is solved', gives: 'captcha-token' },
    failed: refusal('The captcha fails', 'refused'),
  },
  requestCode: {
    sent: { label: 'The code is sent', gives: {} },
    alreadySent: refusal('A code was sent a minute ago', 'tooManyRequests', 'codeAlreadySent', {
      retryAfterSeconds: 240,
    }),
    failed: refusal('The code cannot be sent', 'refused', 'codeRequestFailed'),
  },
  confirmCode: {
    right: { label: 'The code is right', gives: 'token' },
    wrong: refusal('Wrong code, two attempts left', 'invalid', 'wrongCode', { attemptsLeft: 2 }),
    lastTry: refusal('Wrong code, one attempt left', 'invalid', 'wrongCode', { attemptsLeft: 1 }),
    spent: refusal('No attempts left', 'invalid', 'codeExpired', { attemptsLeft: 0 }),
    lockedOut: refusal('No attempts left, and the server asks to wait 600 s', 'invalid', 'codeExpired', {
      attemptsLeft: 0,
      retryAfterSeconds: 600,
    }),
  },
};

export const codeLooks = {
  'code/solvingCaptcha': { title: 'Captcha', shows: /Проверяем, что вы не робот/ },
  'code/captchaFailed': { title: 'Captcha failed', shows: /Не удалось пройти проверку[^]*поможет поддержка/ },
  'code/requesting': { title: 'Sending the code', shows: /Отправляем код/ },
  'code/notSent': { title: 'Code not sent', shows: /Отправить код ещё раз/ },
  'code/sent.entering': { title: 'Code', shows: /Код из (СМС|письма)[^]*\n(Войти|Далее)\n/ },
  'code/sent.confirming': { title: 'Checking the code', shows: /Код из (СМС|письма)/ },
  'code/sent.spent': { title: 'No attempts left', shows: /Код не действителен/ },
};

/** What a flow remembers of the code for one recipient: nothing, a live code or a spent one. */
export function codeStanding(sent: Pick<CodeConfirmationSnapshot['context'], 'resendAt' | 'isSpent'> | undefined) {
  return sent?.resendAt !== undefined && (sent.isSpent ? 'spent' : 'live');
}

export const wrongCodeUntilSpent = [
  'enterCode',
  'confirmCode:wrong',
  /Неверный код. Осталось 2 попытки/,
  'enterCode',
  'confirmCode:lastTry',
  /Осталась 1 попытка/,
  'enterCode',
  'confirmCode:spent',
  /Новый код можно запросить через 5:00/,
  'wait:300',
  'resendCode',
  'requestCode:sent',
  'enterCode',
  'confirmCode:right',
];
