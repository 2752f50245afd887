export { SignOutWarning } from './SignOutWarning.tsx';
export { UnsentNotice } from './UnsentNotice.tsx';
export { readAheadForOffline } from '../offline/read-ahead.ts';
