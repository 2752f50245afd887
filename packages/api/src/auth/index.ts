export { isPhoneRegistered, readDemoSms, requestSignInCode, signInByCode, signInByPassword, signOut } from './calls.ts';
