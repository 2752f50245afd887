export { confirmDeskSignIn, resetSecondFactor, signInAtDesk } from './calls.ts';
