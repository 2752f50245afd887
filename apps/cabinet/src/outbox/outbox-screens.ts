export { SignOutWarning } from './SignOutWarning.tsx';
export { UnsentNotice } from './UnsentNotice.tsx';
