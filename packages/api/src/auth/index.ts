export { isPhoneRegistered, requestSignInCode, signInByCode, signInByPassword, signOut } from './calls.ts';
export { createSignInLink, signInByLink } from './sign-in-link.ts';
export { confirmRestoreCode, requestRestoreCode, saveRestoredPassword } from './restore.ts';
