// In three files, so that the sign-in page loads only the first.
export * from './login-contract.ts';
export * from './link-contract.ts';
export * from './restore-contract.ts';
