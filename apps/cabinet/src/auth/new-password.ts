import { fieldMessages, newPasswordProblem } from '@medcabinet/domain';

export interface NewPassword {
  password: string;
  repeat: string;
}

export const NO_NEW_PASSWORD: NewPassword = { password: '', repeat: '' };

export function newPasswordProblems({ password, repeat }: NewPassword) {
  return {
    password: newPasswordProblem(password),
    repeat: repeat !== '' && repeat !== password ? fieldMessages.passwordMismatch : undefined,
  };
}

export function isNewPasswordReady({ password, repeat }: NewPassword): boolean {
  return newPasswordProblem(password) === undefined && repeat === password;
}
